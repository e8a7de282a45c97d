package board

import (
	"cmp"
	"context"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/command/internal/puzzle"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/view"
)

var (
	hintAction       = Action("hint", (*Button).Fields)
	hintAnywayAction = Action("anyway", chat.OneNumber[ident.ID])
)

// hasRankingToLose reports whether help would cost a player the ranking of their one attempt.
func (all *Boards) hasRankingToLose(r *chat.Request, g *game.Game) bool {
	offersHelp := all.kinds[g.Kind].HintRefusal == nil
	return r.Frontend.Shared && g.Kind.IsAttempt() && offersHelp && !g.HasHadHelp() && !g.Won
}

func (all *Boards) pressHint(ctx context.Context, r *chat.Request, b Button) (chat.Reply, error) {
	onlyCheckRights := func(g *game.Game) error { return cmp.Or(all.mayHint(r, g), ErrUnchanged) }
	return all.OnBoard(ctx, r, b, onlyCheckRights, all.hintOrWarn)
}

func (all *Boards) hintOrWarn(ctx context.Context, r *chat.Request, g *game.Game) (chat.Reply, error) {
	if !all.hasRankingToLose(r, g) {
		return all.Hint(ctx, r, g)
	}
	anyway := hintAnywayAction.Button(r.Lang.Say("button.hintAnyway"), g.ID)
	rows := [][]chat.Button{{anyway.In(chat.Dangerous)}}
	return chat.Reply{Answer: chat.Private, Text: r.Lang.Say("daily.hintWarning"), Rows: rows}, nil
}

// hintAnyway puts the hint in the warning's place.
func (all *Boards) hintAnyway(ctx context.Context, r *chat.Request, g *game.Game) (chat.Reply, error) {
	return InPlace(all.Hint(ctx, r, g))
}

func (all *Boards) mayHint(r *chat.Request, g *game.Game) error {
	return cmp.Or(all.kinds[g.Kind].HintRefusal, g.MayPlay(fair.Actor(r)))
}

// Hint gives the idea and the best next move. It counts the hint last, so that one which is refused costs nothing.
func (all *Boards) Hint(ctx context.Context, r *chat.Request, g *game.Game) (chat.Reply, error) {
	if err := cmp.Or(all.mayHint(r, g), all.Referee.MayHelpIn(r, g)); err != nil {
		return chat.Reply{}, err
	}
	rest, err := puzzle.Solve(ctx, r, g.Rest())
	if err != nil {
		return chat.Reply{}, err
	}
	_, err = all.update(r, g.ID, func(g *game.Game) error { return g.Hint(fair.Actor(r)) })
	text := view.Lines(view.Idea(r.Lang, rest.Puzzle, rest.Solution), view.Hint(r.Lang, rest.Solution))
	return chat.Reply{Answer: chat.Private, Text: text}, err
}
