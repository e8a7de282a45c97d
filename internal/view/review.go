package view

import (
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/solver"
)

// A Mistake is what is known of the one that a review is at.
type Mistake struct {
	game.Mistake
	Before solver.Puzzle    // what was left then
	Best   *solver.Solution // of that
	Next   int              // the first move of the next to ask about, or 0
}

// Review says what a mistake was and what it cost. Once a better move has been found or shown, it says that.
func Review(l *lang.Language, review *game.Game, m Mistake) string {
	mistake := m.say(l, review.Reviewed.Moves()[m.First:m.End])
	if !review.HasFoundBetter() {
		return Lines(mistake, l.Say("review.find"))
	}
	better := lang.Text(Arrow(review.History.At(m.First)))
	outcome := l.Say("review.right", better)
	if review.Hinted {
		outcome = Lines(Idea(l, m.Before, m.Best), l.Say("review.shown", better))
	}
	if m.Next == 0 {
		return Lines(outcome, l.Say("review.done"))
	}
	return outcome
}

func (m Mistake) say(l *lang.Language, wasted []solver.Move) string {
	cost := lang.Int(m.Cost)
	first := lang.Text(Arrow(wasted[0]))
	if len(wasted) == 1 {
		return l.Say("review.cost", lang.Int(m.First+1), first, cost)
	}
	largest, went, isPile := m.pileAfter(wasted)
	if needed, isNeeded := m.whereNeeded(largest); isPile && isNeeded && needed != went {
		return l.Say("review.costOfPile", lang.Int(largest), lang.Text(went.String()), lang.Text(needed.String()), cost)
	}
	return l.Say("review.costOfRun", lang.Int(m.First+1), lang.Int(m.End), first, cost)
}

// pileAfter returns the largest disk that some moves touch, and the peg on which they leave it with all the smaller ones, if they do.
func (m Mistake) pileAfter(moves []solver.Move) (largest int, peg solver.Peg, isPile bool) {
	board := m.Before.StartBoard()
	for _, move := range moves {
		disk, _ := m.Before.Rule.Play(board, move) // a history is legal
		largest = max(largest, disk.Size)
	}
	peg, isPile = board.UpTo(largest).Tower()
	return largest, peg, isPile && largest > 1
}

// whereNeeded returns the peg on which the best solution has the disks up to a size when it first moves a larger one, or else ends.
func (m Mistake) whereNeeded(largest int) (peg solver.Peg, isPile bool) {
	board := m.Before.StartBoard()
	for move := range m.Best.Moves() {
		if board.Top(move.From).Size > largest {
			break
		}
		_, _ = m.Before.Rule.Play(board, move)
	}
	return board.UpTo(largest).Tower()
}
