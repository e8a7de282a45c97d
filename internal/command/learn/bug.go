package learn

import (
	"math/rand/v2"
	"strings"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/internal/view"
)

// The lesson in which the learner finds the wrong line of a function.

// lineJobs say what each of the program's numbered lines is for.
var lineJobs = []lang.Key{"bug.jobStop", "bug.jobAside", "bug.jobAcross", "bug.jobOnTop", "bug.jobOuter"}

// A round has the same bug for everybody, so that a class can talk about it. They are counted from 0.
type round int

// bug returns a round's function, and its wrong line. Five rounds have a bug in each line, in a new order each time.
func (n round) bug() (f judge.Function, line int) {
	bugs := judge.Bugs()
	pass := int(n) / len(bugs)
	order := rand.New(rand.NewPCG(uint64(pass), 0)).Perm(len(bugs))
	wrong := order[int(n)%len(bugs)]
	return bugs[wrong][pass%len(bugs[wrong])], wrong + 1
}

// bugButton is the payload of a button that picks a line. Line 0 begins the round.
type bugButton struct {
	Round round
	Line  int
}

func (b *bugButton) fields() []chat.Field { return []chat.Field{chat.Int(&b.Round), chat.Int(&b.Line)} }

var bugAction = action("bug", (*bugButton).fields)

func beginDebugging(l *lang.Language) page { return round(0).ask(l, "") }

func (n round) evidence(l *lang.Language) string {
	f, _ := n.bug()
	return view.Lines(l.Say("bug.task"), python().withFunction(f).numbered().block(), printed(l, f.Run(programDisks)))
}

func (n round) ask(l *lang.Language, remark string) page {
	var lines []chat.Button
	for line := 1; line <= len(lineJobs); line++ {
		lines = append(lines, bugAction.Button(l.Say("button.line", lang.Int(line)), bugButton{Round: n, Line: line}))
	}
	return question(view.Lines(n.evidence(l), l.Say("bug.ask"), remark), board.InRows(lines)...)
}

func pressBug(t tap, b bugButton) (screen, error) {
	l := t.Lang
	switch {
	case b.Line > len(lineJobs):
		return screen{}, chat.ErrUnknownButton
	case b.Line == 0:
		return bugLesson.show(l, b.Round.ask(l, "")), nil
	}
	job := lang.Text(l.Say(lineJobs[b.Line-1]))
	if _, wrongLine := b.Round.bug(); b.Line != wrongLine {
		return bugLesson.show(l, b.Round.ask(l, l.Say("bug.wrong", lang.Int(b.Line), job))), nil
	}
	mended := strings.Fields(python().withFunction(judge.RightFunction()).statements()[b.Line])
	found := l.Say("bug.found", lang.Int(b.Line), lang.Text(strings.Join(mended, " ")), job)
	another := bugAction.Button(l.Say("button.anotherBug"), bugButton{Round: b.Round + 1})
	solved := reading(view.Lines(b.Round.evidence(l), found), []chat.Button{another})
	solved.isFinish = true
	return bugLesson.show(l, solved), nil
}
