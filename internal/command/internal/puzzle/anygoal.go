package puzzle

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"hanoi/internal/chat"
	"hanoi/internal/lang"
	"hanoi/internal/view"
	"hanoi/solver"
)

func isGoalAny(r *chat.Request) bool {
	goal, _ := goalOption.Of(r)
	return strings.EqualFold(strings.TrimSpace(goal), "any")
}

// solveForAnyPeg gathers the disks where that takes the fewest moves. Of equal pegs it takes the largest disk's, or else the first.
func (s *searcher) solveForAnyPeg(ctx context.Context, p solver.Puzzle) (Solved, error) {
	if p.Rule.HasPairs() {
		return Solved{}, chat.Refuse(view.Words(p.Rule).Colours(), lang.Text(goalOption.Name))
	}
	pegs := pegsWorthTrying(p)
	if len(pegs) > 1 && p.MayNeedSearch() {
		return s.gather(ctx, p, pegs)
	}
	var best Solved
	for _, peg := range pegs {
		p.Goal = solver.Tower(p.Disks(), peg)
		solved, err := s.solve(ctx, p)
		switch {
		case errors.Is(err, solver.ErrUnreachable):
		case err != nil:
			return Solved{}, err
		case best.Solution == nil || solved.Solution.Len().Cmp(best.Solution.Len()) < 0:
			best = solved
		}
	}
	if best.Solution == nil {
		return Solved{}, solver.ErrUnreachable
	}
	best.IsGoalChosen = true
	return best, nil
}

// gather tries all of the pegs in one search.
func (s *searcher) gather(ctx context.Context, p solver.Puzzle, pegs []solver.Peg) (Solved, error) {
	p.Goal = solver.Tower(p.Disks(), pegs[0])
	if IsTooLarge(s.Frontend, p) {
		return Solved{}, s.refuseSize(p)
	}
	var solution *solver.Solution
	var peg solver.Peg
	var err, refused error
	gather := func() { solution, peg, err = s.search.Gather(ctx, p, pegs) }
	switch {
	case p.Positions() > solver.TablePositions:
		refused = s.searchLong(ctx, gather)
	case IsCostlyToSearch(p):
		refused = SearchATable(ctx, s.Request, gather)
	default:
		gather()
	}
	p.Goal = solver.Tower(p.Disks(), peg)
	return Solved{Puzzle: p, Solution: solution, IsGoalChosen: true}, cmp.Or(refused, err)
}

// pegsWorthTrying begins with the largest disk's. Under the classic rule no other can be as good: leave out that disk's
// first move, swap its two pegs in all later ones, and the solution is shorter.
func pegsWorthTrying(p solver.Puzzle) []solver.Peg {
	pegs := []solver.Peg{p.Start[len(p.Start)-1]}
	if p.Rule == solver.Classic || p.Start.IsTower() {
		return pegs
	}
	for peg := range solver.Peg(p.Pegs) {
		if peg != pegs[0] {
			pegs = append(pegs, peg)
		}
	}
	return pegs
}

// ChosenGoal names the peg that was chosen for the goal "any". It is empty for any other goal.
func (s Solved) ChosenGoal() string {
	if !s.IsGoalChosen {
		return ""
	}
	return s.Puzzle.Goal[0].String()
}

// WhyThisGoal says which peg was chosen, if one was.
func (s Solved) WhyThisGoal(l *lang.Language) string {
	switch {
	case !s.IsGoalChosen:
		return ""
	case !s.HasMoves():
		return l.Say("puzzle.gathered", lang.Text(s.ChosenGoal()))
	default:
		return l.Say("puzzle.cheapest", lang.Text(s.ChosenGoal()))
	}
}
