package judge

import (
	"cmp"

	"hanoi/internal/movelist"
	"hanoi/internal/notation"
	"hanoi/solver"
)

// A Task is what is known of the puzzle. What is zero is taken from the list.
type Task struct {
	Disks, Pegs int
	Rule        solver.Rule
	Start, Goal notation.Layout
	Strict      bool // see [movelist.Hints]
}

// TowerOn returns the layout of a whole tower.
func TowerOn(peg solver.Peg) notation.Layout { return notation.Layout{Pegs: int(peg) + 1} }

// TaskOf returns the task that leaves nothing of a puzzle open.
func TaskOf(p solver.Puzzle) Task {
	return Task{Disks: p.Disks(), Pegs: p.Pegs, Rule: p.Rule, Start: layoutOf(p.Start, p.Pegs), Goal: layoutOf(p.Goal, p.Pegs)}
}

func layoutOf(pos solver.Position, pegs int) notation.Layout {
	if pos.IsTower() {
		return TowerOn(pos[0])
	}
	return notation.Layout{Pegs: pegs, Listed: pos}
}

// HasStart reports whether the task says where the disks begin.
func (t Task) HasStart() bool { return t.Start.Pegs != 0 }

// HasGoal reports whether the task says where the disks must end.
func (t Task) HasGoal() bool { return t.Goal.Pegs != 0 }

// LeastPegs returns how many pegs the task itself calls for.
func (t Task) LeastPegs() int { return max(t.Pegs, t.Start.Pegs, t.Goal.Pegs, solver.MinPegs) }

// Puzzle fills in the task with a number of disks.
// Unless the task says otherwise, the tower goes from the first peg to the last.
func (t Task) Puzzle(disks int) solver.Puzzle {
	pegs := t.LeastPegs()
	t.Start.Pegs = cmp.Or(t.Start.Pegs, 1)
	t.Goal.Pegs = cmp.Or(t.Goal.Pegs, pegs)
	return solver.Puzzle{Pegs: pegs, Rule: t.Rule, Start: t.Start.Position(disks), Goal: t.Goal.Position(disks)}
}

// Hints returns what a reader should know of the task.
func (t Task) Hints() movelist.Hints {
	p := t.Puzzle(max(t.Disks, 1))
	return movelist.Hints{Pegs: p.Pegs, Start: p.Start[0], Goal: p.Goal[0], Strict: t.Strict}
}
