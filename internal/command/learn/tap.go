package learn

import (
	"context"

	"hanoi/internal/chat"
	"hanoi/internal/view"
)

// A quick learner taps before the screen has changed. So a button such as A→B says only what to do, and is the same on
// every screen of its lesson. How far the lesson has come is the stamp of its message, or of the reply that is on its way there.

// A place is a lesson and how far it has come. The zero place is that of a message with no stamp.
type place struct {
	lesson number
	state  int // 0 at the lesson's beginning
}

var inContents = place{state: 1}

const statesInLesson = 50_000_000

func (p place) stamp() int { return 1 + int(p.lesson)*statesInLesson + p.state }

func placeOf(stamp int) place {
	packed := max(0, stamp-1)
	return place{lesson: number(packed / statesInLesson), state: packed % statesInLesson}
}

// A screen is a reply of the course.
type screen struct {
	chat.Reply
	at       place
	finishes number // the lesson that the learner has just finished, or 0
}

func (s screen) stamped() chat.Reply {
	s.Live.Stamp = s.at.stamp()
	return s.Reply
}

// A tap is a press on a screen.
type tap struct {
	*chat.Request
	ctx context.Context
	on  place
}

// stateOf returns how far a lesson has come. It refuses a tap that was overtaken by one which left that lesson.
func (t tap) stateOf(n number) (int, error) {
	if t.on != (place{}) && t.on.lesson != n {
		return 0, chat.Refuse("learn.movedOn")
	}
	return t.on.state, nil
}

// action declares a button that takes its turn among a learner's taps.
func action[P any](name string, fields func(*P) []chat.Field) chat.Action[P] {
	return chat.Action[P]{Name: name, Fields: fields, Answer: chat.Update, Ordered: true, Personal: true}
}

// bind tells a handler where its message is, and notes where it leads.
func bind[P any](f *feature, a chat.Action[P], handle func(tap, P) (screen, error)) chat.Binding {
	return a.Bind(func(ctx context.Context, r *chat.Request, payload P) (chat.Reply, error) {
		next, err := handle(tap{Request: r, ctx: ctx, on: f.placeOfPress(r.Press)}, payload)
		if err != nil {
			return chat.Reply{}, err
		}
		f.notePlace(r.Press, next.at)
		if next.finishes != 0 {
			next.Result.Err = f.store.FinishLesson(ctx, r.User, int(next.finishes)) // the screen is shown even so
		}
		if next.Result.Err != nil {
			next.Text = view.Lines(next.Text, r.Lang.Say("learn.notSaved"))
		}
		return next.stamped(), nil
	})
}

func (f *feature) placeOfPress(press chat.Press) place {
	f.mu.Lock()
	defer f.mu.Unlock()
	if latest, isKnown := f.latest.Get(press.Message); isKnown && press.Message != 0 { // a console's messages have no ID
		return latest
	}
	return placeOf(press.Stamp)
}

func (f *feature) notePlace(press chat.Press, next place) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.latest.Put(press.Message, next)
}
