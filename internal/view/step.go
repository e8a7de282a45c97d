package view

import (
	"math/big"

	"hanoi/internal/lang"
	"hanoi/solver"
)

// StepLine writes a move with its number. In English it is the line that the steps style has.
func StepLine(l *lang.Language, number *big.Int, m solver.Move) string {
	return l.Say("step.line", lang.Text(number.String()), lang.Int(m.Disk), lang.Text(m.From.String()), lang.Text(m.To.String()))
}

// Step shows the position after one move of a solution, and why that move comes then.
func Step(l *lang.Language, p solver.Puzzle, s *solver.Solution, number *big.Int, step solver.Step) string {
	footer := l.Say("step.footer", lang.Big(number), lang.Big(s.Len()), lang.Text(Puzzle(l, p)))
	if !s.Proven() {
		footer += " " + l.Say("step.bestKnown")
	}
	return Lines(
		Position(l, step.Board),
		callStack(l, step.Calls),
		footer,
	)
}

// callStack says what each call is busy with. A deep stack shows its two ends, so that it fits a phone.
func callStack(l *lang.Language, calls []solver.Call) string {
	const (
		outerShown = 2
		innerShown = 3
	)
	if len(calls) == 0 {
		return ""
	}
	hidden := len(calls) - outerShown - innerShown
	var rows []string
	indent := ""
	for i, call := range calls {
		isHidden := hidden > 1 && i >= outerShown && i < outerShown+hidden
		switch {
		case !isHidden:
			rows = append(rows, indent+Call(call), indent+" "+l.Say(activity(calls, i), lang.Int(call.Disks)))
			indent += " "
		case i == outerShown:
			rows = append(rows, indent+l.Say("step.more", lang.Int(hidden)))
		}
	}
	return Lines(l.Say("step.why"), CodeBlock(Lines(rows...)))
}

// activity names which of the recursion's three lines a call is at.
func activity(calls []solver.Call, i int) lang.Key {
	switch {
	case i == len(calls)-1:
		return "step.moving"
	case calls[i+1].From == calls[i].From:
		return "step.clearing"
	default:
		return "step.covering"
	}
}
