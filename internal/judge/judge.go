// Package judge says how good a move list is. It goes by the distance to the
// goal, so every shortest solution passes.
package judge

import (
	"cmp"
	"errors"
	"slices"

	"hanoi/internal/notation"
	"hanoi/solver"
)

// An Outcome is a verdict's first word. A greater one makes more sense of the list.
type Outcome uint8

// The outcomes.
const (
	Unreadable Outcome = iota
	Illegal
	Unfinished
	Solved
	Optimal
)

// A Task is what is known of the puzzle. What is zero is taken from the list.
type Task struct {
	Disks, Pegs int
	Rule        solver.Rule
	Start, Goal notation.Layout
}

// LeastPegs returns how many pegs the task itself calls for.
func (t Task) LeastPegs() int { return max(t.Pegs, t.Start.Pegs, t.Goal.Pegs, solver.MinPegs) }

// Puzzle fills in the task with a number of disks and at least so many pegs.
// Unless the task says otherwise, the tower goes from the first peg to the last.
func (t Task) Puzzle(disks, pegs int) solver.Puzzle {
	pegs = max(pegs, t.LeastPegs())
	t.Start.Pegs, t.Goal.Pegs = cmp.Or(t.Start.Pegs, 1), cmp.Or(t.Goal.Pegs, pegs)
	return solver.Puzzle{Pegs: pegs, Rule: t.Rule, Start: t.Start.Position(disks), Goal: t.Goal.Position(disks)}
}

// A Verdict is what a list comes to.
type Verdict struct {
	Outcome Outcome
	Number  int // the line if Unreadable, the move if Illegal, else how many moves there are
	Reading *notation.Reading
	Other   *Verdict // a legal reading that comes to something else

	Puzzle   solver.Puzzle
	Position solver.Position   // after the last legal move
	Fault    *solver.MoveError // if Illegal
	Row      int               // of the list, where an Illegal or Unreadable reading stops

	// Advice, left out where the solver cannot give it.
	Best      *solver.Solution // from the start
	Remaining *solver.Solution // if Unfinished
	Waste     *Waste
}

// A Waste is the first move that leaves every shortest way.
type Waste struct {
	Number       int
	Made, Better solver.Move
}

// Judge returns the verdict of the reading that makes most sense of the list.
func Judge(list *notation.List, task Task) Verdict {
	var verdicts []Verdict
	pegs := task.LeastPegs()
	for _, r := range list.Readings(pegs) {
		if v := task.replay(r, pegs); !r.Guess || v.Outcome == Solved {
			verdicts = append(verdicts, v)
		}
	}
	// A further peg is a slip of the pen, unless the list is a solution with it.
	if task.Pegs == 0 && slices.ContainsFunc(verdicts, func(v Verdict) bool { return v.Outcome == Unreadable }) {
		for _, r := range list.Readings(solver.MaxPegs) {
			if r.Pegs > pegs && !r.Guess {
				if v := task.replay(r, r.Pegs); v.Outcome == Solved {
					verdicts = append(verdicts, v)
				}
			}
		}
	}
	slices.SortStableFunc(verdicts, func(a, b Verdict) int {
		if max(a.Outcome, b.Outcome) <= Illegal {
			return b.Row - a.Row
		}
		if a.Outcome == Unfinished && b.Outcome == Unfinished {
			return b.Number - a.Number
		}
		return int(b.Outcome) - int(a.Outcome)
	})
	best := verdicts[0]
	best.advise(task)
	for _, v := range verdicts[1:] {
		if v.Outcome >= Unfinished && best.Other == nil {
			if v.advise(task); v.Outcome != best.Outcome || v.Number != best.Number {
				best.Other = &v
			}
		}
	}
	return best
}

// replay plays a reading through. Without a number of disks it begins with as
// many as there can be, and afterwards keeps those that the list has touched.
func (t Task) replay(r *notation.Reading, pegs int) Verdict {
	if r.Err != nil {
		return Verdict{Outcome: Unreadable, Number: r.Err.Line, Reading: r, Row: r.Err.Row}
	}
	v := Verdict{Outcome: Unfinished, Reading: r, Puzzle: t.Puzzle(cmp.Or(t.Disks, notation.MaxDisks), pegs)}
	v.Position = slices.Clone(v.Puzzle.Start)
	touched := max(r.Disks, 1)
	for row, m := range r.Moves() {
		v.Number++
		disk, err := v.Puzzle.Play(v.Position, notation.Locate(v.Position, m))
		if fault, ok := errors.AsType[*solver.MoveError](err); ok {
			v.Outcome, v.Fault, v.Row = Illegal, fault, row
			touched = max(touched, fault.Top)
			break
		}
		touched = max(touched, disk)
	}
	if t.Disks == 0 {
		v.Puzzle.Start, v.Puzzle.Goal, v.Position = v.Puzzle.Start[:touched], v.Puzzle.Goal[:touched], v.Position[:touched]
	}
	if v.Outcome == Unfinished && t.Goal.Pegs == 0 && v.Position.IsTower() && !slices.Equal(v.Position, v.Puzzle.Start) {
		v.Puzzle.Goal = v.Position
	}
	if v.Outcome == Unfinished && slices.Equal(v.Position, v.Puzzle.Goal) {
		v.Outcome = Solved
	}
	return v
}
