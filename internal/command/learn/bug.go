package learn

import (
	"context"
	"math/rand/v2"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/internal/view"
	"hanoi/solver"
)

// The lesson in which the learner finds the wrong line of a function.

// bugLines are the program's numbered lines, with the mistakes that can be in each, and why it is right if it has none.
var bugLines = []struct {
	mistakes []judge.Mistake
	whyRight lang.Key
}{
	{mistakes: []judge.Mistake{judge.StopsEarly, judge.StopsLate}, whyRight: "bug.rightStop"},
	{mistakes: []judge.Mistake{judge.WrongFirstCall}, whyRight: "bug.rightAside"},
	{mistakes: []judge.Mistake{judge.WrongPrint}, whyRight: "bug.rightAcross"},
	{mistakes: []judge.Mistake{judge.WrongSecondCall}, whyRight: "bug.rightOnTop"},
	{mistakes: []judge.Mistake{judge.WrongOuterCall}, whyRight: "bug.rightOuter"},
}

// A round has the same bug for everybody, so that a class can talk about it. They are counted from 0.
type round int

// bug goes through all the bugs before it repeats one, in a new order each time.
func (n round) bug() judge.Bug {
	bugs := judge.Bugs()
	pass := int(n) / len(bugs)
	order := rand.New(rand.NewPCG(uint64(pass), 0)).Perm(len(bugs))
	return bugs[order[int(n)%len(bugs)]]
}

// bugButton is the payload of a button that picks a line. Line 0 begins the round.
type bugButton struct {
	Round round
	Line  int
}

func (b *bugButton) fields() []chat.Field { return []chat.Field{chat.Int(&b.Round), chat.Int(&b.Line)} }

var bugAction = chat.Action[bugButton]{Name: "bug", Fields: (*bugButton).fields, Answer: chat.Update}

func beginDebugging(r *chat.Request) (page, error) { return round(0).ask(r.Lang, ""), nil }

func (n round) evidence(l *lang.Language) string {
	f := n.bug().Function
	return view.Lines(l.Say("bug.task"), python().withFunction(f).numbered().block(), printed(l, f.Run(programDisks)))
}

func (n round) ask(l *lang.Language, remark string) page {
	const buttonsInRow = 3
	var lines []chat.Button
	for line := 1; line <= len(bugLines); line++ {
		lines = append(lines, bugAction.Button(l.Say("button.line", lang.Int(line)), bugButton{Round: n, Line: line}))
	}
	return question(view.Lines(n.evidence(l), l.Say("bug.ask"), remark), slices.Collect(slices.Chunk(lines, buttonsInRow))...)
}

func pressBug(_ context.Context, r *chat.Request, b bugButton) (chat.Reply, error) {
	l := r.Lang
	switch {
	case b.Line > len(bugLines):
		return chat.Reply{}, chat.ErrUnknownButton
	case b.Line == 0:
		return bugLesson.show(l, b.Round.ask(l, "")), nil
	}
	bug := b.Round.bug()
	picked := bugLines[b.Line-1]
	if !slices.Contains(picked.mistakes, bug.Mistake) {
		return bugLesson.show(l, b.Round.ask(l, l.Say("bug.wrong", lang.Int(b.Line), lang.Text(l.Say(picked.whyRight))))), nil
	}
	slip := judge.Slip{Mistake: bug.Mistake, Written: bug.Written, Disks: programDisks, Goal: goal}
	found := l.Say("bug.found", lang.Int(b.Line), lang.Text(view.Mend(l, &slip, solver.New(programDisks))))
	another := bugAction.Button(l.Say("button.anotherBug"), bugButton{Round: b.Round + 1})
	return bugLesson.show(l, reading(view.Lines(b.Round.evidence(l), found), []chat.Button{another})), nil
}
