package puzzle

import (
	"cmp"
	"context"

	"hanoi/internal/chat"
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/memory"
	"hanoi/internal/view"
	"hanoi/solver"
)

// The memory that a search takes.
const (
	tableBytes      = 10 << 20
	longSearchBytes = 52 << 20 // so that two fit in their lane
	// In a terminal, a search has the process to itself. The collector keeps the whole within 256 MB.
	terminalSearchBytes = 190 << 20
	terminalBytes       = 220 << 20
)

// Solved is a puzzle with its solution.
type Solved struct {
	Puzzle       solver.Puzzle
	Solution     *solver.Solution
	IsGoalChosen bool // as the cheapest
}

// HasMoves reports whether the start is not already the goal.
func (s Solved) HasMoves() bool { return s.Solution.Len().Sign() > 0 }

// HasAtMost reports whether the solution has no more than so many moves.
func (s Solved) HasAtMost(moves int) bool {
	n := s.Solution.Len()
	return n.IsInt64() && n.Int64() <= int64(moves)
}

// Solve reads and solves the puzzle of a command that requires its number of disks.
func (o Options) Solve(ctx context.Context, r *chat.Request) (Solved, error) {
	task, err := o.Task(r)
	if err != nil {
		return Solved{}, err
	}
	s := newSearcher(r)
	s.search.OnlyCounts = o.OnlyCounts
	if o.TakesAnyGoal && isGoalAny(r) {
		return s.solveForAnyPeg(ctx, task.Puzzle(task.Disks))
	}
	return s.solve(ctx, task.Puzzle(task.Disks))
}

// Solve solves a puzzle. It refuses one that has too many disks to search, and returns any error of the solver.
func Solve(ctx context.Context, r *chat.Request, p solver.Puzzle) (Solved, error) {
	return newSearcher(r).solve(ctx, p)
}

// A searcher solves a request's puzzles within its front end's limits.
type searcher struct {
	*chat.Request
	search solver.Search
}

func newSearcher(r *chat.Request) *searcher {
	return &searcher{Request: r, search: solver.Search{MostPositions: r.Frontend.MaxSearch, MostBytes: longSearchBytes}}
}

func (s *searcher) solve(ctx context.Context, p solver.Puzzle) (Solved, error) {
	if IsTooLarge(s.Frontend, p) {
		return Solved{}, s.refuseSize(p)
	}
	solved := Solved{Puzzle: p}
	var err, refused error
	solve := func() { solved.Solution, err = s.search.Solve(ctx, p) }
	switch {
	case !p.NeedsSearch(), p.IsSearchKept():
		solve()
	case p.Unsettled().Positions() > solver.TablePositions:
		refused = s.searchLong(ctx, solve)
	default:
		refused = Search(ctx, s.Request, p, solve)
	}
	return solved, cmp.Or(refused, err)
}

// searchLong does work that may search more positions than a table holds, and shows its progress.
func (s *searcher) searchLong(ctx context.Context, work func()) error {
	if !s.Frontend.Metered {
		s.search.MostBytes = terminalSearchBytes
		defer memory.KeepUnder(terminalBytes)()
	}
	if s.Progress != nil {
		s.search.Progress = func(visited int) { s.Progress(s.Lang.Say("console.searching", lang.Limit(visited))) }
		defer s.Progress("")
	}
	return s.Search(ctx, longSearchBytes, chat.BudgetUnits, work)
}

// IsTooLarge reports whether p is past what a front end searches.
func IsTooLarge(f chat.Frontend, p solver.Puzzle) bool {
	return p.NeedsSearch() && p.Unsettled().Disks() > mostDisks(f, p)
}

func mostDisks(f chat.Frontend, p solver.Puzzle) int {
	return solver.Search{MostPositions: f.MaxSearch}.MostDisks(p.Rule, p.Pegs)
}

func (s *searcher) refuseSize(p solver.Puzzle) error {
	most := view.Words(p.Rule).Size(s.Lang, mostDisks(s.Frontend, p))
	return chat.Refuse("bad.search", lang.Text(most), lang.Int(p.Pegs))
}

// Search does work that may search a table of p's positions. That is free if they are few, or if the table is kept.
func Search(ctx context.Context, r *chat.Request, p solver.Puzzle, work func()) error {
	if !IsCostlyToSearch(p) || p.IsSearchKept() {
		work()
		return nil
	}
	return SearchATable(ctx, r, work)
}

// SearchATable does work that may search as many positions as a table holds, out of the asker's budget.
func SearchATable(ctx context.Context, r *chat.Request, work func()) error {
	const mostUnits = 5
	return r.Search(ctx, tableBytes, mostUnits, work)
}

// IsCostlyToSearch reports whether a search of p's positions would be worth counting. One that is not takes a few milliseconds at most.
func IsCostlyToSearch(p solver.Puzzle) bool {
	const fewestCostly = 1 << 16
	return p.MayNeedSearch() && p.Positions() >= fewestCostly
}

// CheckPlayable refuses a puzzle that has more disks than a game may have.
func CheckPlayable(l *lang.Language, p solver.Puzzle) error {
	if game.IsPlayable(p) {
		return nil
	}
	most := view.Words(p.Rule).Size(l, game.MostDisks(p.Rule, p.Pegs))
	return chat.Refuse("game.tooLarge", lang.Text(most))
}
