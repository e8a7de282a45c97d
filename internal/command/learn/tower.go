package learn

import (
	"slices"

	"hanoi/internal/lang"
	"hanoi/solver"
)

// The pegs of every lesson.
const (
	start solver.Peg = iota
	spare
	goal
)

// A tower is what a lesson has the learner move.
//
// With a pile, all disks but the largest move as one piece, so any tower is played like one of two disks.
// That is no cheat: smaller disks can go anywhere whatever lies beneath them, and each carry costs what it really takes.
type tower struct {
	disks   int
	hasPile bool
	start   layout
	task    lang.Key
	won     lang.Key // what the lesson has shown
}

func (t *tower) isScrambled() bool { return t.start != 0 }

// best returns the fewest moves of single disks.
func (t *tower) best() int {
	if t.hasPile {
		return fewestMoves(t.disks)
	}
	return int(t.rest(t.piecesAt(t.start)).Len().Int64())
}

// pile is the piece that stands for the smaller disks.
const pile = 1

// fewestMoves returns 2^disks − 1.
func fewestMoves(disks int) int { return 1<<disks - 1 }

// puzzle returns the tower with a disk for each piece.
func (t *tower) puzzle() solver.Puzzle {
	if t.hasPile {
		return solver.New(2)
	}
	return solver.New(t.disks)
}

func (t *tower) cost(piece int) int {
	if t.hasPile && piece == pile {
		return fewestMoves(t.disks - 1)
	}
	return 1
}

// disksAt returns where every disk is, given where the pieces are.
func (t *tower) disksAt(pieces solver.Position) solver.Position {
	if !t.hasPile {
		return pieces
	}
	return append(solver.Tower(t.disks-1, pieces[0]), pieces[1])
}

// rest returns the shortest way on from some position of the pieces.
func (t *tower) rest(pieces solver.Position) *solver.Solution {
	solution, _ := t.puzzle().From(pieces).Solve() // three pegs always have one
	return solution
}

// A layout is a position of the pieces as one number, with a digit in base 3 for each. The tower on A is 0.
type layout int

func layoutOf(pieces solver.Position) layout {
	var l layout
	for _, peg := range slices.Backward(pieces) {
		l = l*solver.MinPegs + layout(peg)
	}
	return l
}

func (t *tower) piecesAt(l layout) solver.Position {
	pieces := make(solver.Position, t.puzzle().Disks())
	for i := range pieces {
		pieces[i] = solver.Peg(l % solver.MinPegs)
		l /= solver.MinPegs
	}
	return pieces
}
