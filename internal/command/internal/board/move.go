package board

import (
	"context"
	"errors"
	"time"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/command/internal/puzzle"
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/view"
	"hanoi/solver"
)

// moveButton is the payload of a button such as A→B.
type moveButton struct {
	Button
	Move solver.Move
}

func (b *moveButton) fields() []chat.Field {
	return append(b.Fields(), puzzle.MoveField(&b.Move))
}

// doubleTap is the time within which the same press again is taken for a slip of the finger.
const doubleTap = 2 * time.Second

var moveAction = Action("move", (*moveButton).fields)

func (all *Boards) pressMove(ctx context.Context, r *chat.Request, b moveButton) (chat.Reply, error) {
	if g, err := all.Get(r, b.Game); err == nil && all.kinds[g.Kind].Answer != nil {
		return all.kinds[g.Kind].Answer(ctx, r, b.Button, &g, b.Move)
	}
	return all.OnBoard(ctx, r, b.Button, func(g *game.Game) error { return playPressed(r, g, b.Move) }, all.Redraw)
}

func playPressed(r *chat.Request, g *game.Game, m solver.Move) error {
	if !g.Puzzle.Allows(m.From, m.To) {
		return chat.ErrUnknownButton
	}
	err := g.Play(fair.Actor(r), m)
	fault, illegal := errors.AsType[*solver.MoveError](err)
	if !illegal {
		return err
	}
	// The last move again, at once and where it cannot be made, is a double tap.
	last := g.LastMove()
	isDoubleTap := last != nil && *last == m && r.At.Sub(g.Touched) <= doubleTap
	if isDoubleTap {
		return ErrUnchanged
	}
	return RefuseMove(r.Lang, fault, g.Puzzle.Rule, g.Board())
}

// RefuseMove says why a move is illegal, and which are legal.
func RefuseMove(l *lang.Language, fault *solver.MoveError, rule solver.Rule, board solver.Board) error {
	why := view.Fault(l, fault, rule)
	return chat.Refuse("move.illegal", lang.Text(view.Arrow(fault.Move)), lang.Text(why), legalMoves(rule, board))
}

func legalMoves(rule solver.Rule, board solver.Board) lang.Arg {
	return lang.Text(view.Arrows(rule.LegalMoves(board), ", "))
}

// rewindButton is the payload of Undo and Restart. After one tap its count of rewinds is old, so a double tap acts once.
type rewindButton struct {
	Button
	Rewinds int
}

func (b *rewindButton) fields() []chat.Field {
	return append(b.Fields(), chat.Int(&b.Rewinds))
}

var undoAction = Action("undo", (*rewindButton).fields)

func (all *Boards) pressUndo(ctx context.Context, r *chat.Request, b rewindButton) (chat.Reply, error) {
	undoOnce := func(g *game.Game) error {
		if err := g.MayPlay(fair.Actor(r)); err != nil {
			return err
		}
		if b.Rewinds != g.Rewinds {
			return ErrUnchanged
		}
		return g.Undo(fair.Actor(r))
	}
	return all.OnBoard(ctx, r, b.Button, undoOnce, all.Redraw)
}
