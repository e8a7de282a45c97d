package view

import (
	"slices"

	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/solver"
)

// An aim is one disk's next move in a solution, with the moves of smaller disks that must come first.
type aim struct {
	move   solver.Move
	before []solver.Move
}

// Idea says why a solution begins as it does, or nothing if it knows no true reason. The solution must have a move.
func Idea(l *lang.Language, p solver.Puzzle, rest *solver.Solution) string {
	switch {
	case HasChain(p):
		return sayChain(l, Chain(p.Start, p.Goal[0]))
	case p.Rule.HasColours():
		return colourIdea(l, p, slices.Collect(rest.Moves()))
	default:
		return outerAndInnerAim(l, p, rest)
	}
}

// outerAndInnerAim says what the largest disk is waiting for, and what that takes right now.
// It reads this off the solution, so it holds for plain disks under any rule.
func outerAndInnerAim(l *lang.Language, p solver.Puzzle, rest *solver.Solution) string {
	outer := aimOfLargest(slices.Collect(rest.Moves()))
	idea := outer.say(l, p)
	disk := game.BoardAfter(p, outer.before...).Top(outer.move.From)
	if home := p.Goal[disk.Size-1]; outer.move.To != home {
		idea = l.Say("idea.byWayOf", lang.Text(disk.String()), lang.Text(home.String())) + " " + idea
	}
	inner := outer
	for slices.ContainsFunc(inner.before, func(m solver.Move) bool { return m.Disk > 1 }) {
		inner = aimOfLargest(inner.before)
	}
	if inner.move.Disk == outer.move.Disk {
		return idea
	}
	return Lines(idea, l.Say("idea.forThat", lang.Text(inner.say(l, p))))
}

func aimOfLargest(moves []solver.Move) aim {
	first := slices.MaxFunc(moves, func(a, b solver.Move) int { return a.Disk - b.Disk })
	return aim{move: first, before: moves[:slices.Index(moves, first)]}
}

func (a aim) say(l *lang.Language, p solver.Puzzle) string {
	board := game.BoardAfter(p, a.before...)
	disk := lang.Text(board.Top(a.move.From).String())
	to := lang.Text(a.move.To.String())
	if len(a.before) == 0 {
		return l.Say("idea.clear", disk, to)
	}
	if slices.Contains(p.Rule.LegalMoves(p.StartBoard()), a.move) {
		return l.Say("idea.notYet", disk, to)
	}
	smaller := board.UpTo(a.move.Disk - 1)
	peg, isTower := smaller.Tower()
	if !isTower {
		return l.Say("idea.spread", disk, to, lang.Text(a.move.From.String()))
	}
	return pileFirst(l, disk, to, peg, smaller.Count())
}
