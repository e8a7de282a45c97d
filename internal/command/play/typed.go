package play

import (
	"context"
	"errors"
	"slices"
	"strings"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/movelist"
	"hanoi/internal/view"
	"hanoi/solver"
)

var (
	// Opening the form changes nothing, so it takes no turn.
	typeAction     = chat.Action[boardButton]{Name: "type", Fields: (*boardButton).fields, Answer: chat.Update}
	typeFormAction = boardAction("typed", (*boardButton).fields)
)

func (f *Feature) pressType(_ context.Context, r *chat.Request, b boardButton) (chat.Reply, error) {
	if _, err := f.get(r, b.Game); err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Form: &chat.Form{
		ID:    typeFormAction.ID(b),
		Title: r.Lang.Say("move.formTitle"),
		Label: r.Lang.Say("move.formLabel"),
		Long:  true,
	}}, nil
}

func (f *Feature) submitMoves(ctx context.Context, r *chat.Request, b boardButton) (chat.Reply, error) {
	return f.onBoard(ctx, r, b, func(g *game.Game) error { return playTyped(r, g, r.Press.Typed) }, f.redraw)
}

// playTyped makes all of the moves in text, or none.
func playTyped(r *chat.Request, g *game.Game, text string) error {
	if err := g.MayPlay(fair.Actor(r)); err != nil {
		return err
	}
	list, err := readTyped(text, g.Puzzle.Pegs)
	if problem, ok := errors.AsType[*movelist.Error](err); ok {
		return chat.Refuse("move.unreadable", lang.Text(view.Expected(r.Lang, problem, g.Puzzle.Pegs, true)))
	}
	if err != nil {
		return err
	}
	if len(list.OtherLists) > 0 {
		return chat.Refuse("move.several")
	}
	if len(list.Skipped) > 0 {
		return chat.Refuse("move.skipped", lang.Int(list.Skipped[0]))
	}
	moves, err := tryOut(r.Lang, g, list)
	if err != nil {
		return err
	}
	return g.Play(fair.Actor(r), moves...)
}

// readTyped returns a list whose first reading is whole, and says which pegs it means.
// What was typed must not mean one thing or another depending on the board, so legality has no say.
func readTyped(text string, pegs int) (*movelist.List, error) {
	list, err := movelist.Read(strings.NewReader(text), movelist.Hints{Pegs: pegs})
	switch {
	case err != nil:
		return nil, err
	case list.CutOff != nil:
		return nil, list.CutOff
	case list.Readings[0].Pegs > pegs || list.Readings[0].StartName != "" || list.Readings[0].GoalName != "":
		return nil, &movelist.Error{Problem: movelist.UnknownPeg}
	default:
		return list, nil
	}
}

// tryOut returns a list's moves, or refuses the first that cannot be made.
func tryOut(l *lang.Language, g *game.Game, list *movelist.List) ([]solver.Move, error) {
	var moves []solver.Move
	pos := g.Position()
	for _, m := range list.Readings[0].Moves {
		m = movelist.Locate(pos, m)
		moves = append(moves, m)
		number := lang.Int(len(moves))
		_, err := g.Puzzle.Play(pos, m)
		fault, illegal := errors.AsType[*solver.MoveError](err)
		switch {
		case illegal && list.Len == 1:
			return nil, refuseMove(l, fault, g.Puzzle, pos)
		case illegal:
			why := lang.Text(view.Fault(l, fault, g.Puzzle.Rule))
			return nil, chat.Refuse("move.illegalAt", number, lang.Text(view.Arrow(m)), why, legalMoves(g.Puzzle, pos))
		case slices.Equal(pos, g.Puzzle.Goal) && len(moves) < list.Len:
			return nil, chat.Refuse("move.pastWin", number)
		}
	}
	return moves, nil
}
