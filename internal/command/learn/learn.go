// Package learn is a short course on the recursion, which is played more than read.
//
// It stores nothing. All that a screen needs travels in its buttons, so a lesson outlives a restart and is never ranked.
package learn

import (
	"context"
	"slices"
	"strconv"

	"hanoi/internal/chat"
	"hanoi/internal/lang"
	"hanoi/internal/view"
)

// A lesson is a tower to move, or else it begins with a page.
type lesson struct {
	title lang.Key
	tower *tower
	begin func(*chat.Request) (page, error)
}

// course is the lessons in order. Buttons on old messages name them by their place.
var course = []lesson{
	{title: "lesson.two", tower: &tower{disks: 2, task: "learn.two", won: "learn.twoWon"}},
	{title: "lesson.three", tower: &tower{disks: 3, task: "learn.three", won: "learn.threeWon"}},
	{title: "lesson.idea", begin: onlyText("learn.idea")},
	{title: "lesson.four", tower: &tower{disks: 4, hasPile: true, task: "learn.four", won: "learn.fourWon"}},
	{title: "lesson.five", tower: &tower{disks: 5, hasPile: true, task: "learn.five", won: "learn.fiveWon"}},
	{title: "lesson.ten", tower: &tower{disks: 10, hasPile: true, task: "learn.ten", won: "learn.tenWon"}},
	{title: "lesson.formula", begin: beginPredicting},
	{title: "lesson.proof", begin: onlyText("learn.proof")},
	{title: "lesson.build", begin: beginBuilding},
	{title: "lesson.calls", begin: beginTracing},
	{title: "lesson.legend", begin: beginLegend},
	{title: "lesson.bug", begin: beginDebugging},
	{title: "lesson.scramble", tower: &tower{disks: len(scrambled), start: layoutOf(scrambled), task: "learn.scramble", won: "learn.scrambleWon"}},
}

// A number is a lesson's place in the course, from 1.
type number int

// The lessons that have buttons of their own.
const (
	formulaLesson  number = 7
	buildLesson    number = 9
	callsLesson    number = 10
	bugLesson      number = 12
	scrambleLesson number = 13
)

func (n number) exists() bool   { return n >= 1 && int(n) <= len(course) }
func (n number) lesson() lesson { return course[n-1] }

var lessonOption = chat.Number{Name: "lesson", About: "option.lesson", Min: 1, Max: len(course)}

// New returns the feature.
func New() chat.Feature {
	return chat.Feature{
		Commands: []chat.Command{{
			Name:    "learn",
			About:   "about.learn",
			Options: []chat.Option{lessonOption},
			Needs:   chat.NeedsInteractive,
			Answer:  chat.Private,
			Handle:  learn,
		}},
		Actions: []chat.Binding{
			lessonAction.Bind(pressLesson),
			contentsAction.Bind(pressContents),
			carryAction.Bind(pressCarry),
			hintAction.Bind(pressHint),
			predictAction.Bind(pressPredict),
			draftAction.Bind(pressDraft),
			runAction.Bind(pressRun),
			programAction.Bind(pressProgram),
			guessAction.Bind(pressGuess),
			treeAction.Bind(pressTree),
			bugAction.Bind(pressBug),
			pegAction.Bind(pressPeg),
		},
	}
}

func learn(_ context.Context, r *chat.Request) (chat.Reply, error) {
	reply, err := open(r, number(max(1, lessonOption.Of(r))))
	reply.Answer = chat.Private
	return reply, err
}

// lessonButton is the payload of a button that opens a lesson at its beginning.
type lessonButton struct{ Lesson number }

func (b *lessonButton) fields() []chat.Field { return []chat.Field{chat.Int(&b.Lesson)} }

var lessonAction = chat.Action[lessonButton]{Name: "lesson", Fields: (*lessonButton).fields, Answer: chat.Update}

func (n number) button(label string) chat.Button {
	return lessonAction.Button(label, lessonButton{Lesson: n})
}

func pressLesson(_ context.Context, r *chat.Request, b lessonButton) (chat.Reply, error) {
	if !b.Lesson.exists() {
		return chat.Reply{}, chat.ErrUnknownButton
	}
	return open(r, b.Lesson)
}

func open(r *chat.Request, n number) (chat.Reply, error) {
	if t := n.lesson().tower; t != nil {
		return attempt{Lesson: n, Layout: t.start}.begin(r.Lang), nil
	}
	first, err := n.lesson().begin(r)
	return n.show(r.Lang, first), err
}

func (n number) heading(l *lang.Language) string {
	return l.Say("learn.heading", lang.Int(int(n)), lang.Int(len(course)), lang.Text(l.Say(n.lesson().title)))
}

var contentsAction = chat.Action[struct{}]{Name: "lessons", Answer: chat.Update}

func contentsButton(l *lang.Language) chat.Button {
	return contentsAction.Button(l.Say("button.lessons"), struct{}{})
}

func pressContents(_ context.Context, r *chat.Request, _ struct{}) (chat.Reply, error) {
	const buttonsInRow = 4
	lines := []string{r.Lang.Say("learn.contents")}
	var buttons []chat.Button
	for n := number(1); n.exists(); n++ {
		label := strconv.Itoa(int(n))
		lines = append(lines, label+". "+r.Lang.Say(n.lesson().title))
		buttons = append(buttons, n.button(label))
	}
	buttons[0].Tone = chat.Inviting
	rows := slices.Collect(slices.Chunk(buttons, buttonsInRow))
	return chat.Reply{Answer: chat.Update, Text: view.Lines(lines...), Rows: rows}, nil
}
