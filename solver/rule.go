package solver

import (
	"fmt"
	"math/big"
)

// A Rule says between which pegs a disk may move, and what the disks are like.
type Rule uint8

// The rules. Under each, a disk never lies on a smaller one.
const (
	Classic  Rule = iota // between any two pegs
	Adjacent             // only between neighbours
	Cyclic               // only to the next peg, and from the last to the first
	Star                 // four pegs, and only to or from the [Centre]
	Magnetic             // a disk turns over as it moves, and lands only on the colour that it then shows
	Bicolour             // each size has a red disk and a blue one, and either may lie on the other
)

// Centre is the peg that every move of the [Star] rule leaves or reaches.
const Centre Peg = 1

// A definition is all that tells one rule from another.
type definition struct {
	name      string
	onlyPegs  int // the one number of pegs that the rule has, or 0 if it may have any
	joins     func(pegs int, from, to Peg) bool
	disks     diskKind
	recursion *recursion // nil if every puzzle is searched
}

// A recursion solves some of a rule's puzzles without a search.
type recursion struct {
	solves func(Puzzle) bool
	// length returns the moves that carry a pile. It is direct if the rule joins the pegs where it begins and ends.
	length func(disks, pegs int, direct bool) *big.Int
	// park says how many disks of a pile wait on which of two or more spare pegs.
	park func(disks int, spares pegSet) (parked int, on Peg)
}

var definitions = [...]definition{
	Classic: {
		name: "classic", joins: anyTwo, disks: plainDisks{},
		recursion: &recursion{solves: isTowerOrHasThreePegs, length: classicLength, park: frameStewartPark},
	},
	Adjacent: {
		name: "adjacent", joins: sideBySide, disks: plainDisks{},
		recursion: &recursion{solves: hasThreePegs, length: adjacentLength},
	},
	Cyclic: {
		name: "cyclic", joins: toTheNext, disks: plainDisks{},
		recursion: &recursion{solves: hasThreePegs, length: cyclicLength},
	},
	Star: {
		name: "star", onlyPegs: 4, joins: throughCentre, disks: plainDisks{},
		recursion: &recursion{solves: isTowerBetweenOuterPegs, length: starLength, park: stockmeyerPark},
	},
	Magnetic: {
		name: "magnetic", onlyPegs: 3, joins: anyTwo, disks: magnets{},
		recursion: &recursion{solves: hasThreePegs}, // its piles are in [pileTable]
	},
	Bicolour: {name: "bicolour", onlyPegs: 3, joins: anyTwo, disks: pairs{}},
}

func anyTwo(_ int, from, to Peg) bool        { return from != to }
func sideBySide(_ int, from, to Peg) bool    { return from+1 == to || to+1 == from }
func toTheNext(pegs int, from, to Peg) bool  { return int(to) == (int(from)+1)%pegs }
func throughCentre(_ int, from, to Peg) bool { return (from == Centre) != (to == Centre) }

func hasThreePegs(p Puzzle) bool          { return p.Pegs <= 3 }
func isTowerOrHasThreePegs(p Puzzle) bool { return p.Pegs <= 3 || p.Towers() }
func isTowerBetweenOuterPegs(p Puzzle) bool {
	return p.Towers() && p.Start.Top(Centre) == 0 && p.Goal.Top(Centre) == 0
}

// unknownRule stands for a number that is no rule. It allows no move, and [Rule.Validate] refuses it.
var unknownRule = definition{joins: func(int, Peg, Peg) bool { return false }, disks: plainDisks{}}

func (r Rule) definition() *definition {
	if int(r) >= len(definitions) {
		return &unknownRule
	}
	return &definitions[r]
}

// Rules returns every rule, in the order of their numbers.
func Rules() []Rule {
	rules := make([]Rule, len(definitions))
	for i := range rules {
		rules[i] = Rule(i)
	}
	return rules
}

// Validate returns an error if r is none of the [Rules].
func (r Rule) Validate() error {
	if int(r) >= len(definitions) {
		return fmt.Errorf("solver: unknown Rule(%d)", uint8(r))
	}
	return nil
}

// String returns the rule's name in lower case.
func (r Rule) String() string {
	if r.Validate() != nil {
		return fmt.Sprintf("Rule(%d)", uint8(r))
	}
	return r.definition().name
}

// Pegs returns how many pegs a puzzle of the rule may have. The fewest are the usual number.
func (r Rule) Pegs() (fewest, most int) {
	if only := r.definition().onlyPegs; only != 0 {
		return only, only
	}
	return MinPegs, MaxPegs
}

// HasColours reports whether the rule's disks are red or blue. A [Position] alone does not describe those; a [Board] does.
func (r Rule) HasColours() bool { return r.definition().disks != plainDisks{} }

// DisksPerSize returns how many disks there are of each size.
func (r Rule) DisksPerSize() int { return r.definition().disks.perSize() }

// HasPairs reports whether each size has two disks, so that a size alone names no disk.
func (r Rule) HasPairs() bool { return r.DisksPerSize() > 1 }

// TurnsDisks reports whether a disk has a side of each colour, and turns over as it moves.
func (r Rule) TurnsDisks() bool { return r.definition().disks == magnets{} }

// Puzzle returns the rule's usual puzzle with a number of sizes. Unless the rule has a start and goal
// of its own, that is a tower which goes from the first peg to the last.
func (r Rule) Puzzle(disks, pegs int) Puzzle {
	tower := Puzzle{Pegs: pegs, Rule: r, Start: Tower(disks, 0), Goal: Tower(disks, Peg(pegs-1))}
	if disks <= 0 {
		return tower
	}
	return r.definition().disks.usual(tower)
}

// joins is [Puzzle.Allows] for a number of pegs.
func (r Rule) joins(pegs int, from, to Peg) bool {
	return int(max(from, to)) < pegs && r.definition().joins(pegs, from, to)
}

// A diskKind is what a rule's disks are like.
type diskKind interface {
	perSize() int
	// usual turns a plain tower's puzzle into the one that is usual for these disks.
	usual(tower Puzzle) Puzzle
	// land returns a disk as a move leaves it, and whether its colour lets it lie on another. That is the zero Disk on an empty peg.
	land(moved, onto Disk) (landed Disk, ok bool)
	// hasRightColours reports whether the disks can show the colours that a puzzle lists, which are one for each.
	hasRightColours(p Puzzle) bool

	// Each board has a number from 0, so that a search needs no boards. positions returns how many there are, or [math.MaxInt] if they are more.
	positions(pegs, sizes int) int
	board(number uint32, pegs, sizes int) Board
}
