package view

import (
	"fmt"

	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/solver"
)

// pegsOf returns the peg that has each role in a call.
func pegsOf(call solver.Call) [3]solver.Peg {
	return [...]solver.Peg{judge.Source: call.From, judge.Target: call.To, judge.Spare: thirdPeg(call.From, call.To)}
}

func thirdPeg(a, b solver.Peg) solver.Peg { return 0 + 1 + 2 - a - b }

// Call writes a call of hanoi(n, source, target, spare), as in hanoi(2, A, B, C).
func Call(call solver.Call) string {
	pegs := pegsOf(call)
	return fmt.Sprintf("hanoi(%d, %v, %v, %v)", call.Disks, pegs[0], pegs[1], pegs[2])
}

// namedCall writes a call for someone who has a function of their own, as in hanoi(n=2, source=A, target=B, spare=C).
func namedCall(call solver.Call) lang.Arg {
	return lang.Text(fmt.Sprintf("hanoi(n=%d, %v)", call.Disks, Roles(call)))
}

// Roles names a call's pegs, as in "source=A, target=B, spare=C".
func Roles(call solver.Call) lang.Arg {
	pegs := pegsOf(call)
	return passing(pegs[:]...)
}
