// Package puzzle is how features take a puzzle from a request: from its options or
// from a button, and then to its solution within the asker's budget.
package puzzle

import (
	"cmp"
	"errors"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/internal/notation"
	"hanoi/solver"
)

var (
	ruleOption = chat.Choice[solver.Rule]{
		Name:   "rule",
		About:  "option.rule",
		Values: []solver.Rule{solver.Classic, solver.Adjacent, solver.Cyclic},
	}
	startOption = chat.Text{Name: "start", About: "option.start"}
	goalOption  = chat.Text{Name: "goal", About: "option.goal"}
)

// Options are those that describe a puzzle, with one command's limits.
type Options struct {
	Disks   chat.Number
	MaxPegs int
	// AboutGoal describes the goal, if its default is not the last peg.
	AboutGoal lang.Key
}

// UpTo returns the options of a command that requires its number of disks.
func UpTo(maxDisks int) Options {
	return Options{
		Disks:   chat.Number{Name: "disks", About: "option.disks", Required: true, Min: 1, Max: maxDisks},
		MaxPegs: solver.MaxPegs,
	}
}

// Rules returns the options that say how disks may move, for a command that chooses the start and goal itself.
func (o Options) Rules() []chat.Option { return []chat.Option{o.pegs(), ruleOption} }

// Variants returns the options besides Disks, for a command's declaration.
func (o Options) Variants() []chat.Option {
	goal := goalOption
	goal.About = cmp.Or(o.AboutGoal, goal.About)
	return append(o.Rules(), startOption, goal)
}

// Declare returns Disks, the variants, and then a command's own options.
func (o Options) Declare(own ...chat.Option) []chat.Option {
	return slices.Concat([]chat.Option{o.Disks}, o.Variants(), own)
}

func (o Options) pegs() chat.Number {
	return chat.Number{Name: "pegs", About: "option.pegs", Min: solver.MinPegs, Max: o.MaxPegs}
}

// Task reads the options. A listed position supplies the disks, and one
// that reaches past peg C the pegs, unless those are given.
func (o Options) Task(r *chat.Request) (judge.Task, error) {
	task := judge.Task{Disks: o.Disks.Of(r), Pegs: o.pegs().Of(r), Rule: ruleOption.Of(r)}
	var err error
	task.Start, err = o.layout(r, startOption, task)
	if err != nil {
		return judge.Task{}, err
	}
	task.Disks = cmp.Or(task.Disks, len(task.Start.Listed))
	task.Goal, err = o.layout(r, goalOption, task)
	if err != nil {
		return judge.Task{}, err
	}
	task.Disks = cmp.Or(task.Disks, len(task.Goal.Listed))
	return task, nil
}

// layout reads a position, which must agree with what is known of the task so far.
func (o Options) layout(r *chat.Request, option chat.Text, known judge.Task) (notation.Layout, error) {
	text, given := option.Of(r)
	if !given {
		return notation.Layout{}, nil
	}
	name := lang.Text(option.Name)
	mostListed := min(o.Disks.Max, notation.MaxDisks)
	layout, err := notation.ReadPosition(text)
	if flawed, ok := errors.AsType[*notation.PositionError](err); ok {
		return layout, refuseFlaw(name, flawed, min(cmp.Or(known.Disks, mostListed), mostListed))
	}
	if layout.Listed == nil {
		return layout, checkPegs(name, layout, cmp.Or(known.Pegs, known.LeastPegs()))
	}

	// Empty pegs at the end may be a stray bar, so they count only where they fit.
	mostPegs := cmp.Or(known.Pegs, o.MaxPegs)
	occupied := int(slices.Max(layout.Listed)) + 1
	layout.Pegs = max(occupied, min(layout.Pegs, mostPegs))
	if err := checkPegs(name, layout, mostPegs); err != nil {
		return layout, err
	}
	listed := len(layout.Listed)
	switch disks := cmp.Or(known.Disks, listed); {
	case disks > mostListed:
		return layout, chat.Refuse("bad.listedDisks", name, lang.Int(mostListed))
	case listed < disks:
		return layout, chat.Refuse("bad.missingDisk", name, lang.Int(listed+1))
	case listed > disks:
		return layout, chat.Refuse("bad.noSuchDisk", name, lang.Int(disks+1), lang.Int(disks))
	default:
		return layout, nil
	}
}

func checkPegs(option lang.Arg, layout notation.Layout, pegs int) error {
	if layout.Pegs <= pegs {
		return nil
	}
	lastPeg := solver.Peg(pegs - 1)
	return chat.Refuse("bad.pegs", option, lang.Int(layout.Pegs), lang.Int(pegs), lang.Text(lastPeg.String()))
}

func refuseFlaw(option lang.Arg, e *notation.PositionError, largestDisk int) error {
	disk := lang.Int(e.Disk)
	switch e.Flaw {
	case notation.NoSuchDisk:
		return chat.Refuse("bad.noSuchDisk", option, disk, lang.Int(largestDisk))
	case notation.Repeated:
		return chat.Refuse("bad.repeated", option, disk)
	case notation.Misplaced:
		return chat.Refuse("bad.misplaced", option, disk)
	case notation.Missing:
		return chat.Refuse("bad.missingDisk", option, disk)
	default:
		return chat.Refuse("bad.position", option)
	}
}
