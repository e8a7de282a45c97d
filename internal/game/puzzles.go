package game

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"hanoi/solver"
)

// search stops where one table no longer answers every hint of a game.
var search = solver.Search{MostPositions: solver.TablePositions}

// MostDisks returns the most disks in a game.
func MostDisks(rule solver.Rule, pegs int) int { return min(MaxDisks, search.MostDisks(rule, pegs)) }

// DefaultDisks returns a size that is worth playing, and not long.
func DefaultDisks(rule solver.Rule) int {
	const usual = 4
	return cmp.Or(fewerDisks[rule], usual)
}

var fewerDisks = map[solver.Rule]int{solver.Magnetic: 3, solver.Bicolour: 2}

// Solve solves a playable puzzle, from any start.
func Solve(p solver.Puzzle) (*solver.Solution, error) { return search.Solve(context.Background(), p) }

// Scramble returns p, which must be playable and have a solution, from a random start at least half
// as far from the goal as its own, and the fewest moves from there.
// If it finds no such start within [MaxBest], it returns the farthest it saw.
func Scramble(p solver.Puzzle) (scrambled solver.Puzzle, best int) {
	const tries = 1000
	farthest := p
	farthestMoves, _ := Distance(p)
	towerMoves := farthestMoves
	if towerMoves == 0 { // the goal is where the tower stands
		towerMoves, _ = Distance(p.Rule.Puzzle(p.Disks(), p.Pegs))
	}
	if farthestMoves > 2*MaxBest {
		return farthest, farthestMoves
	}
	for range tries {
		candidate := p.FromBoard(p.BoardAt(rand.N(p.Positions())))
		moves, err := Distance(candidate)
		if err != nil { // the goal cannot be reached from there
			continue
		}
		isFair := moves*2 >= towerMoves && moves <= MaxBest
		looksScrambled := !candidate.Start.IsTower() || p.Disks() == 1
		if isFair && looksScrambled {
			return candidate, moves
		}
		if moves > farthestMoves {
			farthest = candidate
			farthestMoves = moves
		}
	}
	return farthest, farthestMoves
}

// Distance returns the fewest moves of a playable puzzle.
func Distance(p solver.Puzzle) (int, error) {
	s, err := Solve(p)
	if err != nil {
		return 0, err
	}
	return int(s.Len().Int64()), nil
}

// BoardAfter returns where some legal moves leave the disks of a puzzle.
func BoardAfter(p solver.Puzzle, legal ...solver.Move) solver.Board {
	board := p.StartBoard()
	for _, m := range legal {
		_, _ = p.Rule.Play(board, m)
	}
	return board
}

// HasDisk reports whether a disk is in a stack. Its colour matters only where each size has two disks.
func HasDisk(rule solver.Rule, stack []solver.Disk, disk solver.Disk) bool {
	if rule.HasPairs() {
		return slices.Contains(stack, disk)
	}
	return slices.ContainsFunc(stack, func(d solver.Disk) bool { return d.Size == disk.Size })
}
