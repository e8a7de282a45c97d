package rank

import (
	"context"
	"fmt"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/store"
	"hanoi/internal/view"
)

const placesShown = 10

// A period is the days whose dailies a ranking covers.
type period struct {
	name    string
	scope   game.Scope
	daysAgo game.Day // to its last day
}

func (p period) String() string { return p.name }

var periods = []period{
	{name: "today", scope: game.OneDay},
	{name: "yesterday", scope: game.OneDay, daysAgo: 1},
	{name: "week", scope: game.OneWeek},
	{name: "streak", scope: game.Streaks},
}

var (
	disksOption  = chat.Number{Name: "disks", About: "option.topDisks", Min: 1, Max: game.MaxDisks}
	periodOption = chat.Choice[period]{Name: "period", About: "option.period", Values: periods}
	topOptions   = []chat.Option{disksOption, periodOption}

	errNoServer = chat.Refuse("top.dm")
)

func (f *feature) top(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	disks := disksOption.Of(r)
	if disks != 0 && r.Has(periodOption) {
		return chat.Reply{}, chat.Refuse("top.both")
	}
	if disks != 0 {
		return f.showRanking(ctx, r, game.Ranking{Of: game.OneSize, Disks: disks})
	}
	chosen := periodOption.Of(r)
	return f.showRanking(ctx, r, game.Ranking{Of: chosen.scope, Day: game.DayOf(r.At) - chosen.daysAgo})
}

// dayAction has its day, since it may be pressed after midnight.
var dayAction = chat.Action[game.Day]{Name: "ranking", Fields: chat.OneNumber[game.Day], Answer: chat.Private}

// DayButton returns the button that shows a daily's ranking to whoever presses it.
func DayButton(l *lang.Language, day game.Day) chat.Button {
	return dayAction.Button(l.Say("button.ranking"), day)
}

func (f *feature) pressDay(ctx context.Context, r *chat.Request, day game.Day) (chat.Reply, error) {
	return f.showRanking(ctx, r, game.Ranking{Of: game.OneDay, Day: day})
}

func (f *feature) showRanking(ctx context.Context, r *chat.Request, ranking game.Ranking) (chat.Reply, error) {
	if r.Server == 0 {
		return chat.Reply{}, errNoServer
	}
	query := store.TableQuery{Server: r.Server, Ranking: ranking, Head: placesShown, Person: r.User}
	table, err := f.results.Table(ctx, query)
	if err != nil {
		return chat.Reply{}, err
	}
	if table.Players == 0 {
		return chat.Reply{Text: view.Lines(title(r.Lang, ranking), nobodyYet(r, ranking))}, nil
	}
	audience := view.Audience{Lang: r.Lang, Shared: true}
	rows := audience.Standings(ranking.Of, table.Head)
	return chat.Reply{Text: view.Lines(title(r.Lang, ranking), rows, footer(audience, ranking.Of, table))}, nil
}

func title(l *lang.Language, ranking game.Ranking) string {
	switch ranking.Of {
	case game.OneSize:
		return l.Say("top.size", lang.Int(ranking.Disks))
	case game.OneWeek:
		return view.Lines(l.Say("top.week"), l.Say("top.weekOrder"))
	case game.Streaks:
		return l.Say("top.streaks")
	default:
		return l.Say("top.daily", lang.Text(ranking.Day.String()))
	}
}

func nobodyYet(r *chat.Request, ranking game.Ranking) string {
	switch {
	case ranking.Of == game.OneSize:
		return r.Lang.Say("top.empty", lang.Text(fmt.Sprint("play ", ranking.Disks)))
	case ranking.Day < game.DayOf(r.At):
		return r.Lang.Say("top.emptyPast")
	default:
		return r.Lang.Say("top.empty", lang.Text("daily"))
	}
}

// footer has the number of players and the asker's place. Everybody reads it, so it does not say that they are barred.
func footer(audience view.Audience, scope game.Scope, table game.Table) string {
	switch {
	case table.Own == nil:
		return audience.Lang.Say("top.players", lang.Int(table.Players))
	case slices.Contains(table.Head, *table.Own):
		return audience.Place(table)
	default:
		return view.Lines("…", audience.Standings(scope, []game.Standing{*table.Own}), audience.Place(table))
	}
}
