package chat

import (
	"context"
	"strings"
)

// A button's ID is "1:name:field:field…": a version, the action's name, and its payload.
const (
	idVersion = "1"
	separator = ":"

	// MaxID is the most characters in an ID.
	MaxID = 100
)

// An Action is what a button or a form does. Its payload, of type P, travels in the ID.
// Messages keep their buttons for ever, so a released action's name and fields never change.
type Action[P any] struct {
	Name   string
	Fields func(*P) []Field // in their order in the ID; nil if there are none

	Answer      Answer // the reply to promise if the handler is slow; if that is Private, every reply is
	Ordered     bool   // it changes something: it takes its turn in the channel, and is skipped if the user was told that it failed
	Personal    bool   // what it changes is the presser's alone, so it takes turns only with their own presses
	HasDeadline bool   // it may be too late if it is made again, so the budget gives it credit
}

func (a Action[P]) fields(payload *P) []Field {
	if a.Fields == nil {
		return nil
	}
	return a.Fields(payload)
}

func (a Action[P]) encode(payload P) string {
	parts := []string{idVersion, a.Name}
	for _, field := range a.fields(&payload) {
		parts = append(parts, field.Encode())
	}
	return strings.Join(parts, separator)
}

// Fits reports whether an ID has room for a payload.
func (a Action[P]) Fits(payload P) bool { return len(a.encode(payload)) <= MaxID }

// ID returns the ID that carries a payload. It panics if that is too long, so that a test finds out before Discord does.
func (a Action[P]) ID(payload P) string {
	id := a.encode(payload)
	if len(id) > MaxID {
		panic("the payload of the action " + a.Name + " does not fit in an ID")
	}
	return id
}

// Button returns a button that carries a payload.
func (a Action[P]) Button(label string, payload P) Button {
	return Button{Label: label, ID: a.ID(payload)}
}

// A Binding is an action with its handler, for a [Feature].
type Binding struct {
	name  string
	route Route
	owner *Feature
	open  func(encoded []string) (handler Handler, ok bool)
}

// Bind joins the action to its handler.
func (a Action[P]) Bind(handle func(context.Context, *Request, P) (Reply, error)) Binding {
	open := func(encoded []string) (Handler, bool) {
		payload, ok := a.decode(encoded)
		return func(ctx context.Context, r *Request) (Reply, error) { return handle(ctx, r, payload) }, ok
	}
	return Binding{
		name:  a.Name,
		route: Route{Name: "button " + a.Name, Answer: a.Answer, Ordered: a.Ordered, Personal: a.Personal, HasDeadline: a.HasDeadline},
		open:  open,
	}
}

func (a Action[P]) decode(encoded []string) (payload P, ok bool) {
	fields := a.fields(&payload)
	if len(fields) != len(encoded) {
		return payload, false
	}
	for i, field := range fields {
		if !field.Decode(encoded[i]) {
			return payload, false
		}
	}
	return payload, true
}

// splitID returns the action's name and the encoded fields. The name is "" if the ID is not of our form.
func splitID(id string) (name string, encoded []string) {
	parts := strings.Split(id, separator)
	if len(id) > MaxID || len(parts) < 2 || parts[0] != idVersion {
		return "", nil
	}
	return parts[1], parts[2:]
}
