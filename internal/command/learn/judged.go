package learn

import (
	"hanoi/internal/chat"
	"hanoi/internal/lang"
	"hanoi/internal/view"
)

// The lesson in which the learner completes a program for an online judge, and leaves with it.

// answerButton is the payload of a button that answers one of the [problems].
type answerButton struct{ Problem, Choice int }

func (b *answerButton) fields() []chat.Field {
	return []chat.Field{chat.Int(&b.Problem), chat.Int(&b.Choice)}
}

var answerAction = action("judge", (*answerButton).fields)

func beginJudged(l *lang.Language) page { return askProblem(l, 0, "", "") }

// askProblem has a remark above it, or below.
func askProblem(l *lang.Language, number int, above, below string) page {
	asked := problems[number](l)
	var rows [][]chat.Button
	for i, c := range asked.choices { // each has a row, since code makes a long label
		rows = append(rows, []chat.Button{answerAction.Button(c.label, answerButton{Problem: number, Choice: i})})
	}
	rows = append(rows, []chat.Button{wholeAction.Button(l.Say("button.showMe"), wholeButton{})})
	return question(view.Lines(above, asked.text, below), rows...)
}

func pressAnswer(t tap, b answerButton) (screen, error) {
	l := t.Lang
	if b.Problem >= len(problems) || b.Choice >= len(problem{}.choices) {
		return screen{}, chat.ErrUnknownButton
	}
	chosen := problems[b.Problem](l).choices[b.Choice]
	switch {
	case !chosen.isRight:
		return judgeLesson.show(l, askProblem(l, b.Problem, "", "❌ "+chosen.result)), nil
	case b.Problem+1 < len(problems):
		return judgeLesson.show(l, askProblem(l, b.Problem+1, "✅ "+chosen.result, "")), nil
	default:
		accepted := wholeButton{}.page(l, "🎉 "+chosen.result)
		accepted.isFinish = true
		return judgeLesson.show(l, accepted), nil
	}
}

// A form is one way in which judges ask.
type form struct {
	folder       string
	heightsOf    func(output []string) []int    // never none
	output       func(disks, most int) []string // of one height, up to so many moves
	label, about lang.Key
}

// The places of the forms, by which buttons name them.
const (
	countedForm = iota
	repeatedForm
)

var forms = []form{
	countedForm:  {folder: "counted", heightsOf: countedHeight, output: countedOutput, label: "button.oneHeight", about: "judge.oneHeight"},
	repeatedForm: {folder: "repeated", heightsOf: repeatedHeights, output: repeatedOutput, label: "button.untilZero", about: "judge.untilZero"},
}

// wholeButton is the payload of a button that shows the whole program.
type wholeButton struct{ Language, Form int }

func (b *wholeButton) fields() []chat.Field {
	return []chat.Field{chat.Int(&b.Language), chat.Int(&b.Form)}
}

var wholeAction = action("whole", (*wholeButton).fields)

func pressWhole(t tap, b wholeButton) (screen, error) {
	if b.Language >= len(languages) || b.Form >= len(forms) {
		return screen{}, chat.ErrUnknownButton
	}
	return judgeLesson.show(t.Lang, b.page(t.Lang, "")), nil
}

func (b wholeButton) page(l *lang.Language, above string) page {
	var inLanguages []chat.Button
	for i, label := range languages {
		inLanguages = append(inLanguages, wholeAction.Button(label, wholeButton{Language: i, Form: b.Form}))
	}
	other := (b.Form + 1) % len(forms)
	inOtherForm := wholeAction.Button(l.Say(forms[other].label), wholeButton{Language: b.Language, Form: other})
	program := newListing(forms[b.Form].folder, b.Language).block()
	text := view.Lines(above, l.Say(forms[b.Form].about), program, l.Say("judge.end"))
	submit := submitAction.Button(l.Say("button.checkMine"), b.Form).In(chat.Inviting)
	return question(text, inLanguages, []chat.Button{inOtherForm, submit})
}
