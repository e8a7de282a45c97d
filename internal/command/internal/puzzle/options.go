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
	"hanoi/internal/view"
	"hanoi/solver"
)

var (
	ruleOption = chat.Choice[solver.Rule]{
		Name:   "rule",
		About:  "option.rule",
		Values: solver.Rules(),
		Label:  func(rule solver.Rule) lang.Key { return view.Words(rule).Name },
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
	// TakesAnyGoal lets the goal be "any", which leaves its peg to [Options.Solve].
	TakesAnyGoal bool
	// OnlyCounts lets [Options.Solve] give any of the shortest solutions.
	OnlyCounts bool
}

// UpTo returns the options of a command that requires its number of disks.
func UpTo(maxDisks int) Options {
	return Options{
		Disks:   chat.Number{Name: "disks", About: "option.disks", Required: true, Min: 1, Max: maxDisks},
		MaxPegs: solver.MaxPegs,
	}
}

// ToSolve is [UpTo] for a command that shows or counts a solution.
func ToSolve(maxDisks int) Options {
	o := UpTo(maxDisks)
	o.AboutGoal = "option.anyGoal"
	o.TakesAnyGoal = true
	return o
}

// ToCount is [ToSolve] for a command that shows no move.
func ToCount(maxDisks int) Options {
	o := ToSolve(maxDisks)
	o.OnlyCounts = true
	return o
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
	if fewest, most := task.Rule.Pegs(); task.Pegs != 0 && (task.Pegs < fewest || task.Pegs > most) {
		name := view.Words(task.Rule).InFull(r.Lang)
		return judge.Task{}, chat.Refuse("bad.rulePegs", lang.Text(name), lang.Int(most))
	}
	if err := o.readLayout(r, startOption, &task, &task.Start); err != nil {
		return judge.Task{}, err
	}
	if o.TakesAnyGoal && isGoalAny(r) {
		return task, nil
	}
	if err := o.readLayout(r, goalOption, &task, &task.Goal); err != nil {
		return judge.Task{}, err
	}
	return task, nil
}

// readLayout reads a task's start or goal, which must agree with what is known of the task so far.
func (o Options) readLayout(r *chat.Request, option chat.Text, task *judge.Task, into *notation.Layout) error {
	text, given := option.Of(r)
	if !given {
		return nil
	}
	return o.readText(r.Lang, lang.Text(option.Name), text, task, into)
}

// Board reads what an option gives as one of a puzzle's positions.
func (o Options) Board(l *lang.Language, option chat.Text, text string, p solver.Puzzle) (solver.Board, error) {
	name := lang.Text(option.Name)
	task := judge.TaskOf(p)
	if err := o.readText(l, name, text, &task, &task.Start); err != nil {
		return nil, err
	}
	if p.Rule.HasColours() && task.Start.Colours == nil {
		return nil, chat.Refuse("bad.noColours", name)
	}
	return task.Puzzle(p.Disks()).StartBoard(), nil
}

func (o Options) readText(l *lang.Language, name lang.Arg, text string, task *judge.Task, into *notation.Layout) error {
	layout, err := notation.ReadPosition(text, task.Rule)
	if flawed, ok := errors.AsType[*notation.PositionError](err); ok {
		mostListed := o.mostListed(task.Rule)
		return refuseFlaw(name, flawed, task.Rule, min(cmp.Or(task.Disks, mostListed), mostListed))
	}
	if layout.IsTower() {
		pegs := task.LeastPegs()
		*into = layout
		return checkPegs(name, layout, task.Rule, pegs)
	}

	// Empty pegs at the end may be a stray bar, so they count only where they fit.
	_, mostOfRule := task.Rule.Pegs()
	mostPegs := cmp.Or(task.Pegs, min(o.MaxPegs, mostOfRule))
	occupied := int(slices.Max(layout.Listed)) + 1
	layout.Pegs = max(occupied, min(layout.Pegs, mostPegs))
	if err := checkPegs(name, layout, task.Rule, mostPegs); err != nil {
		return err
	}
	*into = layout
	listed := len(layout.Listed) / task.Rule.DisksPerSize()
	task.Disks = cmp.Or(task.Disks, listed)
	return o.checkListed(l, name, listed, *task)
}

// mostListed returns the largest disk in a listed position.
func (o Options) mostListed(rule solver.Rule) int {
	return min(o.Disks.Max, notation.MaxDisks/rule.DisksPerSize())
}

// checkListed looks at a task that has just been given a listed position of so many sizes.
func (o Options) checkListed(l *lang.Language, option lang.Arg, listed int, task judge.Task) error {
	words := view.Words(task.Rule)
	switch most := o.mostListed(task.Rule); {
	case task.Disks > most:
		return chat.Refuse("bad.listedDisks", option, lang.Text(words.Size(l, most)))
	case listed < task.Disks:
		return chat.Refuse("bad.missingDisk", option, lang.Int(listed+1))
	case listed > task.Disks:
		return chat.Refuse("bad.noSuchDisk", option, lang.Int(task.Disks+1), lang.Int(task.Disks))
	case errors.Is(task.Puzzle(listed).Validate(), solver.ErrColours):
		return chat.Refuse(words.Colours(), option)
	default:
		return nil
	}
}

func checkPegs(option lang.Arg, layout notation.Layout, rule solver.Rule, pegs int) error {
	if layout.Pegs <= pegs {
		return nil
	}
	lastPeg := lang.Text(solver.Peg(pegs - 1).String())
	if fewest, most := rule.Pegs(); fewest == most {
		return chat.Refuse("bad.pegsOfRule", option, lang.Int(layout.Pegs), lang.Int(pegs), lastPeg)
	}
	return chat.Refuse("bad.pegs", option, lang.Int(layout.Pegs), lang.Int(pegs), lastPeg)
}

func refuseFlaw(option lang.Arg, e *notation.PositionError, rule solver.Rule, largestDisk int) error {
	disk := lang.Int(e.Disk)
	switch {
	case e.Flaw == notation.NoSuchDisk:
		return chat.Refuse("bad.noSuchDisk", option, disk, lang.Int(largestDisk))
	case e.Flaw == notation.Misplaced:
		return chat.Refuse("bad.misplaced", option, disk)
	case e.Flaw == notation.Miscoloured || rule.HasPairs(): // the sentences below are about one disk of each size
		return chat.Refuse(view.Words(rule).Colours(), option)
	case e.Flaw == notation.Repeated:
		return chat.Refuse("bad.repeated", option, disk)
	case e.Flaw == notation.Missing:
		return chat.Refuse("bad.missingDisk", option, disk)
	default:
		return chat.Refuse("bad.position", option)
	}
}
