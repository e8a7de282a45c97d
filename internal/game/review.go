package game

import (
	"errors"
	"slices"

	"hanoi/solver"
)

// ErrInReview is why a review cannot be played like another game.
var ErrInReview = errors.New("a review takes only a better move")

// Setbacks returns what each move of a won game wasted: 0 if it led nearer to the goal, else how many moves it cost.
// It solves every position of the game.
func Setbacks(p solver.Puzzle, history History) []int {
	board := p.StartBoard()
	before, _ := Distance(p) // the game was won from there
	var setbacks []int
	for _, m := range history.Moves() {
		_, _ = p.Rule.Play(board, m) // a history is legal
		after, _ := Distance(p.FromBoard(board))
		setbacks = append(setbacks, 1+after-before)
		before = after
	}
	return setbacks
}

// A Mistake is wasted moves that follow one another.
type Mistake struct {
	First, End int // counted from 0; End is the first move after it
	Cost       int
}

// MistakeAt returns the mistake that begins with a move.
func MistakeAt(setbacks []int, first int) Mistake {
	m := Mistake{First: first, End: first}
	for m.End < len(setbacks) && setbacks[m.End] > 0 {
		m.Cost += setbacks[m.End]
		m.End++
	}
	return m
}

// CostliestMistakes returns the three that a review asks about, in the order of play.
func CostliestMistakes(setbacks []int) []Mistake {
	const most = 3
	var mistakes []Mistake
	for i, setback := range setbacks {
		if setback > 0 && (i == 0 || setbacks[i-1] == 0) {
			mistakes = append(mistakes, MistakeAt(setbacks, i))
		}
	}
	slices.SortStableFunc(mistakes, func(a, b Mistake) int { return b.Cost - a.Cost })
	mistakes = mistakes[:min(len(mistakes), most)]
	slices.SortFunc(mistakes, func(a, b Mistake) int { return a.First - b.First })
	return mistakes
}

// ShowMistake takes a review to the position before one of the reviewed game's moves.
func (g *Game) ShowMistake(a Actor, mistake int) {
	g.Mistake = mistake
	g.setHistory(a, g.Reviewed.First(mistake))
}

// HasFoundBetter reports whether a review has had a best move in place of its mistake.
func (g *Game) HasFoundBetter() bool { return g.History.Len > g.Mistake }

// PlayBetter makes a legal move in place of a review's mistake.
func (g *Game) PlayBetter(a Actor, m solver.Move) { g.setHistory(a, g.History.With(m)) }

// ReviewedFrom returns the puzzle that was left after so many of the reviewed game's moves.
func (g *Game) ReviewedFrom(moves int) solver.Puzzle {
	then := Game{Puzzle: g.Puzzle, History: g.Reviewed.First(moves)}
	return then.Rest()
}

// Cost returns how many moves longer a legal first move makes a puzzle that has a solution. That is 0 for a best one.
func Cost(p solver.Puzzle, m solver.Move) int { return Setbacks(p, History{}.With(m))[0] }
