package solver

import (
	"context"
	"errors"
	"math/big"
)

// Gather solves a puzzle on four or more pegs for the goal that takes the fewest moves, among towers on two or more different pegs.
// Of equal pegs it takes the first. One search finds that peg, and the solution is the one that [Search.Solve] gives for it.
func (s Search) Gather(ctx context.Context, p Puzzle, pegs []Peg) (*Solution, Peg, error) {
	if p.Pegs <= MinPegs || len(pegs) < 2 {
		return nil, 0, errors.New("solver: too few pegs to gather the disks by a search")
	}
	var puzzles []Puzzle
	for _, peg := range pegs {
		p.Goal = Tower(p.Disks(), peg)
		if err := p.Validate(); err != nil {
			return nil, 0, err
		}
		puzzles = append(puzzles, p)
	}
	if !s.takesOn(p.Pegs, p.Positions()) {
		solution, err := s.solveFirstIfNearest(ctx, puzzles)
		return solution, pegs[0], err
	}
	nearest, moves, err := s.fromBothEnds(ctx, puzzles...)
	if err != nil {
		return nil, 0, err
	}
	if s.OnlyCounts && puzzles[nearest].NeedsSearch() {
		return newSolution(puzzles[nearest], moves.parts()), pegs[nearest], nil
	}
	solution, err := s.Solve(ctx, puzzles[nearest])
	return solution, pegs[nearest], err
}

// solveFirstIfNearest is for too many disks, of which the largest may be settled in the first puzzle.
// Leaving disks out never adds moves. So the first is the nearest if the largest disks alone take as long to reach any other goal.
func (s Search) solveFirstIfNearest(ctx context.Context, puzzles []Puzzle) (*Solution, error) {
	first := puzzles[0]
	solution, err := s.Solve(ctx, first)
	if err != nil {
		return nil, err
	}
	const margin = 2 // so many more disks in a tower take longer than the unsettled ones, as a rule
	largest := min(first.Unsettled().Disks()+margin, s.MostDisks(first.Rule, first.Pegs))
	var others []Puzzle
	for _, p := range puzzles[1:] {
		others = append(others, p.sizes(p.Disks()-largest, p.Disks()))
	}
	_, moves, err := s.fromBothEnds(ctx, others...)
	if err != nil {
		return nil, err
	}
	if big.NewInt(int64(moves.len())).Cmp(solution.length) < 0 {
		return nil, ErrTooLarge
	}
	return solution, nil
}
