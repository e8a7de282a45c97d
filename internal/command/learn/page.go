package learn

import (
	"fmt"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/lang"
)

// A page is what a lesson shows between its heading and the buttons that lead to other lessons.
type page struct {
	chat.Reply
	isQuestion bool // so Next is not the button to press
	state      int  // see [place]
	isFinish   bool // the learner has done what the lesson asks
}

func reading(text string, rows ...[]chat.Button) page {
	return page{Reply: chat.Reply{Text: text, Rows: rows}}
}

func question(text string, rows ...[]chat.Button) page {
	return page{Reply: chat.Reply{Text: text, Rows: rows}, isQuestion: true}
}

// show puts a page of the lesson in place of the pressed message.
func (n number) show(l *lang.Language, p page) screen {
	shown := screen{Reply: p.Reply, at: place{lesson: n, state: p.state}}
	shown.Introduce(n.heading(l))
	shown.Answer = chat.Update
	if p.isFinish {
		shown.finishes = n
	}
	next := n.nextButton(l)
	if !p.isQuestion {
		next.Tone = chat.Inviting
	}
	shown.Rows = append(shown.Rows, []chat.Button{next, (n - 1).button(l.Say("button.back")), contentsButton(l)})
	return shown
}

// nextButton leads from the last lesson to the daily.
func (n number) nextButton(l *lang.Language) chat.Button {
	if next := n + 1; next.exists() {
		return next.button(l.Say("button.next"))
	}
	return board.DailyButton(l)
}

// checkButton judges what the function prints for the tower of its lesson.
func checkButton(l *lang.Language) chat.Button {
	task := fmt.Sprintf("disks=%d goal=%v", programDisks, goal)
	return chat.Shortcut{Command: "check", Options: task, Private: true}.Button(l.Say("button.checkMine"))
}

// onlyText begins a lesson that has nothing to do.
func onlyText(text lang.Key) func(*lang.Language) page {
	return func(l *lang.Language) page { return reading(l.Say(text)) }
}
