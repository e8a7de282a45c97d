// Package solver is the mathematics of the Tower of Hanoi: exact counts, shortest
// solutions as streams, and any single move of a solution without those before it.
//
// Describe a [Puzzle], or take a usual one from [New] or [Rule.Puzzle], and call [Puzzle.Solve].
// Plain and magnetic disks on three pegs are solved by formula between any two positions. So is a classic tower
// on more pegs, and a tower under the [Star] rule. Everything else is searched, up to [MaxPositions] of the [Puzzle.Unsettled] disks.
// A [Search] goes further.
//
// To play any puzzle, take its [Puzzle.StartBoard], make moves with [Rule.Play], and ask [Puzzle.IsSolvedBy].
//
// Disks count from 1, the smallest. Pegs count from 0 and print as A, B, C.
// Everything here is safe for concurrent use, except that playing a move changes
// the board or position that it is given.
package solver

import (
	"errors"
	"fmt"
	"iter"
	"math/bits"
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

// A pegSet has a bit for each peg.
type pegSet uint16

func (s pegSet) count() int             { return bits.OnesCount16(uint16(s)) }
func (s pegSet) first() Peg             { return Peg(bits.TrailingZeros16(uint16(s))) }
func (s pegSet) without(peg Peg) pegSet { return s &^ (1 << peg) }

// A Move takes a disk from the top of one peg to the top of another.
type Move struct {
	Disk     int // its size
	From, To Peg
}

// A Puzzle asks for the way from one position to another.
type Puzzle struct {
	Pegs        int
	Rule        Rule
	Start, Goal Position

	// Under a rule with colours, these go with the positions as [Board.Flatten] lists them.
	// A magnetic goal may have none, and then either side of a disk may be up.
	StartColours, GoalColours []Colour
}

// New returns the classic puzzle: three pegs, and a tower to move from A to C.
// With a negative number of disks, [Puzzle.Validate] and [Puzzle.Solve] return an error.
func New(disks int) Puzzle {
	return Puzzle{Pegs: 3, Start: Tower(disks, 0), Goal: Tower(disks, 2)}
}

// Disks returns the number of disks. Where there are two of each size, it counts the sizes.
func (p Puzzle) Disks() int { return len(p.Start) / p.Rule.DisksPerSize() }

// From returns the same puzzle begun at pos. Solving that gives a player's best
// next move and how many moves remain. If the disks have colours, use [Puzzle.FromBoard].
func (p Puzzle) From(pos Position) Puzzle {
	p.Start = pos
	return p
}

// FromBoard is [Puzzle.From] for any rule.
func (p Puzzle) FromBoard(b Board) Puzzle {
	p.Start, p.StartColours = b.Flatten()
	return p
}

// ToBoard returns the same puzzle with another goal.
func (p Puzzle) ToBoard(b Board) Puzzle {
	p.Goal, p.GoalColours = b.Flatten()
	return p
}

// Unsettled returns a valid puzzle without its largest disks, as far as they start on their goal.
// They are in nobody's way, so the solutions are the same. Magnets all stay, since each decides what may lie on it.
func (p Puzzle) Unsettled() Puzzle {
	if p.Rule.TurnsDisks() {
		return p
	}
	disks := p.Disks()
	for disks > 0 && p.sizes(disks-1, disks).startsSolved() {
		disks--
	}
	return p.sizes(0, disks)
}

// sizes returns the puzzle of the disks that are larger than one size, up to another.
func (p Puzzle) sizes(above, upTo int) Puzzle {
	from := above * p.Rule.DisksPerSize()
	to := upTo * p.Rule.DisksPerSize()
	p.Start = p.Start[from:to]
	p.Goal = p.Goal[from:to]
	if p.Rule.HasColours() {
		p.StartColours = p.StartColours[from:to]
		p.GoalColours = p.GoalColours[from:to]
	}
	return p
}

// StartBoard returns a new board with the start of a valid puzzle.
func (p Puzzle) StartBoard() Board {
	return newBoard(p.Pegs, p.Start, p.StartColours, p.Rule.DisksPerSize())
}

// GoalBoard returns a new board with the goal of a valid puzzle.
func (p Puzzle) GoalBoard() Board {
	return newBoard(p.Pegs, p.Goal, p.GoalColours, p.Rule.DisksPerSize())
}

// IsSolvedBy reports whether a board is the goal.
func (p Puzzle) IsSolvedBy(b Board) bool { return b.Matches(p.GoalBoard()) }

// startsSolved is IsSolvedBy for the start, without the memory that two boards take.
func (p Puzzle) startsSolved() bool {
	return slices.Equal(p.Start, p.Goal) && (p.GoalColours == nil || slices.Equal(p.StartColours, p.GoalColours))
}

// Equal reports whether two puzzles are the same.
func (p Puzzle) Equal(q Puzzle) bool {
	hasSameStart := slices.Equal(p.Start, q.Start) && slices.Equal(p.StartColours, q.StartColours)
	return hasSameStart && p.hasGoalOf(q)
}

// hasGoalOf reports whether two puzzles differ in nothing but their starts.
func (p Puzzle) hasGoalOf(q Puzzle) bool {
	hasSameGoal := slices.Equal(p.Goal, q.Goal) && slices.Equal(p.GoalColours, q.GoalColours)
	return p.Pegs == q.Pegs && p.Rule == q.Rule && hasSameGoal
}

// IsUsual reports whether p is what [Rule.Puzzle] gives for its disks and the rule's usual pegs.
func (p Puzzle) IsUsual() bool {
	pegs, _ := p.Rule.Pegs()
	return p.Equal(p.Rule.Puzzle(p.Disks(), pegs))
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

// ErrColours means that a puzzle's disks cannot show the colours that it gives them.
var ErrColours = errors.New("solver: the disks' colours do not fit the rule")

// Validate returns an error if the fields of p do not describe a puzzle.
func (p Puzzle) Validate() error {
	if err := p.Rule.Validate(); err != nil {
		return err
	}
	fewestPegs, mostPegs := p.Rule.Pegs()
	missing := func(peg Peg) bool { return int(peg) >= p.Pegs }
	switch {
	case p.Pegs < fewestPegs || p.Pegs > mostPegs:
		return fmt.Errorf("solver: %d pegs, want %d to %d", p.Pegs, fewestPegs, mostPegs)
	case p.Start.hasNegativeCount() || p.Goal.hasNegativeCount():
		return errors.New("solver: the number of disks is negative")
	case len(p.Start) != len(p.Goal):
		return fmt.Errorf("solver: the start has %d disks and the goal %d", len(p.Start), len(p.Goal))
	case slices.ContainsFunc(p.Start, missing) || slices.ContainsFunc(p.Goal, missing):
		return errors.New("solver: a disk is on a peg that the puzzle does not have")
	case !p.hasRightColours():
		return ErrColours
	}
	return nil
}

func (p Puzzle) hasRightColours() bool {
	if !p.Rule.HasColours() {
		return p.StartColours == nil && p.GoalColours == nil
	}
	hasOneEach := len(p.StartColours) == len(p.Start) && (p.GoalColours == nil || len(p.GoalColours) == len(p.Goal))
	return hasOneEach && p.Rule.definition().disks.hasRightColours(p)
}

// IsClassicTower reports whether p is the textbook's puzzle: a whole tower that moves among three pegs by the classic rule.
func (p Puzzle) IsClassicTower() bool { return p.Pegs == MinPegs && p.Rule == Classic && p.Towers() }
