// Package chat is what front ends and handlers share.
//
// A front end turns what a person does into a [Request], gives that to a [Router], and
// shows the [Reply]. A [Feature] declares commands and buttons, and their handlers.
// A handler returns its reply and sends nothing, so every front end runs the same ones.
//
// Requests overlap, so a handler does its slow work first, which changes nothing and holds no turn and no lock. It then
// makes one change, which checks its own conditions. Games and contests go by the time at which a request was made, since the host's clock may be wrong.
//
// People share the bot through a budget each, in budget.go, and take turns at heavy work, in queue.go.
package chat

import (
	"context"
	"time"
)

// A Feature is one family of commands and buttons.
type Feature struct {
	Commands []Command
	Actions  []Binding

	// Refusals has the sentence for each error of a package that knows none. It is said whichever feature meets the error.
	Refusals map[error]*Refusal
	// IsPrivate, if set, says whether the feature's new messages are for the asker alone. It must be quick.
	IsPrivate func(*Request) bool
	// Sweep, if set, deletes what has expired. It is called before every request, whichever feature that is for,
	// with the earlier of the request's time and the host's, since either can be wrong.
	Sweep func(time.Time)
}

// A Handler answers a request. A user's mistake is an error made by [Refuse].
// Any other error is logged, and the user gets an apology.
type Handler func(context.Context, *Request) (Reply, error)

// An Answer is a kind of reply.
type Answer uint8

// The answers.
const (
	Public  Answer = iota // a new message for everybody
	Private               // a new message for the asker alone
	Update                // a change to the message whose button was pressed
)

func (a Answer) inPrivate() Answer {
	if a == Public {
		return Private
	}
	return a
}
