package learn

import (
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/internal/view"
	"hanoi/solver"
)

// The lesson in which the learner fills in the function's pegs, and runs it.

// An edit is what one of the lesson's buttons does to the draft. Each of the first three puts a peg in the next blank.
type edit int

const (
	undoEdit edit = iota + edit(blank)
	runEdit
	clearEdit // of the first statement; those of the others follow
)

var editAction = action("edit", chat.OneNumber[edit])

// blankQuestions ask what belongs in each blank, in the words of the earlier lessons.
var blankQuestions = [len(draft{})]lang.Key{
	"build.asideFrom", "build.asideTo", "build.leftOver",
	"build.acrossFrom", "build.acrossTo",
	"build.onTopFrom", "build.onTopTo", "build.leftOver",
}

func beginBuilding(l *lang.Language) page { return draftAt(0).page(l) }

func pressEdit(t tap, e edit) (screen, error) {
	state, err := t.stateOf(buildLesson)
	if err != nil {
		return screen{}, err
	}
	d := draftAt(state)
	switch {
	case e < undoEdit:
		d = d.with(judge.Role(e))
	case e == undoEdit:
		d = d.undone()
	case e == runEdit && d.isFull():
		return buildLesson.show(t.Lang, d.run(t.Lang)), nil
	case e == runEdit:
		unready := d.page(t.Lang)
		unready.Text = view.Lines(unready.Text, t.Lang.Say("build.blanksLeft"))
		return buildLesson.show(t.Lang, unready), nil
	case int(e-clearEdit) < len(parts):
		d = d.without(parts[e-clearEdit])
	default:
		return screen{}, chat.ErrUnknownButton
	}
	return buildLesson.show(t.Lang, d.page(t.Lang)), nil
}

func (d draft) page(l *lang.Language) page {
	prompt := l.Say("build.ready")
	if !d.isFull() {
		prompt = l.Say("build.next", lang.Text(l.Say(blankQuestions[d.firstBlank()])))
	}
	return d.ask(l, view.Lines(l.Say("build.task"), d.listing(l).block(), prompt))
}

func (d draft) listing(l *lang.Language) listing {
	return python().withPegs(d.names()).withFunction(judge.RightFunction()).withComments(l)
}

// ask highlights no peg, since that would be the answer. It disables no button, since a quick learner is ahead of the screen.
func (d draft) ask(l *lang.Language, text string) page {
	var pegs, clears []chat.Button
	for _, role := range []judge.Role{judge.Source, judge.Spare, judge.Target} {
		pegs = append(pegs, editAction.Button(role.String(), edit(role)))
	}
	for i := range parts {
		clears = append(clears, editAction.Button(l.Say("button.clearTap", lang.Int(i+1)), clearEdit+edit(i)))
	}
	others := []chat.Button{
		editAction.Button(l.Say("button.undo"), undoEdit),
		editAction.Button(l.Say("button.run"), runEdit),
		programAction.Button(l.Say("button.showMe"), inPython),
	}
	asked := question(text, pegs, others, clears)
	asked.state = d.state()
	return asked
}

// run tries a draft that has no blank.
func (d draft) run(l *lang.Language) page {
	moves := d.function().Run(programDisks)
	verdict := judge.Moves(moves, judge.TaskOf(solver.New(programDisks)))
	result := view.Lines(printed(l, moves), outcome(l, verdict))
	if verdict.Outcome != judge.Optimal {
		return d.ask(l, view.Lines(d.listing(l).onlyTaps().block(), result, view.WhereItStopped(l, verdict), d.nudge(l)))
	}
	works := programPage(l, inPython, view.Lines(l.Say("build.right"), result))
	works.state = d.state()
	works.isFinish = true
	return works
}

// outcome names no line of the output, which would be taken for one of the program. A draft always makes seven moves.
func outcome(l *lang.Language, v judge.Verdict) string {
	switch {
	case v.Fault != nil:
		return l.Say("build.illegal", lang.Int(v.Number()), lang.Text(view.Arrow(v.Fault.Move)), lang.Text(view.Fault(l, v.Fault, solver.Classic)))
	case v.Outcome == judge.Optimal:
		return l.Say("build.optimal", lang.Int(v.Moves))
	default:
		return l.Say("build.unfinished", lang.Int(v.Moves))
	}
}

// nudge points at the first wrong statement, with a question and no peg's name.
func (d draft) nudge(l *lang.Language) string {
	questions := [len(parts)]lang.Key{"build.nudgeAside", "build.nudgeAcross", "build.nudgeOnTop"}
	right := draftOf(judge.RightFunction())
	wrong := slices.IndexFunc(parts[:], func(p part) bool { return !slices.Equal(d.pegsOf(p), right.pegsOf(p)) })
	asked := questions[wrong]
	written := d.pegsOf(parts[wrong])
	if different := slices.Compact(slices.Sorted(slices.Values(written))); len(different) < len(written) {
		asked = "build.nudgeTwice"
	}
	return l.Say("build.nudge", lang.Int(wrong+1), lang.Text(l.Say(asked)))
}
