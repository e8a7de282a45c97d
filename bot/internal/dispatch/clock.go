package dispatch

import (
	"sync/atomic"
	"time"
)

// A Clock guesses from an interaction's age whether Discord still waits for it. The age is our
// time less Discord's, so it includes however wrong the host's clock is. A guess only
// decides whether Discord is asked; nothing is ever dropped because of it.
type Clock struct {
	freshAge atomic.Int64 // the age of the last interaction that looked dead and was not
}

// LooksFresh reports whether an interaction of some age has probably just been made.
func (c *Clock) LooksFresh(age time.Duration) bool {
	const tolerance = time.Second
	return (age - time.Duration(c.freshAge.Load())).Abs() <= tolerance
}

// Learn takes the age of an interaction that Discord has accepted an answer to.
func (c *Clock) Learn(freshAge time.Duration) { c.freshAge.Store(int64(freshAge)) }
