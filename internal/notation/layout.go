package notation

import (
	"slices"
	"strings"

	"hanoi/solver"
)

// PegList writes a board as "A: 3 2 | B: empty | C: 1", with the given word for empty. A disk with a colour is "3r" or "3b".
func PegList(board solver.Board, empty string) string {
	var b strings.Builder
	for peg, stack := range board {
		if peg > 0 {
			b.WriteString(" | ")
		}
		b.WriteString(solver.Peg(peg).String() + ":")
		for _, disk := range stack {
			b.WriteString(" " + disk.String())
		}
		if len(stack) == 0 {
			b.WriteString(" " + empty)
		}
	}
	return b.String()
}

// A Layout is a start or a goal as someone wrote it.
type Layout struct {
	Pegs    int             // how many pegs it reaches over
	Listed  solver.Position // nil for a whole tower on the last of those pegs
	Colours []solver.Colour // of the listed disks, or nil for those that are usual under the rule
}

// TowerOn returns the layout of a whole tower.
func TowerOn(peg solver.Peg) Layout { return Layout{Pegs: int(peg) + 1} }

// IsTower reports whether the layout names only a peg.
func (l Layout) IsTower() bool { return l.Listed == nil }

// Position returns the layout for a number of disks. A listed one has its own number.
func (l Layout) Position(disks int) solver.Position {
	if l.IsTower() {
		return solver.Tower(disks, solver.Peg(l.Pegs-1))
	}
	return l.Listed
}

// ColoursOr returns the layout's colours, or the usual ones if it has none.
func (l Layout) ColoursOr(usual []solver.Colour) []solver.Colour {
	if l.Colours == nil {
		return usual
	}
	return l.Colours
}

// Layouts returns the shortest way to write a puzzle's start and its goal.
func Layouts(p solver.Puzzle) (start, goal Layout) {
	usual := p.Rule.Puzzle(p.Disks(), p.Pegs)
	layout := func(pos solver.Position, colours, usualColours []solver.Colour) Layout {
		if pos.IsTower() && !p.Rule.HasPairs() && slices.Equal(colours, usualColours) {
			return TowerOn(pos[0])
		}
		return Layout{Pegs: p.Pegs, Listed: pos, Colours: colours}
	}
	return layout(p.Start, p.StartColours, usual.StartColours), layout(p.Goal, p.GoalColours, usual.GoalColours)
}
