package solver

import (
	"context"
	"errors"
	"math"
)

// Limits on a search. For plain disks, the positions are the pegs to the power of the disks.
const (
	// MaxPositions is the most positions that [Puzzle.Solve] searches.
	MaxPositions = 1 << 20
	// TablePositions is the most positions for which a search keeps every distance to the goal.
	// Up to here, a second start with the same goal needs no second search.
	TablePositions = 3 << 20
	// LargestSearch is the most positions that any [Search] takes on: 16 disks on four pegs, or fewer where an int has 32 bits.
	LargestSearch = min(1<<32, math.MaxInt/2)
	// largestOnManyPegs takes its place on five pegs or more, where a position costs more memory.
	largestOnManyPegs = 1 << 28
)

// Why a puzzle has no solution.
var (
	// ErrTooLarge means that a puzzle has no formula, and needs more positions or memory than [MaxPositions] or a [Search] allows.
	ErrTooLarge = errors.New("solver: no formula for this puzzle, and too many positions to search")
	// ErrUnreachable means that no moves lead from the start to the goal.
	ErrUnreachable = errors.New("solver: the goal cannot be reached from the start")
)

// NeedsSearch reports whether no formula solves p. The latest searches are kept, up to 32 MiB of them.
func (p Puzzle) NeedsSearch() bool {
	recursion := p.Rule.definition().recursion
	hasFormula := recursion != nil && recursion.solves(p)
	return !hasFormula && !p.startsSolved()
}

// MayNeedSearch reports whether some start would make p need a search. A game's hints start anywhere.
func (p Puzzle) MayNeedSearch() bool { return p.Rule.definition().recursion == nil || !hasThreePegs(p) }

// SearchDisks returns the most plain disks that [Puzzle.Solve] searches on [MinPegs] or more pegs.
func SearchDisks(pegs int) int { return Search{MostPositions: MaxPositions}.MostDisks(Classic, pegs) }

// A Search says how far to go for a puzzle that has no formula.
type Search struct {
	MostPositions int // of the [Puzzle.Unsettled] disks, up to [LargestSearch]
	MostBytes     int // that a search without a table may hold; 0 for no limit
	// OnlyCounts saves building a table. The solution is as short, but its moves may differ from the usual ones.
	OnlyCounts bool
	// Progress, if it is set, is told now and then how many positions a long search has visited.
	Progress func(visited int)
}

// MostDisks returns the most disks that the search takes on.
func (s Search) MostDisks(rule Rule, pegs int) int {
	if pegs < MinPegs {
		return 0
	}
	disks := 0
	for s.takesOn(pegs, rule.definition().disks.positions(pegs, disks+1)) {
		disks++
	}
	return disks
}

func (s Search) takesOn(pegs, positions int) bool {
	if pegs > 4 && positions > largestOnManyPegs {
		return false
	}
	return positions <= min(s.MostPositions, LargestSearch)
}

// find chooses its method by the puzzle, so that the limits have no say in which shortest solution it gives.
func (s Search) find(ctx context.Context, p Puzzle) (moveList, error) {
	if !s.takesOn(p.Pegs, p.Unsettled().Positions()) {
		return "", ErrTooLarge
	}
	wantsTable := !s.OnlyCounts || p.IsSearchKept()
	if p.Positions() <= TablePositions && wantsTable {
		return keptTable(p).walkDown(p), nil
	}
	if moves, ok := solutions.find(p); ok {
		return moves, nil
	}
	_, moves, err := s.fromBothEnds(ctx, p.Unsettled())
	if err != nil {
		return "", err
	}
	return solutions.findOrAdd(p, moves, len(moves)), nil
}

// A moveList has three bytes for each move: the disk, and the pegs that it leaves and reaches.
type moveList string

const bytesPerMove = 3

func appendMove(list []byte, m Move) []byte {
	return append(list, byte(m.Disk), byte(m.From), byte(m.To))
}

func (l moveList) len() int { return len(l) / bytesPerMove }

func (l moveList) moves(yield func(Move) bool) bool {
	for ; l != ""; l = l[bytesPerMove:] {
		if !yield(Move{Disk: int(l[0]), From: Peg(l[1]), To: Peg(l[2])}) {
			return false
		}
	}
	return true
}

// parts cuts the list into parts of a few thousand moves.
func (l moveList) parts() []Part {
	const longest = 4096 * bytesPerMove
	var parts []Part
	for l != "" {
		end := min(len(l), longest)
		parts = append(parts, Part{listed: l[:end]})
		l = l[end:]
	}
	return parts
}
