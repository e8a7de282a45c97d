// Package dispatch admits an interaction, drops repeats, and gives it its turn. It sends nothing itself.
package dispatch

import (
	"sync"

	"hanoi/internal/ident"
	"hanoi/internal/recent"
)

// A Queue is a set of interactions that are handled in the order of their arrival: a channel's, or one person's there.
// The zero Queue is for those that change nothing, and so wait for no other.
type Queue struct{ Channel, Person ident.ID }

// A Decision is what becomes of an interaction that arrives.
type Decision uint8

// The decisions.
const (
	Handle Decision = iota
	Refuse          // there is no room, so it is told to try again
	Drop            // there is no room even for that
	Ignore          // it has come before, as it can around a resume
)

// A Ticket is what an interaction holds while it is handled or refused.
type Ticket struct {
	Order uint64 // among all arrivals
	Turn  Turn
	Leave func() // must be called once, when the interaction is finished
}

// A Dispatcher is safe for concurrent use.
type Dispatcher struct {
	Workload *Workload
	Turns    Turns[Queue]

	mu       sync.Mutex
	arrivals uint64
	seen     *recent.Map[ident.ID, struct{}]
}

// New returns a dispatcher with nothing in flight.
func New() *Dispatcher {
	const remembered = 16 << 10 // how far back a repeated interaction is recognised
	return &Dispatcher{Workload: &Workload{ofPerson: map[ident.ID]int{}}, seen: recent.New[ident.ID, struct{}](remembered)}
}

// Admit decides on an interaction without waiting. The ticket is for one that is handled or refused.
func (d *Dispatcher) Admit(interaction, person ident.ID, queue Queue) (Ticket, Decision) {
	d.mu.Lock()
	defer d.mu.Unlock()
	_, isRepeat := d.seen.Get(interaction)
	d.seen.Put(interaction, struct{}{})
	if isRepeat {
		return Ticket{}, Ignore
	}
	d.arrivals++
	decision, leave := d.Workload.admit(person)
	ticket := Ticket{Order: d.arrivals, Turn: Turn{Begun: noWait, End: func() {}}, Leave: leave}
	if decision == Handle && queue != (Queue{}) {
		ticket.Turn = d.Turns.Join(queue)
	}
	return ticket, decision
}
