package solver

import (
	"context"
	"fmt"
	"iter"
	"math/big"
	"slices"
)

// A Solution is a shortest way through a puzzle. Where a formula gives it, it holds a plan
// and not the moves, so its size follows the number of disks, however long it is.
type Solution struct {
	puzzle Puzzle
	plan   []Part
	length *big.Int
}

// Solve returns a shortest solution of p, or the best one known where
// [Solution.Proven] says so. The same puzzle always gets the same solution.
// The error is [ErrTooLarge], [ErrUnreachable] or one from [Puzzle.Validate].
func (p Puzzle) Solve() (*Solution, error) {
	return Search{MostPositions: MaxPositions}.Solve(context.Background(), p)
}

// Solve is [Puzzle.Solve] with the search's own limit. It also fails if ctx ends.
func (s Search) Solve(ctx context.Context, p Puzzle) (*Solution, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	p.Start = slices.Clone(p.Start)
	p.Goal = slices.Clone(p.Goal)
	p.StartColours = slices.Clone(p.StartColours)
	p.GoalColours = slices.Clone(p.GoalColours)
	var plan []Part
	var err error
	switch {
	case p.NeedsSearch():
		var found moveList
		found, err = s.find(ctx, p)
		plan = found.parts()
	case p.startsSolved():
		// There is nothing to move.
	case p.Rule == Magnetic:
		plan, err = p.magneticPlan()
	case p.Towers():
		plan = []Part{p.pile(p.Disks(), p.Start[0], p.Goal[0])}
	default:
		plan = p.threePegs()
	}
	if err != nil {
		return nil, err
	}
	return newSolution(p, plan), nil
}

func newSolution(p Puzzle, plan []Part) *Solution {
	return &Solution{puzzle: p, plan: plan, length: planLength(plan)}
}

// Len returns the number of moves.
func (s *Solution) Len() *big.Int { return new(big.Int).Set(s.length) }

// provenPegs is the most pegs for which Frame–Stewart is proven shortest (Bousch, 2014).
const provenPegs = 4

// Proven reports whether no shorter solution can exist. It is false for the
// Frame–Stewart algorithm on five or more pegs, which is only the best known.
func (s *Solution) Proven() bool {
	return s.puzzle.Pegs <= provenPegs || s.length.Sign() == 0 || s.puzzle.NeedsSearch()
}

// Moves yields the moves in order, without allocating for each.
func (s *Solution) Moves() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for _, part := range s.plan {
			if !part.moves(yield) {
				return
			}
		}
	}
}

// The most disks in a part that [Solution.Parts] yields.
const (
	classicPartDisks = 13 // 8,191 moves on three pegs
	magnetPartDisks  = 6  // more would make too many different parts to keep
	otherPartDisks   = 8  // at worst 6,560 moves, under the adjacent rule
)

// Parts yields the solution in order, in parts of at most a few thousand moves.
// A long solution repeats a few parts over and over, so a caller that keeps what
// it made of each part in a map does almost no work per move.
func (s *Solution) Parts() iter.Seq[Part] {
	disks := otherPartDisks
	switch {
	case s.puzzle.Rule == Classic && s.puzzle.Pegs == 3:
		disks = classicPartDisks
	case s.puzzle.Rule == Magnetic:
		disks = magnetPartDisks
	}
	return func(yield func(Part) bool) {
		for _, part := range s.plan {
			if !part.walk(disks, yield) {
				return
			}
		}
	}
}

// A Step is one moment of a solution.
type Step struct {
	Move  Move
	After Position
	Board Board // After, with the disks' colours
	// Calls is the recursion's call stack at the move, outermost first. It is set
	// only for a classic three-peg tower, where the last call makes the move.
	Calls []Call
}

// A Call of the recursion moves disks 1 to Disks from one peg to another.
type Call struct {
	Disks    int
	From, To Peg
}

// Step returns move number k, counted from 1. Where a formula gives the solution, it does not produce the moves before it.
func (s *Solution) Step(k *big.Int) (Step, error) {
	if k.Sign() <= 0 || k.Cmp(s.length) > 0 {
		return Step{}, fmt.Errorf("solver: no move %v in a solution of %v", k, s.length)
	}
	if s.puzzle.NeedsSearch() {
		return s.stepByPlaying(k.Int64()), nil
	}
	return s.stepByDescending(k), nil
}

// stepByPlaying makes the first k moves.
func (s *Solution) stepByPlaying(k int64) Step {
	step := Step{Board: s.puzzle.StartBoard()}
	for step.Move = range s.Moves() {
		_, _ = s.puzzle.Rule.Play(step.Board, step.Move) // a solution's moves are legal
		k--
		if k == 0 {
			break
		}
	}
	step.After, _ = step.Board.Flatten()
	return step
}

// stepByDescending skips the parts that end before move k, and splits the one that holds it.
func (s *Solution) stepByDescending(k *big.Int) Step {
	p := s.puzzle
	recursive := p.IsClassicTower()
	step := Step{After: slices.Clone(p.Start)}
	colours := slices.Clone(p.StartColours)
	left := new(big.Int).Set(k)
	parts := s.plan
	for {
		part := parts[0]
		length := part.length()
		if length.Cmp(left) < 0 {
			left.Sub(left, length)
			part.finish(step.After, colours)
			parts = parts[1:]
			continue
		}
		if recursive && part.above == 0 {
			step.Calls = append(step.Calls, Call{Disks: part.disks, From: part.from, To: part.to})
		}
		if part.isMove() {
			part.finish(step.After, colours)
			step.Move = part.move()
			step.Board = newBoard(p.Pegs, step.After, colours, 1)
			return step
		}
		parts = part.split(nil)
	}
}
