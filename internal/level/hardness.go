package level

import (
	"slices"

	"hanoi/internal/game"
	"hanoi/solver"
)

// hardness counts the real choices along a shortest solution: the positions in which a move that makes sense is wasted.
// One counts three times if such a move also looks best, because it puts a disk on the peg where the goal has it.
// Of several best moves it follows the first, so that it does not depend on which the solver prefers.
func hardness(p solver.Puzzle, fewestMoves int) int {
	const choice, trap = 1, 3
	goal := p.GoalBoard()
	board := p.StartBoard()
	var pointless []solver.Board // where the last move came from, and where else it could have gone
	sum := 0
	for range fewestMoves {
		here := p.FromBoard(board)
		reachable := []solver.Board{board}
		var sensible []solver.Move
		for _, m := range p.Rule.LegalMoves(board) {
			next := game.BoardAfter(here, m)
			reachable = append(reachable, next)
			if !slices.ContainsFunc(pointless, next.Matches) {
				sensible = append(sensible, m)
			}
		}
		var nearer []solver.Board
		worst := 0
		for _, m := range sensible {
			next := game.BoardAfter(here, m)
			switch isForced := len(sensible) == 1; {
			case isForced || game.Cost(here, m) == 0:
				nearer = append(nearer, next)
			case game.HasDisk(p.Rule, goal[m.To], next.Top(m.To)):
				worst = trap
			default:
				worst = max(worst, choice)
			}
		}
		sum += worst
		pointless = reachable
		board = nearer[0]
	}
	return sum
}
