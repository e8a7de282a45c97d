package check

import (
	"context"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/lists"
	"hanoi/internal/command/internal/puzzle"
	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/internal/notation"
	"hanoi/internal/view"
	"hanoi/solver"
)

// form is the payload of the box to paste into. It carries the task as a whole puzzle, and which parts of that were given.
type form struct {
	Puzzle                        solver.Puzzle
	GaveDisks, GavePegs, GaveGoal bool
}

func (f *form) fields() []chat.Field {
	return []chat.Field{puzzle.Field(&f.Puzzle), chat.Bits(&f.GaveDisks, &f.GavePegs, &f.GaveGoal)}
}

var (
	formAction        = chat.Action[form]{Name: "check", Fields: (*form).fields}
	privateFormAction = chat.Action[form]{Name: "checkmine", Fields: (*form).fields, Answer: chat.Private}
)

func openForm(r *chat.Request, task judge.Task) chat.Reply {
	payload := form{
		Puzzle:    task.Puzzle(max(task.Disks, 1)),
		GaveDisks: task.Disks != 0,
		GavePegs:  task.Pegs != 0,
		GaveGoal:  task.HasGoal(),
	}
	action := formAction
	if r.Frontend.AlwaysPrivate {
		action = privateFormAction
	}
	reply := lists.Form(r, action.ID(payload), "check.formTitle")
	carry := func(option chat.Text, label lang.Key) {
		if value, given := option.Of(r); given {
			reply.Form.Options = append(reply.Form.Options, chat.FormOption{Option: option, Label: r.Lang.Say(label), Value: value})
		}
	}
	carry(formatOption, "check.formFormat")
	carry(namesOption, "check.formNames")
	return reply
}

func (f *feature) submitForm(ctx context.Context, r *chat.Request, payload form) (chat.Reply, error) {
	list, err := lists.Submitted(r)
	if err != nil {
		return chat.Reply{}, err
	}
	task, err := withWording(r, payload.task())
	if err != nil {
		return chat.Reply{}, err
	}
	return f.checkOne(ctx, r, list, task, view.OptionsElsewhere)
}

// task leaves open what was not given, and what the puzzle does not settle either.
func (f *form) task() judge.Task {
	task := judge.TaskOf(f.Puzzle)
	if !f.GaveGoal {
		task.Goal = notation.Layout{}
	}
	if !f.GaveDisks && f.Puzzle.IsUsual() && !task.IsOfTowers() { // the rule has a start and a goal of its own, at every size
		task = judge.Task{Rule: task.Rule}
	}
	if !f.GaveDisks && task.IsOfTowers() {
		task.Disks = 0
	}
	if !f.GavePegs && f.Puzzle.Pegs == solver.MinPegs {
		task.Pegs = 0
	}
	return task
}
