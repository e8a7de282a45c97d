package command

import (
	"cmp"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"hanoi/internal/notation"
	"hanoi/solver"
)

func (c *call) step() (Reply, error) {
	p, s, err := c.solved()
	if err != nil {
		return Reply{}, err
	}
	return c.stepAt(p, s, moveNumber(cmp.Or(c.Options["at"], "1"), s))
}

// pressSteps opens a stepper of the presser's own, and leaves the solution where it is.
func (c *call) pressSteps(n numbers) (Reply, error) {
	reply, err := c.turnTo(n.puzzle(), "1")
	reply.Update, reply.Private = false, true
	return reply, err
}

func (c *call) pressStep(n numbers) (Reply, error)  { return c.turnTo(n.puzzle(), n[1].String()) }
func (c *call) submitGoTo(n numbers) (Reply, error) { return c.turnTo(n.puzzle(), c.Typed) }

func (c *call) pressGoTo(n numbers) (Reply, error) {
	return Reply{Form: &Form{ID: writeID("goneto", n[0].Text(36)), Title: c.say("step.formTitle"), Label: c.say("step.formLabel")}}, nil
}

// turnTo moves a stepper on. Whoever presses someone else's gets a private copy.
func (c *call) turnTo(p solver.Puzzle, at string) (Reply, error) {
	s, err := c.solution(p)
	if err != nil {
		return Reply{}, err
	}
	reply, err := c.stepAt(p, s, moveNumber(at, s))
	reply.Update, reply.Private = !c.Foreign, c.Foreign
	return reply, err
}

var power = regexp.MustCompile(`^(\d{1,40}) *(\^|\*\*|e) *(\d{1,3})(?: *([+-]) *(\d{1,40}))?$`)

// moveNumber reads "12", "1,000", "10^18", "1e18", "2^63+1" or "last". It returns 0 for anything else.
func moveNumber(text string, s *solver.Solution) *big.Int {
	number := func(digits string) *big.Int {
		if n, ok := new(big.Int).SetString(digits[:min(len(digits), maxID)], 10); ok && len(digits) <= maxID {
			return n
		}
		return new(big.Int)
	}
	// Superscripts are left alone, since folding them would turn 10¹⁸ into 1018.
	if text = strings.ToLower(strings.TrimSpace(text)); !strings.ContainsAny(text, "⁰¹²³⁴⁵⁶⁷⁸⁹") {
		text = ungroup(text)
	}
	m := power.FindStringSubmatch(text)
	switch {
	case text == "last":
		return s.Len()
	case m == nil:
		return number(text)
	}
	n := number(m[1])
	if m[2] == "e" {
		n.Mul(n, new(big.Int).Exp(big.NewInt(10), number(m[3]), nil))
	} else {
		n.Exp(n, number(m[3]), nil)
	}
	return n.Add(n, number(m[4]+m[5]))
}

func (c *call) stepAt(p solver.Puzzle, s *solver.Solution, k *big.Int) (Reply, error) {
	last := s.Len()
	step, err := s.Step(k)
	if last.Sign() == 0 {
		return Reply{}, c.refuse("bad.noMoves")
	} else if err != nil {
		return Reply{}, c.refuse("bad.at", last.String())
	}
	footer := c.say("step.footer", k.String(), last.String(), c.describe(p))
	if !s.Proven() {
		footer += " " + c.say("step.bestKnown")
	}
	one, packed := big.NewInt(1), pack(p)
	to := func(slot int, key string, target *big.Int) Button {
		b := c.button(key, "step", packed, target.Text(36), base36(slot))
		b.Disabled = target.Cmp(k) == 0 || target.Sign() == 0 || target.Cmp(last) > 0
		return b
	}
	next := to(2, "button.next", new(big.Int).Add(k, one))
	next.Tone = Inviting
	return Reply{
		Text: lines(codeBlock(notation.StepLine(k, step.Move)), c.drawing(step.After, p.Pegs), c.callStack(step.Calls), footer),
		Rows: [][]Button{
			{to(0, "button.first", one), to(1, "button.back", new(big.Int).Sub(k, one)), next},
			{to(3, "button.last", last), c.button("button.goTo", "goto", packed)},
		},
	}, nil
}

// callStack says what each call is busy with. A deep stack shows its two ends.
func (c *call) callStack(calls []solver.Call) string {
	const outer, inner = 3, 5
	var rows []string
	for i, frame := range calls {
		if hidden := len(calls) - outer - inner; hidden > 1 && i >= outer && i < outer+hidden {
			if i == outer {
				rows = append(rows, c.say("step.more", strconv.Itoa(hidden)))
			}
			continue
		}
		key := "step.moving"
		if i+1 < len(calls) && calls[i+1].From == frame.From {
			key = "step.clearing"
		} else if i+1 < len(calls) {
			key = "step.covering"
		}
		rows = append(rows, fmt.Sprintf("hanoi(%d, %v→%v) %s", frame.Disks, frame.From, frame.To, c.say(key, strconv.Itoa(frame.Disks))))
	}
	if rows == nil {
		return ""
	}
	return lines(c.say("step.why"), codeBlock(lines(rows...)))
}
