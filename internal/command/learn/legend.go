package learn

import (
	"hanoi/internal/chat"
	"hanoi/internal/lang"
	"hanoi/internal/view"
	"hanoi/solver"
)

// The lesson on the tower of 64 disks.

func beginLegend(r *chat.Request) (page, error) {
	const disks = 64
	solution, err := solver.New(disks).Solve()
	if err != nil {
		return page{}, err
	}
	l := r.Lang
	moves := solution.Len()
	text := l.Say("learn.legend", lang.Text(moves.String()), lang.Text(view.Duration(l, moves)))
	return reading(text), nil
}
