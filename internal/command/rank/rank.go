// Package rank is the commands about stored results: top, stats, unrank and forget.
package rank

import (
	"context"
	"math"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/store"
	"hanoi/internal/view"
)

type feature struct {
	results           *store.Store
	games             *game.Games
	hasOtherProcesses bool // with databases of their own
}

// New returns the feature.
func New(results *store.Store, games *game.Games, hasOtherProcesses bool) chat.Feature {
	f := &feature{results: results, games: games, hasOtherProcesses: hasOtherProcesses}
	return chat.Feature{
		Commands: []chat.Command{
			{Name: "top", About: "about.top", Needs: chat.NeedsShared, Options: topOptions, Handle: f.top},
			{Name: "stats", About: "about.stats", Needs: chat.NeedsShared, Answer: chat.Private, Handle: f.stats},
			{
				Name: "unrank", About: "about.unrank", Example: "@name", Needs: chat.NeedsShared, Options: unrankOptions,
				Answer: chat.Private, Ordered: true, Handle: f.unrank,
			},
			{Name: "forget", About: "about.forget", Needs: chat.NeedsShared, Answer: chat.Private, Handle: f.askToForget},
		},
		Actions: []chat.Binding{dayAction.Bind(f.pressDay), forgetAction.Bind(f.pressForget)},
	}
}

func (f *feature) stats(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	stats, err := f.results.Stats(ctx, r.User)
	if err != nil {
		return chat.Reply{}, err
	}
	if stats.Wins == 0 {
		return chat.Reply{Answer: chat.Private, Text: r.Lang.Say("stats.none")}, nil
	}
	l := r.Lang
	today := game.DayOf(r.At)
	rows := []string{l.Say("stats.wins", lang.Int(stats.Wins)), view.StarTotal(l, stats.Stars)}
	if dailies := len(stats.Dailies); dailies > 0 {
		perfectShare := math.Round(100 * float64(len(stats.Perfect)) / float64(dailies))
		rows = append(rows,
			l.Say("stats.dailies", lang.Int(dailies), lang.Int(int(perfectShare))),
			view.Facts(l.Say("stats.streak", lang.Int(stats.Dailies.Streak(today))), l.Say("stats.bestStreak", lang.Int(stats.Dailies.BestStreak()))),
			view.Calendar(l, stats.Dailies, stats.Perfect, today),
			view.StreakMend(l, stats.Dailies, today),
		)
	}
	bests := slices.Concat(stats.Bests, stats.RuleBests)
	if len(bests) > 0 {
		rows = append(rows, l.Say("stats.bests"))
	}
	for _, best := range bests {
		name := view.WithRule(l, view.Words(best.Rule).Size(l, best.Disks), best.Rule)
		rows = append(rows, l.Say("stats.best", lang.Text(name), lang.Int(best.Moves), lang.Text(view.Clock(best.Time))))
	}
	return chat.Reply{Answer: chat.Private, Text: view.Lines(rows...)}, nil
}
