package command

import (
	"strconv"
	"strings"

	"hanoi/internal/judge"
	"hanoi/solver"
)

// Nothing of a checked list is quoted back: a verdict points at it by number.

// verdict is the first line. Scripts read its first word and its first number.
func (c *call) verdict(v judge.Verdict) string {
	number := strconv.Itoa(v.Number)
	switch {
	case v.Outcome == judge.Illegal:
		return c.say("check.illegal", number, strconv.Itoa(v.Reading.Line(v.Row)), arrow(v.Fault.Move), c.fault(v.Fault, v.Puzzle.Rule))
	case v.Outcome == judge.Unfinished:
		return c.say("check.unfinished", number)
	case v.Best == nil:
		return c.say("check.solvedOnly", number)
	case v.Outcome == judge.Optimal && v.Best.Proven():
		return c.say("check.optimal", number)
	case v.Outcome == judge.Optimal:
		return c.say("check.bestKnown", number)
	case v.Best.Proven():
		return c.say("check.solved", number, v.Best.Len().String())
	default:
		return c.say("check.solvedKnown", number, v.Best.Len().String())
	}
}

func (c *call) findings(v judge.Verdict) string {
	waste := ""
	if w := v.Waste; w != nil && w.Better.Disk == 0 {
		waste = c.say("check.wasteAfterEnd", strconv.Itoa(w.Number), arrow(w.Made))
	} else if w != nil {
		waste = c.say("check.waste", strconv.Itoa(w.Number), arrow(w.Made), arrow(w.Better))
	}
	switch {
	case v.Outcome == judge.Illegal:
		return lines(c.say("check.before"), c.drawing(v.Position, v.Puzzle.Pegs))
	case v.Outcome == judge.Unfinished && v.Remaining != nil:
		return lines(c.advice(v.Remaining), waste, c.drawing(v.Position, v.Puzzle.Pegs))
	case v.Outcome != judge.Optimal && waste == "":
		return c.say("check.noAdvice")
	default:
		return waste
	}
}

func (c *call) howRead(v judge.Verdict) string {
	var choices []string
	if v.Puzzle.Pegs == solver.MinPegs {
		choices = append(choices, c.say("puzzle.pegs", "3"))
	}
	if v.Reading.FromZero {
		choices = append(choices, c.say("check.fromZero"))
	}
	if v.Reading.Turned {
		choices = append(choices, c.say("check.turned"))
	}
	text := c.say("check.readAs", c.describe(v.Puzzle, choices...))
	if skipped := v.Reading.Skipped(); len(skipped) > 0 {
		const most = 10
		var numbers []string
		for _, line := range skipped[:min(most, len(skipped))] {
			numbers = append(numbers, strconv.Itoa(line))
		}
		if len(skipped) > most {
			numbers = append(numbers, "…")
		}
		text = lines(text, c.say("check.skipped", strings.Join(numbers, ", "), strconv.Itoa(len(skipped))))
	}
	if stated := v.Reading.Stated(); stated != 0 && stated != v.Reading.Len {
		text = lines(text, c.say("check.stated", strconv.Itoa(stated), strconv.Itoa(v.Reading.Len)))
	}
	if v.Other != nil {
		text = lines(text, c.say("check.other", c.verdict(*v.Other)))
	}
	return text
}
