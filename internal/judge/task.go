package judge

import (
	"hanoi/internal/movelist"
	"hanoi/internal/notation"
	"hanoi/solver"
)

// A Task is what is known of the puzzle. What is zero is taken from the list.
type Task struct {
	Disks, Pegs int
	Rule        solver.Rule
	Start, Goal notation.Layout

	// These say how the list is written. See [movelist.Hints].
	IsOneOutput bool
	Strict      bool
	Format      *movelist.Format
	Names       movelist.Names
}

// TaskOf returns the task that leaves nothing of a puzzle open.
func TaskOf(p solver.Puzzle) Task {
	task := Task{Disks: p.Disks(), Pegs: p.Pegs, Rule: p.Rule}
	task.Start, task.Goal = notation.Layouts(p)
	return task
}

// HasStart reports whether the task says where the disks begin.
func (t Task) HasStart() bool { return t.Start.Pegs != 0 }

// HasGoal reports whether the task says where the disks must end.
func (t Task) HasGoal() bool { return t.Goal.Pegs != 0 }

// IsOfTowers reports whether neither the start nor the goal is listed, so that the task fits any number of disks.
func (t Task) IsOfTowers() bool { return t.Start.IsTower() && t.Goal.IsTower() }

// LeastPegs returns how many pegs the task itself calls for.
func (t Task) LeastPegs() int {
	fewest, _ := t.Rule.Pegs()
	return max(t.Pegs, t.Start.Pegs, t.Goal.Pegs, fewest)
}

// leavesPegsOpen reports whether a list may have more pegs than the rule's usual ones. It may only if nothing is being graded.
func (t Task) leavesPegsOpen() bool { return t.Pegs == 0 && t.Disks == 0 && !t.HasGoal() }

// Puzzle fills in the task with a number of disks. Unless the task says otherwise, it has the rule's usual start and goal.
func (t Task) Puzzle(disks int) solver.Puzzle {
	p := t.Rule.Puzzle(disks, t.LeastPegs())
	if t.HasStart() {
		p.Start = t.Start.Position(disks)
		p.StartColours = t.Start.ColoursOr(p.StartColours)
	}
	if t.HasGoal() {
		p.Goal = t.Goal.Position(disks)
		p.GoalColours = t.Goal.ColoursOr(p.GoalColours)
	}
	return p
}

// Hints returns what a reader should know of the task.
func (t Task) Hints() movelist.Hints {
	p := t.Puzzle(max(t.Disks, 1))
	return movelist.Hints{
		Disks:       t.Disks,
		Pegs:        p.Pegs,
		Start:       p.Start[0],
		Goal:        p.Goal[0],
		NeedsOrder:  t.HasGoal() || !t.IsOfTowers(),
		HasColours:  t.Rule.HasColours(),
		IsOneOutput: t.IsOneOutput,
		Strict:      t.Strict,
		Format:      t.Format,
		Names:       t.Names,
	}
}
