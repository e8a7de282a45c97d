package learn

import (
	"hanoi/internal/lang"
	"hanoi/internal/view"
	"hanoi/solver"
)

// The lesson on the tower of 64 disks.

func beginLegend(l *lang.Language) page {
	const disks = 64
	solution, _ := solver.New(disks).Solve() // a tower always has one
	moves := solution.Len()
	return reading(l.Say("learn.legend", lang.Big(moves), lang.Text(view.Duration(l, moves))))
}
