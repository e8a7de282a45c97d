package discordtest

import "time"

// An Interaction is something that a person did, and what came of it.
type Interaction struct {
	Token    string
	person   Person
	kind     int
	sent     time.Time
	pressed  *Message
	original *Message
	loading  bool // the original is a placeholder
	state    State
	shown    chan struct{}
}

// State is what has come of an interaction so far.
type State struct {
	Callback     int           // the type of the first answer, or 0
	Acknowledged time.Duration // how long that took
	Form         string        // the ID of the modal that it opened
	Shown        []Message     // each message that it made or changed, as it was then
	Posted       int           // new messages, apart from a placeholder
}

// State returns what has come of x so far.
func (x *Interaction) State() State {
	s := x.person.server
	s.mu.Lock()
	defer s.mu.Unlock()
	return x.state
}

// Channel returns where x happened.
func (x *Interaction) Channel() string { return x.person.Channel }

// Reply waits for the first thing that the person gets to see. A form is an empty message.
func (x *Interaction) Reply() Message {
	report := x.person.server.report
	report.Helper()
	select {
	case <-x.shown:
	case <-time.After(patience):
		report.Fatalf("no reply; so far %+v", x.State())
	}
	return x.State().Shown[0]
}

// Discard frees what is kept of x, for runs of very many.
func (x *Interaction) Discard() {
	s := x.person.server
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.interactions, x.Token)
	if x.original != nil && x.original != x.pressed {
		delete(s.messages, x.original.ID)
	}
}

func (x *Interaction) show(m *Message) {
	if m == nil {
		m = new(Message)
	}
	if x.state.Shown = append(x.state.Shown, *m); len(x.state.Shown) == 1 {
		close(x.shown)
	}
}

func (x *Interaction) acknowledged() error {
	return rule(x.state.Callback != 0, "the token is used before the first answer")
}
