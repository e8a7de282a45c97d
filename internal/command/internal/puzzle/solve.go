package puzzle

import (
	"context"

	"hanoi/internal/chat"
	"hanoi/internal/lang"
	"hanoi/solver"
)

// Solved is a puzzle with its solution.
type Solved struct {
	Puzzle   solver.Puzzle
	Solution *solver.Solution
}

// HasMoves reports whether the start is not already the goal.
func (s Solved) HasMoves() bool { return s.Solution.Len().Sign() > 0 }

// HasAtMost reports whether the solution has no more than so many moves.
func (s Solved) HasAtMost(moves int) bool {
	n := s.Solution.Len()
	return n.IsInt64() && n.Int64() <= int64(moves)
}

// Solve reads and solves the puzzle of a command that requires its number of disks.
func (o Options) Solve(ctx context.Context, r chat.SlowWork) (Solved, error) {
	task, err := o.Task(r.Request)
	if err != nil {
		return Solved{}, err
	}
	return Solve(ctx, r, task.Puzzle(task.Disks))
}

// Solve solves a puzzle, or refuses one that needs too large a search.
func Solve(ctx context.Context, r chat.SlowWork, p solver.Puzzle) (Solved, error) {
	solved := Solved{Puzzle: p}
	var err error
	solve := func() { solved.Solution, err = p.Solve() }
	if !p.NeedsSearch() {
		solve()
		return solved, err
	}
	if most := solver.SearchDisks(p.Pegs); p.Disks() > most {
		return Solved{}, chat.Refuse("bad.search", lang.Int(most), lang.Int(p.Pegs))
	}
	if refused := Search(ctx, r, p, solve); refused != nil {
		return Solved{}, refused
	}
	return solved, err
}

// Search does work that may search p's positions. If those are many, it pays from the budget.
func Search(ctx context.Context, r chat.SlowWork, p solver.Puzzle, work func()) error {
	if !IsCostlyToSearch(p) {
		work()
		return nil
	}
	return r.PaidSearch(ctx, work)
}

// IsCostlyToSearch reports whether a search of p's positions would be worth counting.
// Three disks under the limit, it takes a millisecond at most.
func IsCostlyToSearch(p solver.Puzzle) bool {
	return p.Pegs > solver.MinPegs && p.Disks() > solver.SearchDisks(p.Pegs)-3
}
