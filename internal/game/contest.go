package game

import (
	"time"

	"hanoi/internal/ident"
	"hanoi/solver"
)

// Limits on contests.
const (
	MaxRacers               = 500
	MaxStudents             = 2000
	MaxOpenContests         = 200 // in a server for its moderators, and as many again for its other members
	MaxOpenContestsOfMember = 10

	MaxProgram        = 64 << 10 // bytes
	MaxServerPrograms = 64 << 20 // bytes, kept in a server for its moderators' homeworks, and as many again for its other members'

	LongestHomework = 120 * 24 * time.Hour // from now to its close
	LongestRace     = Lifetime             // so a racer's game outlasts the race, and keeps them from a second attempt
	ContestLifetime = 30 * 24 * time.Hour  // after its close, a contest and its entries are gone
)

// A ContestKind says how a contest is entered.
type ContestKind uint8

// The kinds. The database holds their numbers.
const (
	Race     ContestKind = iota // by winning a game [InRace]
	Homework                    // by handing in a move list
)

// A Contest is a posted puzzle with a closing time. Each person has at most one entry in it.
type Contest struct {
	ID, Server, Channel, Starter ident.ID
	Kind                         ContestKind
	ByModerator                  bool   // it takes up the moderators' room, and not the members'
	Language                     string // the starter's
	Puzzle                       solver.Puzzle
	Best                         int // the fewest moves
	Opened                       time.Time
	Duration                     time.Duration // as it was announced
	Closes                       time.Time     // another time, if it was closed early or extended
	Rematch                      ident.ID      // the race that follows this one, if any

	// A homework may have these. The texts are as its starter typed them.
	Title, Instructions string
	CollectsPrograms    bool
}

// IsOpen reports whether an entry made at that time counts.
func (c *Contest) IsOpen(at time.Time) bool { return at.Before(c.Closes) }

// IsRunBy reports whether a may close the contest and see everybody's entries.
func (c *Contest) IsRunBy(a Actor) bool { return a.Moderator || a.User == c.Starter }

// A HandIn is what is kept of a student's work. Their move list never is.
type HandIn struct {
	Player   ident.ID
	Name     string
	Username string
	Verdict  string // its first word
	Moves    int
	Slip     string        // its kind, if there is one
	After    time.Duration // from the homework's opening
	Attempts int           // all of the student's, better or worse

	// Fingerprint is the same for programs that differ only in white space. It is empty if none was collected.
	Fingerprint string
}

// A Program is what a student's attempt that counts was made with. It is never run.
type Program struct {
	FileName string // as the student had it, or empty if they pasted it
	Source   []byte
	Verdict  string // on what it printed, in the homework's language
}
