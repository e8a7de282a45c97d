package judge

import (
	"iter"
	"slices"

	"hanoi/internal/movelist"
	"hanoi/internal/notation"
)

// contradiction returns the problem of the first rival that is neither the same list again nor a run for another number of disks, or nil.
func (t *trial) contradiction(rivals []movelist.Rival, task Task) *movelist.Error {
	anySize := task
	anySize.Disks = 0
	anySize.Goal = notation.Layout{}
	solvesAnotherSize := func(r *movelist.Reading) bool {
		run := anySize.replay(r)
		return run.Outcome == Solved && run.Puzzle.Disks() != t.Puzzle.Disks()
	}
	for _, rival := range rivals {
		isAnotherRun := rival.MayBeARun && task.IsOfTowers() && slices.ContainsFunc(rival.Readings, solvesAnotherSize)
		if !isAnotherRun && !slices.ContainsFunc(rival.Readings, t.hasMovesOf) {
			return rival.Problem
		}
	}
	return nil
}

func (t *trial) hasMovesOf(other *movelist.Reading) bool {
	if other.Len != t.reading.Len {
		return false
	}
	next, stop := iter.Pull(other.Moves)
	defer stop()
	for m := range t.reading.Moves {
		twin, _ := next()
		if !isSameMove(m.Move, twin.Move) && !isSameMove(twin.Move, m.Move) {
			return false
		}
	}
	return true
}
