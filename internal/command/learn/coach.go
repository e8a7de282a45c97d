package learn

import (
	"math/big"

	"hanoi/internal/lang"
	"hanoi/internal/view"
	"hanoi/solver"
)

// whyNot explains a move that cannot be made.
func (a attempt) whyNot(l *lang.Language, fault *solver.MoveError) string {
	move := lang.Text(view.Arrow(fault.Move))
	switch {
	case fault.Fault == solver.EmptyPeg:
		return l.Say("coach.empty", move, lang.Text(fault.Move.From.String()))
	case a.tower().hasPile:
		return l.Say("coach.ontoPile", move, lang.Int(a.tower().disks))
	default:
		return l.Say("coach.ontoSmaller", move, lang.Int(fault.Top), lang.Int(fault.Onto))
	}
}

// coach remarks on the legal move of a piece that led from an earlier attempt to this one.
func (a attempt) coach(l *lang.Language, before attempt, piece int) string {
	t := a.tower()
	var carried string
	if t.hasPile && piece == pile {
		carried = l.Say("coach.carried", lang.Int(t.disks-1), lang.Int(t.cost(pile)))
	}
	pieces := a.pieces()
	isNearer := t.rest(pieces).Len().Cmp(t.rest(before.pieces()).Len()) < 0
	switch {
	case pieces.IsTower() && pieces[0] == spare && !t.isScrambled():
		return view.Lines(carried, l.Say("coach.wrongPeg"))
	case isNearer:
		return carried
	default:
		return view.Lines(carried, l.Say("coach.detour")+" "+a.idea(l))
	}
}

func (a attempt) hint(l *lang.Language) string {
	return view.Lines(a.idea(l), l.Say("coach.tap", lang.Text(view.Arrow(a.nextMove()))))
}

// nextMove names a piece as its disk.
func (a attempt) nextMove() solver.Move {
	step, _ := a.tower().rest(a.pieces()).Step(big.NewInt(1)) // an attempt that is not won has one
	return step.Move
}

// idea says what has to happen next, and why.
func (a attempt) idea(l *lang.Language) string {
	t := a.tower()
	pieces := a.pieces()
	if !t.hasPile {
		return view.Idea(l, t.puzzle().From(pieces), t.rest(pieces))
	}
	largest := lang.Int(t.disks)
	next := a.nextMove()
	switch {
	case next.Disk != pile:
		return l.Say("idea.clear", largest, lang.Text(goal.String()))
	case pieces[1] == goal:
		return l.Say("coach.pileOnTop", largest)
	default:
		return l.Say("coach.pileAside", largest, lang.Text(next.To.String()))
	}
}
