// Package learn is a short course on the recursion, which is played more than read.
//
// It stores only which lessons a person has finished. All that a screen needs travels with its message, so a lesson outlives a restart.
package learn

import (
	"context"
	"strconv"
	"sync"

	"hanoi/internal/chat"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
	"hanoi/internal/recent"
	"hanoi/internal/store"
	"hanoi/internal/view"
)

// A lesson is a tower to move, or else it begins with a page.
type lesson struct {
	title      lang.Key
	tower      *tower
	begin      func(*lang.Language) page
	isOnlyRead bool // so it is finished by going on to the next
}

// course is the lessons in order. Buttons on old messages name them by their place.
var course = []lesson{
	{title: "lesson.two", tower: &tower{disks: 2, task: "learn.two", won: "learn.twoWon"}},
	{title: "lesson.three", tower: &tower{disks: 3, task: "learn.three", won: "learn.threeWon"}},
	{title: "lesson.idea", begin: onlyText("learn.idea"), isOnlyRead: true},
	{title: "lesson.four", tower: &tower{disks: 4, hasPile: true, task: "learn.four", won: "learn.fourWon"}},
	{title: "lesson.five", tower: &tower{disks: 5, hasPile: true, task: "learn.five", won: "learn.fiveWon"}},
	{title: "lesson.ten", tower: &tower{disks: 10, hasPile: true, task: "learn.ten", won: "learn.tenWon"}},
	{title: "lesson.formula", begin: beginPredicting},
	{title: "lesson.proof", begin: onlyText("learn.proof"), isOnlyRead: true},
	{title: "lesson.build", begin: beginBuilding},
	{title: "lesson.calls", begin: beginTracing},
	{title: "lesson.legend", begin: beginLegend, isOnlyRead: true},
	{title: "lesson.bug", begin: beginDebugging},
	{title: "lesson.scramble", tower: &tower{disks: len(scrambled), start: layoutOf(scrambled), task: "learn.scramble", won: "learn.scrambleWon"}},
	{title: "lesson.judge", begin: beginJudged},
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
	judgeLesson    number = 14
)

func (n number) exists() bool   { return n >= 1 && int(n) <= len(course) }
func (n number) lesson() lesson { return course[n-1] }

var lessonOption = chat.Number{Name: "lesson", About: "option.lesson", Min: 1, Max: len(course)}

type feature struct {
	store *store.Store

	mu sync.Mutex
	// latest has the place of each message that was pressed lately. Any other has caught up with its last reply.
	latest *recent.Map[ident.ID, place]
}

// New returns the feature.
func New(db *store.Store) chat.Feature {
	const messagesRemembered = 4096
	f := &feature{store: db, latest: recent.New[ident.ID, place](messagesRemembered)}
	return chat.Feature{
		Commands: []chat.Command{{
			Name:    "learn",
			About:   "about.learn",
			Options: []chat.Option{lessonOption},
			Needs:   chat.NeedsInteractive,
			Answer:  chat.Private,
			Handle:  f.learn,
		}},
		Actions: []chat.Binding{
			bind(f, lessonAction, pressLesson),
			bind(f, contentsAction, f.pressContents),
			bind(f, moveAction, pressMove),
			bind(f, hintAction, pressHint),
			bind(f, pegAction, pressPeg),
			bind(f, predictAction, pressPredict),
			bind(f, editAction, pressEdit),
			bind(f, programAction, pressProgram),
			bind(f, returnAction, pressReturn),
			bind(f, treeAction, pressTree),
			bind(f, bugAction, pressBug),
			bind(f, answerAction, pressAnswer),
			bind(f, wholeAction, pressWhole),
			submitAction.Bind(pressSubmit),
			submittedAction.Bind(judgeOutput),
		},
	}
}

func (f *feature) learn(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	return f.firstScreen(ctx, r).stamped(), nil
}

// firstScreen opens the lesson that was asked for, or else the asker's next. After the whole course it lists them.
func (f *feature) firstScreen(ctx context.Context, r *chat.Request) screen {
	if r.Has(lessonOption) {
		return open(r.Lang, number(lessonOption.Of(r)))
	}
	done := f.finishedBy(ctx, r)
	if next := done.next(); next.exists() {
		return open(r.Lang, next)
	}
	return contents(r.Lang, done)
}

// lessonAction opens a lesson at its beginning.
var lessonAction = action("lesson", chat.OneNumber[number])

func (n number) button(label string) chat.Button { return lessonAction.Button(label, n) }

func pressLesson(t tap, n number) (screen, error) {
	if !n.exists() {
		return screen{}, chat.ErrUnknownButton
	}
	opened := open(t.Lang, n)
	if left := t.on.lesson; left.exists() && left.lesson().isOnlyRead && n == left+1 {
		opened.finishes = left
	}
	return opened, nil
}

func open(l *lang.Language, n number) screen {
	if n.lesson().tower != nil {
		return firstAttempt(n).show(l, "")
	}
	return n.show(l, n.lesson().begin(l))
}

func (n number) heading(l *lang.Language) string {
	return l.Say("learn.heading", lang.Int(int(n)), lang.Int(len(course)), lang.Text(l.Say(n.lesson().title)))
}

var contentsAction = action[struct{}]("lessons", nil)

func contentsButton(l *lang.Language) chat.Button {
	return contentsAction.Button(l.Say("button.lessons"), struct{}{})
}

func (f *feature) pressContents(t tap, _ struct{}) (screen, error) {
	return contents(t.Lang, f.finishedBy(t.ctx, t.Request)), nil
}

// contents ticks the lessons that are finished.
func contents(l *lang.Language, done finished) screen {
	lines := []string{l.Say("learn.contents")}
	menu := chat.Menu{Prompt: l.Say("learn.choose")}
	for n := number(1); n.exists(); n++ {
		line := strconv.Itoa(int(n)) + ". " + l.Say(n.lesson().title)
		menu.Choices = append(menu.Choices, n.button(line))
		if done.has(n) {
			line += " ✓"
		}
		lines = append(lines, line)
	}
	reply := chat.Reply{Answer: chat.Update, Text: view.Lines(lines...), Menu: &menu}
	if next := done.next(); next.exists() {
		reply.Rows = [][]chat.Button{{next.button(l.Say("learn.goOn", lang.Int(int(next)))).In(chat.Inviting)}}
	}
	return screen{Reply: reply, at: inContents}
}
