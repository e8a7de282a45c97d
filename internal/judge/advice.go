package judge

import (
	"context"
	"math/big"
	"slices"
	"sort"

	"hanoi/solver"
)

// advise compares a legal list with the best solution.
func (t *trial) advise(task Task) {
	t.Best = solve(t.Puzzle)
	t.Remaining = solve(t.Puzzle.FromBoard(t.Board))
	mayAimElsewhere := t.Outcome == Unfinished && t.mayAimAtAnyTower(task)
	if mayAimElsewhere && t.isWasteful(t.Moves, t.Remaining) {
		t.aimAtNearestTower()
	}
	if t.Best == nil {
		return
	}
	t.CompareWith(t.Best)
	if t.isWasteful(t.Moves, t.Remaining) {
		t.Waste = t.firstWaste()
	}
}

// aimAtNearestTower changes the goal. Where each goal costs a search, it tries only the largest disk's peg.
func (t *trial) aimAtNearestTower() {
	now, _ := t.Board.Flatten()
	largestIsOn := now[len(now)-1]
	for peg := range solver.Peg(t.Puzzle.Pegs) {
		p := t.Puzzle
		p.Goal = solver.Tower(len(now), peg)
		tooCostly := p.MayNeedSearch() && peg != largestIsOn
		if tooCostly || slices.Equal(p.Goal, p.Start) {
			continue
		}
		rest := solve(p.FromBoard(t.Board))
		if rest == nil {
			continue
		}
		goalIsStart := slices.Equal(t.Puzzle.Goal, t.Puzzle.Start)
		if goalIsStart || rest.Len().Cmp(t.Remaining.Len()) < 0 {
			t.Puzzle = p
			t.Best = solve(p)
			t.Remaining = rest
		}
	}
}

// isWasteful reports whether a number of moves and then the rest are known to be longer than the best solution.
func (t *trial) isWasteful(moves int, rest *solver.Solution) bool {
	if t.Best == nil || rest == nil {
		return false
	}
	total := new(big.Int).Add(rest.Len(), big.NewInt(int64(moves)))
	return total.Cmp(t.Best.Len()) > 0
}

// A stretch is some consecutive moves of a list.
type stretch struct {
	movesBefore int
	start       solver.Board
	moves       []solver.Move // each names its disk
}

// after returns p from where the first n moves of the stretch leave it.
func (s stretch) after(p solver.Puzzle, n int) solver.Puzzle {
	board := s.start.Clone()
	for _, m := range s.moves[:n] {
		_, _ = p.Rule.Play(board, m) // the replay found it legal
	}
	return p.FromBoard(board)
}

// firstWaste returns nil where the distances cannot be had. A move brings the
// goal at most one nearer, so what is wasted stays wasted. That allows a look
// every so many moves, and then a bisection of the stretch that fails.
func (t *trial) firstWaste() *Waste {
	p := t.Puzzle
	if p.MayNeedSearch() && p.Positions() > solver.TablePositions {
		return nil
	}
	s := t.firstWastefulStretch()
	i := sort.Search(len(s.moves), func(i int) bool {
		return t.isWasteful(s.movesBefore+i+1, solve(s.after(p, i+1)))
	})
	waste := &Waste{Number: s.movesBefore + i + 1, Made: s.moves[i]}
	if better, err := solve(s.after(p, i)).Step(big.NewInt(1)); err == nil {
		waste.Better = &better.Move
	}
	return waste
}

func (t *trial) firstWastefulStretch() stretch {
	const length = 1 << 16
	board := t.Puzzle.StartBoard()
	s := stretch{start: board.Clone()}
	for written := range t.reading.Moves {
		m, _ := Play(t.Puzzle.Rule, board, written) // the replay found it legal
		s.moves = append(s.moves, m)
		if len(s.moves) < length {
			continue
		}
		made := s.movesBefore + length
		if t.isWasteful(made, solve(t.Puzzle.FromBoard(board))) {
			break
		}
		s = stretch{movesBefore: made, start: board.Clone(), moves: s.moves[:0]}
	}
	return s
}

// solve returns nil if there is no solution, or if it would take more than one table to find. Advice needs many distances to one goal.
func solve(p solver.Puzzle) *solver.Solution {
	s, _ := solver.Search{MostPositions: solver.TablePositions}.Solve(context.Background(), p)
	return s
}
