// Package judge says how good a move list is. It goes by the distance to the
// goal, so every shortest solution passes.
package judge

import (
	"cmp"
	"slices"

	"hanoi/internal/movelist"
	"hanoi/internal/notation"
	"hanoi/solver"
)

// A trial is one reading of a list, played through.
type trial struct {
	Verdict
	list    *movelist.List
	reading *movelist.Reading
}

// Unread returns the verdict on a text that cannot be read.
func Unread(problem *movelist.Error) Verdict {
	v := Verdict{Outcome: Unreadable, Line: problem.Line, Problem: problem}
	if problem.Problem == movelist.EndlessRecursion {
		v.Slip = &Slip{Mistake: NoBaseCase}
	}
	return v
}

// MaySearch reports whether judging a list may take a search of its positions.
func MaySearch(list *movelist.List, task Task) bool {
	return task.Puzzle(1).MayNeedSearch() || (task.Pegs == 0 && list.Readings[0].Pegs > solver.MinPegs)
}

// Judge returns the verdict on a list.
func Judge(list *movelist.List, task Task) Verdict {
	best := task.likeliestReading(list)
	// An illegal move is one whatever follows it. Short of that, half a move leaves the verdict open.
	if list.CutOff != nil && best.Outcome != Illegal {
		return Unread(list.CutOff)
	}
	if list.Objection != nil && best.Outcome == Solved {
		return Unread(list.Objection)
	}
	if best.Outcome != Unreadable {
		best.explain(task)
	}
	return best.Verdict
}

// likeliestReading plays each way to read a list's columns. It prefers a solution, then exactly a
// slip's output, then a list with no move from a peg to itself, and then the one that gets furthest.
func (t Task) likeliestReading(list *movelist.List) trial {
	var trials []trial
	for i, reading := range list.Readings {
		tried := t.upToDots(t.try(list, reading, i == 0))
		if tried.Outcome == Solved {
			return tried
		}
		trials = append(trials, tried)
	}
	for _, tried := range trials {
		if tried.Slip = tried.findSlip(t); tried.Slip != nil {
			return tried
		}
	}
	if len(trials) == 1 {
		return trials[0]
	}
	if sensible := slices.DeleteFunc(slices.Clone(trials), hasMoveToSamePeg); len(sensible) > 0 {
		trials = sensible
	}
	return slices.MaxFunc(trials, func(a, b trial) int {
		return cmp.Or(cmp.Compare(a.Moves, b.Moves), cmp.Compare(max(a.Outcome, Illegal), max(b.Outcome, Illegal)))
	})
}

func hasMoveToSamePeg(t trial) bool {
	for _, m := range t.reading.Moves {
		if m.From == m.To {
			return true
		}
	}
	return false
}

// upToDots cuts a trial that fails after a "..." back to there. What follows cannot be judged without the moves left out.
func (t Task) upToDots(whole trial) trial {
	shown := whole.list.OmitsAfter
	hasFailed := whole.Outcome == Illegal || whole.Outcome == Unfinished
	if shown == 0 || !hasFailed || whole.Moves < shown {
		return whole
	}
	if part := t.replay(whole.list, firstMoves(whole.reading, shown)); part.Outcome == Unfinished {
		return part
	}
	return whole
}

// firstMoves returns a reading that ends after n moves.
func firstMoves(whole *movelist.Reading, n int) *movelist.Reading {
	part := *whole
	part.Moves = func(yield func(int, solver.Move) bool) {
		made := 0
		for place, m := range whole.Moves {
			made++
			if made > n || !yield(place, m) {
				return
			}
		}
	}
	return &part
}

// try plays a reading. A peg beyond the task's is a slip of the pen, unless the list is a solution with it.
func (t Task) try(list *movelist.List, reading *movelist.Reading, mayAddPegs bool) trial {
	_, mostPegs := t.Rule.Pegs()
	hasMorePegs := reading.Pegs > t.LeastPegs() && reading.Pegs <= mostPegs
	if mayAddPegs && hasMorePegs && t.Pegs == 0 {
		wider := t
		wider.Pegs = reading.Pegs
		if tried := wider.replay(list, reading); tried.Outcome == Solved {
			return tried
		}
	}
	return t.replay(list, reading)
}

// explain adds what is worth working out only for the reading that is shown.
func (t *trial) explain(task Task) {
	t.Account = t.list.Account
	t.Choices = t.reading.Choices
	if t.Outcome == Illegal {
		t.SolvesFrom = t.otherStart(task)
		t.aimIllegalList(task)
		t.Best = solve(t.Puzzle)
	} else {
		t.advise(task)
	}
	if t.Outcome != Optimal {
		t.Departure = t.departure(t.Puzzle)
	}
}

// otherStart returns the peg from which a list that begins on an empty one is a solution, or nil.
func (t *trial) otherStart(task Task) *solver.Peg {
	if t.Moves > 0 || t.Fault.Fault != solver.EmptyPeg || !t.Puzzle.Start.IsTower() {
		return nil
	}
	start := t.Fault.Move.From
	task.Start = notation.TowerOn(start)
	if task.try(t.list, t.reading, true).Outcome != Solved {
		return nil
	}
	return &start
}
