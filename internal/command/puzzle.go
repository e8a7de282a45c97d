package command

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"hanoi/internal/judge"
	"hanoi/internal/notation"
	"hanoi/solver"
)

var ruleNames = []string{solver.Classic.String(), solver.Adjacent.String(), solver.Cyclic.String()}

// task reads the puzzle options. A listed position supplies the disks, and one
// that reaches past peg C the pegs, unless those are given.
func (c *call) task(mostDisks, mostPegs int) (judge.Task, error) {
	t := judge.Task{Disks: c.number("disks"), Pegs: c.number("pegs"), Rule: solver.Rule(max(0, slices.Index(ruleNames, c.Options["rule"])))}
	var err error
	if t.Start, err = c.layout("start", &t, mostDisks, mostPegs); err == nil {
		t.Goal, err = c.layout("goal", &t, mostDisks, mostPegs)
	}
	return t, err
}

func (c *call) layout(name string, t *judge.Task, mostDisks, mostPegs int) (notation.Layout, error) {
	text, given := c.Options[name]
	if !given {
		return notation.Layout{}, nil
	}
	layout, err := notation.ReadPosition(text)
	if e, ok := errors.AsType[*notation.PositionError](err); ok {
		if e.Flaw == notation.NoSuchDisk {
			return layout, c.refuse("bad.noSuchDisk", name, strconv.Itoa(e.Disk), strconv.Itoa(min(cmp.Or(t.Disks, mostDisks), notation.MaxDisks)))
		}
		key := map[notation.Flaw]string{
			notation.Shapeless: "bad.position", notation.Repeated: "bad.repeated", notation.Misplaced: "bad.misplaced", notation.Missing: "bad.missingDisk",
		}[e.Flaw]
		return layout, c.refuse(key, name, strconv.Itoa(e.Disk))
	}
	pegs := cmp.Or(t.Pegs, mostPegs)
	if layout.Listed == nil {
		pegs = cmp.Or(t.Pegs, max(t.Start.Pegs, solver.MinPegs))
	} else {
		// Empty pegs at the end may be a stray bar, so they count only where they fit.
		layout.Pegs = max(min(layout.Pegs, pegs), int(slices.Max(layout.Listed))+1)
		t.Disks = cmp.Or(t.Disks, len(layout.Listed))
	}
	switch n := len(layout.Listed); {
	case layout.Pegs > pegs:
		return layout, c.refuse("bad.pegs", name, strconv.Itoa(layout.Pegs), strconv.Itoa(pegs), solver.Peg(pegs-1).String())
	case n == 0:
	case t.Disks > min(mostDisks, notation.MaxDisks):
		return layout, c.refuse("bad.listedDisks", name, strconv.Itoa(min(mostDisks, notation.MaxDisks)))
	case n < t.Disks:
		return layout, c.refuse("bad.missingDisk", name, strconv.Itoa(n+1))
	case n > t.Disks:
		return layout, c.refuse("bad.noSuchDisk", name, strconv.Itoa(t.Disks+1), strconv.Itoa(t.Disks))
	}
	return layout, nil
}

// solved reads and solves the puzzle of a command that requires disks.
func (c *call) solved() (solver.Puzzle, *solver.Solution, error) {
	t, err := c.task(maxCountDisks, solver.MaxPegs)
	if err != nil {
		return solver.Puzzle{}, nil, err
	}
	p := t.Puzzle(t.Disks, 0)
	s, err := c.solution(p)
	return p, s, err
}

func (c *call) solution(p solver.Puzzle) (s *solver.Solution, err error) {
	if !p.NeedsSearch() {
		return p.Solve()
	}
	if most := solver.SearchDisks(p.Pegs); p.Disks() > most {
		return nil, c.refuse("bad.search", strconv.Itoa(most), strconv.Itoa(p.Pegs))
	}
	if refused := c.searching(p, func() { s, err = p.Solve() }); refused != nil {
		return nil, refused
	}
	return s, err
}

// searching does work that may search p's positions, within the budget if those are many.
func (c *call) searching(p solver.Puzzle, work func()) error {
	if p.Pegs > solver.MinPegs && p.Disks() > solver.SearchDisks(p.Pegs)-3 {
		return c.metered(work)
	}
	work()
	return nil
}
