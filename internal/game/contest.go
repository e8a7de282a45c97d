package game

import (
	"errors"
	"time"

	"hanoi/internal/ident"
	"hanoi/solver"
)

// Limits on contests.
const (
	MaxRacers   = 500
	MaxStudents = 2000

	// In a server:
	MaxOpenContests         = 200 // for its moderators, and as many again for its other members
	MaxOpenContestsOfMember = 10  // who is no moderator
	MaxContestsOfMember     = 100 // open or closed

	LongestHomework = 120 * oneDay // from now to its deadline
	LongestRace     = Lifetime     // so a racer's game outlasts the race, and keeps them from a second attempt
)

const oneDay = 24 * time.Hour

// A ContestKind says how a contest is entered.
type ContestKind uint8

// The kinds. The database holds their numbers.
const (
	Race     ContestKind = iota // by winning a game [InRace]
	Homework                    // by handing in a move list
)

// Never is the close of a homework that nobody has closed.
var Never = time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)

// Retention returns for how long after its deadline a new contest of this kind is kept.
func (k ContestKind) Retention() time.Duration {
	if k == Homework {
		return 400 * oneDay // so that a school year's first homework is in its gradebook
	}
	return 30 * oneDay
}

// A Contest is a posted puzzle with a deadline.
type Contest struct {
	ID, Server, Channel, Starter ident.ID
	Kind                         ContestKind
	ByModerator                  bool   // it takes up the moderators' room, and not the members'
	Language                     string // the starter's
	Puzzle                       solver.Puzzle
	Best                         int // the fewest moves
	Opened                       time.Time
	Duration                     time.Duration // as it was announced
	Deadline                     time.Time     // a hand-in after it is late
	Closes                       time.Time     // no entry is taken from then on; a race closes at its deadline
	ClosedByModerator            bool          // who is not its starter
	Expires                      time.Time     // it is then deleted, with all that was entered
	Rematch                      ident.ID      // the race that follows this one, if any

	// A homework may have these. The texts are as its starter typed them.
	Title, Instructions string
	CollectsPrograms    bool
	KeepsOutput         bool // its post has said so from the start
	Erased              int  // students who had handed in, and were then forgotten
}

// IsOpen reports whether an entry made at that time is taken.
func (c *Contest) IsOpen(at time.Time) bool { return at.Before(c.Closes) }

// IsCurrent reports whether the contest is open and not yet due, and so counts for the limits.
func (c *Contest) IsCurrent(at time.Time) bool { return c.IsOpen(at) && at.Before(c.Deadline) }

// KeptFor returns for how long after its deadline the contest is kept.
func (c *Contest) KeptFor() time.Duration { return c.Expires.Sub(c.Deadline) }

// Schedule gives a new contest its deadline, close and expiry.
func (c *Contest) Schedule() {
	c.Deadline = c.Opened.Add(c.Duration)
	c.Expires = c.Deadline.Add(c.Kind.Retention())
	c.Closes = c.Deadline
	if c.Kind == Homework {
		c.Closes = Never
	}
}

// IsRunBy reports whether a may close the contest, delete it, and see everybody's entries.
func (c *Contest) IsRunBy(a Actor) bool { return a.User == c.Starter || c.isModeratedBy(a) }

// A moderator's permission may hold in no channel but the one where they are.
func (c *Contest) isModeratedBy(a Actor) bool { return a.Moderator && a.Channel == c.Channel }

// ErrClosedByModerator is why a homework's starter cannot reopen it.
var ErrClosedByModerator = errors.New("only a moderator may open what one has closed")

// The actor of each method below must run the contest.

// Close stops entries, if they are still taken. A homework keeps its deadline.
func (c *Contest) Close(a Actor) {
	if !c.IsOpen(a.At) {
		return
	}
	if c.Kind == Race {
		c.SetDeadline(a, a.At)
	}
	c.Closes = a.At
	c.ClosedByModerator = a.User != c.Starter
}

// Reopen lets a homework take hand-ins again.
func (c *Contest) Reopen(a Actor) error {
	if c.ClosedByModerator && !c.isModeratedBy(a) {
		return ErrClosedByModerator
	}
	c.Closes = Never
	c.ClosedByModerator = false
	return nil
}

// SetDeadline moves the deadline, and the expiry with it. A correction never deletes anything within a month.
func (c *Contest) SetDeadline(a Actor, deadline time.Time) {
	c.Expires = deadline.Add(c.KeptFor())
	if soonest := a.At.Add(Race.Retention()); c.Expires.Before(soonest) {
		c.Expires = soonest
	}
	c.Deadline = deadline
	if c.IsOpen(a.At) { // one from an earlier release would close by itself
		c.Closes = Never
	}
}
