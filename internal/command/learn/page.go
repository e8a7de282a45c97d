package learn

import (
	"hanoi/internal/chat"
	"hanoi/internal/lang"
)

// A page is what a lesson shows between its heading and the buttons that lead to other lessons.
type page struct {
	chat.Reply
	isQuestion bool // so Next is not the button to press
}

func reading(text string, rows ...[]chat.Button) page {
	return page{Reply: chat.Reply{Text: text, Rows: rows}}
}

func question(text string, rows ...[]chat.Button) page {
	return page{Reply: chat.Reply{Text: text, Rows: rows}, isQuestion: true}
}

// show puts a page of the lesson in place of the pressed message.
func (n number) show(l *lang.Language, p page) chat.Reply {
	reply := p.Reply
	reply.Introduce(n.heading(l))
	reply.Answer = chat.Update
	next := (n + 1).button(l.Say("button.next"))
	if !p.isQuestion {
		next.Tone = chat.Inviting
	}
	reply.Rows = append(reply.Rows, []chat.Button{next, (n - 1).button(l.Say("button.back")), contentsButton(l)})
	return reply
}

// onlyText begins a lesson that has nothing to do.
func onlyText(text lang.Key) func(*chat.Request) (page, error) {
	return func(r *chat.Request) (page, error) { return reading(r.Lang.Say(text)), nil }
}
