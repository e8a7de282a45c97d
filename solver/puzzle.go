// Package solver is the mathematics of the Tower of Hanoi: exact counts, shortest
// solutions as streams, and any single move of a solution without those before it.
//
// Describe a [Puzzle], or take the usual one from [New], and call [Puzzle.Solve].
// Three pegs are solved by formula between any two positions under every [Rule].
// With more pegs, a classic tower moves by the Frame–Stewart algorithm, and
// everything else is searched, up to [MaxPositions].
//
// Disks count from 1, the smallest. Pegs count from 0 and print as A, B, C.
// Everything here is safe for concurrent use, except that [Puzzle.Play] changes
// the position it is given.
package solver

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// The number of pegs that a puzzle may have.
const (
	MinPegs = 3
	MaxPegs = 10
)

// A Peg is counted from 0.
type Peg uint8

// String returns the peg's letter.
func (p Peg) String() string { return string(rune('A' + p)) }

// A Move takes a disk from the top of one peg to the top of another.
type Move struct {
	Disk     int
	From, To Peg
}

// A Rule says between which pegs a disk may move.
type Rule uint8

// The rules. Under each, a disk never lies on a smaller one.
const (
	Classic  Rule = iota // between any two pegs
	Adjacent             // only between neighbours
	Cyclic               // only to the next peg, and from the last to the first
)

// String returns the rule's name in lower case.
func (r Rule) String() string {
	if r > Cyclic {
		return fmt.Sprintf("Rule(%d)", uint8(r))
	}
	return [...]string{"classic", "adjacent", "cyclic"}[r]
}

// joins is [Puzzle.Allows] for a number of pegs.
func (r Rule) joins(pegs int, from, to Peg) bool {
	return int(max(from, to)) < pegs && r.allows(pegs, from, to)
}

// allows is joins for two pegs that are known to exist.
func (r Rule) allows(pegs int, from, to Peg) bool {
	switch r {
	case Adjacent:
		return from+1 == to || to+1 == from
	case Cyclic:
		return int(to) == (int(from)+1)%pegs
	default:
		return from != to
	}
}

// A Puzzle asks for the way from one position to another.
type Puzzle struct {
	Pegs        int
	Rule        Rule
	Start, Goal Position
}

// New returns the classic puzzle: three pegs, and a tower to move from A to C.
// With a negative number of disks, [Puzzle.Validate] and [Puzzle.Solve] return an error.
func New(disks int) Puzzle {
	return Puzzle{Pegs: 3, Start: Tower(disks, 0), Goal: Tower(disks, 2)}
}

// Disks returns the number of disks.
func (p Puzzle) Disks() int { return len(p.Start) }

// From returns the same puzzle begun at pos. Solving that gives a player's best
// next move and how many moves remain.
func (p Puzzle) From(pos Position) Puzzle {
	p.Start = pos
	return p
}

// Allows reports whether both pegs exist and the rule lets a disk go from one to the other.
func (p Puzzle) Allows(from, to Peg) bool {
	return p.Rule.joins(p.Pegs, from, to)
}

// Ways yields each pair of pegs that the rule joins, in order, as a move that names no disk.
func (p Puzzle) Ways() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for from := range p.Pegs {
			for to := range p.Pegs {
				m := Move{From: Peg(from), To: Peg(to)}
				if !p.Allows(m.From, m.To) {
					continue
				}
				if !yield(m) {
					return
				}
			}
		}
	}
}

// Towers reports whether the start and the goal each have all disks on one peg.
func (p Puzzle) Towers() bool { return p.Start.IsTower() && p.Goal.IsTower() }

// Validate returns an error if the fields of p do not describe a puzzle.
func (p Puzzle) Validate() error {
	missing := func(peg Peg) bool { return int(peg) >= p.Pegs }
	switch {
	case p.Pegs < MinPegs || p.Pegs > MaxPegs:
		return fmt.Errorf("solver: %d pegs, want %d to %d", p.Pegs, MinPegs, MaxPegs)
	case p.Rule > Cyclic:
		return fmt.Errorf("solver: unknown %v", p.Rule)
	case p.Start.hasNegativeCount() || p.Goal.hasNegativeCount():
		return errors.New("solver: the number of disks is negative")
	case len(p.Start) != len(p.Goal):
		return fmt.Errorf("solver: the start has %d disks and the goal %d", len(p.Start), len(p.Goal))
	case slices.ContainsFunc(p.Start, missing) || slices.ContainsFunc(p.Goal, missing):
		return errors.New("solver: a disk is on a peg that the puzzle does not have")
	}
	return nil
}

// IsClassicTower reports whether p is the textbook's puzzle: a whole tower that moves among three pegs by the classic rule.
func (p Puzzle) IsClassicTower() bool { return p.Pegs == MinPegs && p.Rule == Classic && p.Towers() }
