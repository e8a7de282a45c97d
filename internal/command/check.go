package command

import (
	"errors"
	"io"
	"io/fs"
	"strconv"
	"strings"

	"hanoi/internal/judge"
	"hanoi/internal/notation"
	"hanoi/solver"
)

func (c *call) check() (Reply, error) {
	task, err := c.task(notation.MaxDisks, solver.MaxPegs)
	moves, typed := c.Options["moves"]
	_, attached := c.Options["file"]
	switch {
	case err != nil:
		return Reply{}, err
	case typed && attached:
		return Reply{}, c.refuse("check.both")
	case typed:
		return c.checkList(strings.NewReader(moves), task)
	case c.Open != nil:
		return c.checkFile(task)
	case attached:
		return Reply{}, c.refuse("check.fetch")
	default:
		return c.checkForm(task)
	}
}

func (c *call) checkFile(task judge.Task) (Reply, error) {
	tooLarge := c.refuse("check.fileSize", strconv.Itoa(MaxUpload>>20))
	if c.Size > MaxUpload {
		return Reply{}, tooLarge
	}
	if units := c.Size >> 19; units > 0 {
		if err := c.heavy(units); err != nil {
			return Reply{}, err
		}
	}
	file, err := c.Open()
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return Reply{}, c.refuse("check.open", e.Path, e.Err.Error())
	} else if err != nil {
		return Reply{}, c.refuse("check.fetch")
	}
	defer file.Close()
	if c.Way != Discord {
		return c.checkList(file, task)
	}
	capped := &io.LimitedReader{R: file, N: MaxUpload + 1}
	reply, err := c.checkList(capped, task)
	if capped.N == 0 {
		return Reply{}, tooLarge
	}
	return reply, err
}

// A form's ID carries a whole puzzle and, in these bits, which of it was given.
const (
	gaveDisks = 1 << iota
	gavePegs
	gaveGoal
)

func (c *call) checkForm(task judge.Task) (Reply, error) {
	given := 0
	for bit, value := range map[int]int{gaveDisks: task.Disks, gavePegs: task.Pegs, gaveGoal: task.Goal.Pegs} {
		if value != 0 {
			given |= bit
		}
	}
	id := writeID("check", pack(task.Puzzle(max(task.Disks, 1), 0)), base36(given))
	if len(id) > maxID {
		return Reply{}, c.refuse("bad.missing", "check", "moves", "check moves:ab ac bc")
	}
	return Reply{Form: &Form{ID: id, Title: c.say("check.formTitle"), Label: c.say("check.formLabel"), Long: true}}, nil
}

func (c *call) submitCheck(n numbers) (Reply, error) {
	p, given := n.puzzle(), n.int(1)
	layout := func(pos solver.Position) notation.Layout {
		if pos.IsTower() {
			return notation.Layout{Pegs: int(pos[0]) + 1}
		}
		given |= gaveDisks
		return notation.Layout{Pegs: p.Pegs, Listed: pos}
	}
	task := judge.Task{Rule: p.Rule, Start: layout(p.Start)}
	if given&gaveGoal != 0 {
		task.Goal = layout(p.Goal)
	}
	if given&gaveDisks != 0 {
		task.Disks = p.Disks()
	}
	if given&gavePegs != 0 || p.Pegs > solver.MinPegs {
		task.Pegs = p.Pegs
	}
	return c.checkList(strings.NewReader(c.Typed), task)
}

func (c *call) checkList(text io.Reader, task judge.Task) (Reply, error) {
	pegs := task.LeastPegs()
	list, err := notation.Read(text, task.Pegs)
	if e, ok := errors.AsType[*notation.ListError](err); ok {
		return c.unreadable(e, pegs), nil
	} else if err != nil {
		return Reply{}, c.refuse("check.fetch")
	}
	var v judge.Verdict
	work := func() { v = judge.Judge(list, task) }
	if pegs == solver.MinPegs {
		work()
	} else if err := c.metered(work); err != nil {
		return Reply{}, err
	}
	if v.Outcome == judge.Unreadable {
		if task.Pegs != 0 {
			v.Reading.Err.Pegs = 0
		}
		return c.unreadable(v.Reading.Err, pegs), nil
	}
	reply := Reply{Text: lines(c.verdict(v), c.findings(v), c.howRead(v))}
	if v.Outcome < judge.Solved {
		reply.Status = 1
	}
	return reply, nil
}

func (c *call) unreadable(e *notation.ListError, pegs int) Reply {
	return Reply{Text: c.say("check.unreadable", strconv.Itoa(e.Line), c.expected(e, pegs)), Private: true, Status: 2}
}
