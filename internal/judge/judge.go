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
	reading *movelist.Reading
}

// Unread returns the verdict on a text that cannot be read.
func Unread(problem *movelist.Error, task Task) Verdict {
	v := Verdict{Outcome: Unreadable, Line: problem.Line, Problem: problem}
	if problem.Guess != nil {
		v.guessedMoves = task.replay(problem.Guess).Moves
	}
	if problem.Problem == movelist.EndlessRecursion {
		v.Slip = &Slip{Mistake: NoBaseCase}
	}
	return v
}

// MaySearch reports whether judging a list may take a search of its positions.
func MaySearch(list *movelist.List, task Task) bool {
	return task.Puzzle(1).MayNeedSearch() || (task.leavesPegsOpen() && list.Readings[0].Pegs > solver.MinPegs)
}

// Judge returns the verdict on a list.
func Judge(list *movelist.List, task Task) Verdict {
	best := task.likeliestReading(list)
	if best.Outcome == Unreadable {
		return best.Verdict
	}
	best.explain(task)
	if problem := best.objectionOf(list, task); problem != nil {
		unread := Unread(problem, task)
		unread.guessedMoves = best.Moves
		return unread
	}
	best.Account = list.Account
	return best.Verdict
}

// objectionOf returns why a list that has come to this end cannot be judged, or nil.
func (t *trial) objectionOf(list *movelist.List, task Task) *movelist.Error {
	failsUnexplained := t.Outcome < Solved && t.Slip == nil && t.SolvesFrom == nil
	lacksItsBaseCase := t.Slip != nil && t.Slip.Mistake == StopsEarly // whose lines may be there, and unread
	switch {
	case list.UnlessIllegal != nil && t.Outcome != Illegal:
		return list.UnlessIllegal
	case list.IfSolved != nil && t.Outcome >= Solved:
		return list.IfSolved
	case t.Outcome >= Solved:
		return t.contradiction(list.Rivals, task)
	case list.IfFailed != nil && (failsUnexplained || lacksItsBaseCase) && (t.Outcome == Unfinished || t.Line >= list.IfFailed.Line):
		return list.IfFailed
	case list.IfNonsense != nil && failsUnexplained && t.Moves == 0:
		return list.IfNonsense
	default:
		return nil
	}
}

// Moves returns the verdict on moves that need no reading. Each counts as a line.
func Moves(moves []solver.Move, task Task) Verdict {
	r := &movelist.Reading{Len: len(moves)}
	var all []movelist.Move
	for i, m := range moves {
		all = append(all, movelist.Move{Move: m, Line: i + 1})
		r.Pegs = max(r.Pegs, int(m.From)+1, int(m.To)+1)
		r.Disks = max(r.Disks, m.Disk)
	}
	r.Moves = slices.Values(all)
	return Judge(&movelist.List{Readings: []*movelist.Reading{r}}, task)
}

// likeliestReading plays each way to read a list's columns. It prefers a solution, then exactly a
// slip's output, then a list with no move from a peg to itself, and then the one that gets furthest.
func (t Task) likeliestReading(list *movelist.List) trial {
	var trials []trial
	for i, reading := range list.Readings {
		tried := t.upToDots(t.try(reading, i == 0), list.OmitsAfter)
		if tried.Outcome == Solved {
			return tried
		}
		const movesToShowIt = 3 // that the disks are numbered from the largest, and not just wrongly
		if !reading.DisksFromLargest || tried.Moves >= min(movesToShowIt, reading.Len) {
			trials = append(trials, tried)
		}
	}
	for _, tried := range trials {
		if tried.Slip = tried.findSlip(t); tried.Slip != nil {
			return tried
		}
	}
	if sensible := slices.DeleteFunc(slices.Clone(trials), hasMoveToSamePeg); len(sensible) > 0 {
		trials = sensible
	}
	return slices.MaxFunc(trials, func(a, b trial) int {
		return cmp.Or(cmp.Compare(a.Moves, b.Moves), cmp.Compare(max(a.Outcome, Illegal), max(b.Outcome, Illegal)))
	})
}

func hasMoveToSamePeg(t trial) bool {
	for m := range t.reading.Moves {
		if m.From == m.To {
			return true
		}
	}
	return false
}

// upToDots cuts a trial that fails after a "..." back to there. What follows cannot be judged without the moves left out.
func (t Task) upToDots(whole trial, shown int) trial {
	hasFailed := whole.Outcome == Illegal || whole.Outcome == Unfinished
	if shown == 0 || !hasFailed || whole.Moves < shown {
		return whole
	}
	if part := t.replay(firstMoves(whole.reading, shown)); part.Outcome == Unfinished {
		return part
	}
	return whole
}

// firstMoves returns a reading that ends after n moves.
func firstMoves(whole *movelist.Reading, n int) *movelist.Reading {
	part := *whole
	part.Moves = func(yield func(movelist.Move) bool) {
		made := 0
		for m := range whole.Moves {
			made++
			if made > n || !yield(m) {
				return
			}
		}
	}
	return &part
}

// try plays a reading. A peg beyond the usual ones is a slip of the pen, unless the task leaves them open and the list is a solution with it.
func (t Task) try(reading *movelist.Reading, mayAddPegs bool) trial {
	_, mostPegs := t.Rule.Pegs()
	hasMorePegs := reading.Pegs > t.LeastPegs() && reading.Pegs <= mostPegs
	if mayAddPegs && hasMorePegs && t.leavesPegsOpen() {
		wider := t
		wider.Pegs = reading.Pegs
		if tried := wider.replay(reading); tried.Outcome == Solved {
			return tried
		}
	}
	return t.replay(reading)
}

// explain adds what is worth working out only for the reading that is shown.
func (t *trial) explain(task Task) {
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
	if task.try(t.reading, true).Outcome != Solved {
		return nil
	}
	return &start
}
