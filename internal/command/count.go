package command

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"hanoi/solver"
)

func (c *call) count() (Reply, error) {
	if disks := c.number("disks"); disks > maxCountDisks/10 {
		if err := c.heavy(1 + 3*disks/maxCountDisks); err != nil {
			return Reply{}, err
		}
	}
	p, s, err := c.solved()
	if err != nil {
		return Reply{}, err
	}
	digits := s.Len().String()
	remarks := lines(c.formula(p, s), c.say("count.time", c.duration(digits)))
	if c.Way == Shell {
		if !s.Proven() {
			remarks = lines(c.headline(p, s, digits), remarks)
		}
		return Reply{Text: remarks, Output: output([]byte(digits + "\n"))}, nil
	}
	if text := lines(c.headline(p, s, digits), remarks); fits(text) || c.Way == Console {
		return Reply{Text: text}, nil
	}
	rough, length := lines(c.headline(p, s, c.say("count.about", scientific(magnitude(digits)))), remarks), strconv.Itoa(len(digits))
	return c.attach(Reply{Text: lines(rough, c.say("count.attached", length))},
		File{Name: fmt.Sprintf("hanoi-count-%d.txt", p.Disks()), Alt: c.say("count.alt"), Data: []byte(digits + "\n")},
		func(reason string) string { return lines(rough, c.say("count.digits", length)+" "+reason) }), nil
}

func (c *call) formula(p solver.Puzzle, s *solver.Solution) string {
	n, direct := p.Disks(), p.Allows(p.Start[0], p.Goal[0])
	switch {
	case s.Len().Sign() == 0:
		return ""
	case p.NeedsSearch():
		return c.say("count.bySearch")
	case !p.Towers():
		return c.say("count.byDisks")
	case p.Pegs > 3:
		text := c.say("count.frameStewart", "M(n, p) = min over k of 2·M(k, p) + M(n − k, p − 1)")
		if !s.Proven() {
			text = lines(text, c.say("count.unproven"))
		}
		return text
	case p.Rule == solver.Classic:
		return c.say("count.formula", fmt.Sprintf("2^%d − 1", n))
	case p.Rule == solver.Adjacent && direct:
		return c.say("count.formula", fmt.Sprintf("(3^%d − 1) / 2", n))
	case p.Rule == solver.Adjacent:
		return c.say("count.formula", fmt.Sprintf("3^%d − 1", n))
	case direct:
		return c.say("count.formula", fmt.Sprintf("((1+√3)^%d − (1−√3)^%[1]d) / (2√3) − 1", n+1))
	default:
		return c.say("count.formula", fmt.Sprintf("((1+√3)^%d − (1−√3)^%[1]d) / (4√3) − 1", n+2))
	}
}

// duration says how long a number of seconds is, to three figures.
func (c *call) duration(digits string) string {
	seconds := magnitude(digits)
	if seconds < math.Log10(120) {
		return c.say("time.seconds", digits)
	}
	for _, unit := range []struct {
		key            string
		seconds, below float64
	}{{"time.minutes", 60, 120}, {"time.hours", 3600, 48}, {"time.days", 86400, 730}} {
		if n := seconds - math.Log10(unit.seconds); n < math.Log10(unit.below) {
			return c.say("count.about", c.say(unit.key, threeFigures(n)))
		}
	}
	years := seconds - math.Log10(365.25*86400)
	text := threeFigures(years)
	for scale := range strings.SplitSeq(c.say("time.scales"), ",") {
		power, word, _ := strings.Cut(scale, "=")
		if zeros, _ := strconv.ParseFloat(power, 64); years >= zeros {
			text = threeFigures(years-zeros) + word
		}
	}
	if years >= 15 {
		text = scientific(years)
	}
	return c.say("count.about", c.say("time.years", text))
}

// magnitude returns the decimal logarithm of a number too large for a float.
func magnitude(digits string) float64 {
	head := digits[:min(len(digits), 15)]
	n, _ := strconv.ParseFloat(head, 64)
	return math.Log10(n) + float64(len(digits)-len(head))
}

func threeFigures(log float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(math.Pow(10, log), 'e', 2, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

func scientific(log float64) string {
	power, rest := math.Modf(log)
	return fmt.Sprintf("%s × 10^%.0f", threeFigures(rest), power)
}
