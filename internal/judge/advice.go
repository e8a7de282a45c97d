package judge

import (
	"math/big"
	"slices"
	"sort"

	"hanoi/internal/notation"
	"hanoi/solver"
)

func (v *Verdict) advise(t Task) {
	if v.Outcome < Unfinished {
		return
	}
	v.Best, v.Remaining = solve(v.Puzzle), solve(v.Puzzle.From(v.Position))
	if v.Outcome == Unfinished && t.Goal.Pegs == 0 && v.Remaining != nil && v.wasted(v.Number, v.Remaining) {
		v.aim()
	}
	switch {
	case v.Best == nil:
	case v.Outcome == Solved && v.Best.Len().Cmp(big.NewInt(int64(v.Number))) >= 0:
		v.Outcome = Optimal
	case v.Remaining != nil && v.wasted(v.Number, v.Remaining):
		v.Waste = v.firstWaste()
	}
}

// aim takes the nearest tower for the goal. Where each goal costs a search, it tries only the largest disk's peg.
func (v *Verdict) aim() {
	for peg := range solver.Peg(v.Puzzle.Pegs) {
		p := v.Puzzle
		p.Goal = solver.Tower(p.Disks(), peg)
		if slices.Equal(p.Goal, p.Start) || p.Pegs > 3 && peg != v.Position[p.Disks()-1] {
			continue
		}
		if rest := solve(p.From(v.Position)); rest != nil && (slices.Equal(v.Puzzle.Goal, p.Start) || rest.Len().Cmp(v.Remaining.Len()) < 0) {
			v.Puzzle, v.Best, v.Remaining = p, solve(p), rest
		}
	}
}

// wasted reports whether a number of moves and then the rest are longer than the best solution.
func (v *Verdict) wasted(moves int, rest *solver.Solution) bool {
	total := rest.Len()
	return v.Best != nil && total.Add(total, big.NewInt(int64(moves))).Cmp(v.Best.Len()) > 0
}

// firstWaste returns nil where the distances cannot be had. A move brings the
// goal at most one nearer, so what is wasted stays wasted. That allows a look
// every so many moves, and then a bisection of the stretch that fails.
func (v *Verdict) firstWaste() *Waste {
	p := v.Puzzle
	if p.Pegs > 3 && p.Disks() > solver.SearchDisks(p.Pegs) {
		return nil
	}
	const stretch = 1 << 16
	pos, good, goodMoves := slices.Clone(p.Start), slices.Clone(p.Start), 0
	var recent []solver.Move // since good
	for _, m := range v.Reading.Moves() {
		m = notation.Locate(pos, m)
		m.Disk, _ = p.Play(pos, m) // replay found it legal
		if recent = append(recent, m); len(recent) == stretch {
			if v.wasted(goodMoves+stretch, solve(p.From(pos))) {
				break
			}
			copy(good, pos)
			recent, goodMoves = recent[:0], goodMoves+stretch
		}
	}
	restAfter := func(n int) *solver.Solution {
		copy(pos, good)
		for _, m := range recent[:n] {
			pos[m.Disk-1] = m.To
		}
		return solve(p.From(pos))
	}
	i := sort.Search(len(recent), func(i int) bool { return v.wasted(goodMoves+i+1, restAfter(i+1)) })
	better, _ := restAfter(i).Step(big.NewInt(1)) // the zero move if the puzzle was already solved
	return &Waste{goodMoves + i + 1, recent[i], better.Move}
}

// solve returns nil past the solver's limit.
func solve(p solver.Puzzle) *solver.Solution {
	s, _ := p.Solve()
	return s
}
