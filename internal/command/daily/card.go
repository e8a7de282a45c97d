package daily

import (
	"context"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/level"
	"hanoi/internal/view"
	"hanoi/solver"
)

// card teaches a day's rule before the clock runs.
func card(l *lang.Language, day game.Day, theme game.Theme) chat.Reply {
	start := startAction.Button(l.Say("button.start"), day).In(chat.Inviting)
	practise := chat.Shortcut{Command: "levels", Options: "track=" + level.Tracks[theme.Track()].Name + " level=1"}
	return chat.Reply{Answer: chat.Private, Text: view.Card(l, day, theme), Rows: [][]chat.Button{{practise.Button(l.Say("button.firstLevel")), start}}}
}

// hasPlayed tells by the asker's wins, and by the games of theirs that are still kept.
func (f *feature) hasPlayed(ctx context.Context, r *chat.Request, rule solver.Rule) bool {
	isPlayed := func(g *game.Game) bool {
		return g.Puzzle.Rule == rule && (slices.Contains(g.Players, r.User) || g.Kind == game.Daily)
	}
	return rule == solver.Classic || f.boards.Store.HasWonUnder(ctx, r.User, rule) || len(f.boards.Games.StartedBy(r.User, r.At, isPlayed)) > 0
}

var startAction = board.Action("start", chat.OneNumber[game.Day])

// pressStart puts the board in the card's place. On a later day, it does what the command would.
func (f *feature) pressStart(ctx context.Context, r *chat.Request, day game.Day) (chat.Reply, error) {
	if day != game.DayOf(r.At) {
		return board.InPlace(f.todaysDaily(ctx, r))
	}
	return board.InPlace(f.open(ctx, r, game.Daily, day))
}
