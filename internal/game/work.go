package game

import (
	"cmp"
	"slices"
	"time"

	"hanoi/internal/ident"
)

// MaxAttempts is how many a student can make at one homework.
const MaxAttempts = 100

// Limits on what is kept of a student's work, in bytes.
const (
	MaxProgram   = 64 << 10
	MaxOutput    = 64 << 10 // the rest is judged, and not kept
	StudentsRoom = 16 << 20 // for all of their files, in all servers
)

// An Attempt is one hand-in for a homework. It never changes.
type Attempt struct {
	Number         int // from 1, in the order in which the student's attempts were judged
	At             time.Time
	IsLate         bool   // by the deadline as it stands now
	Name, Username string // the student's at that time

	Verdict string // its first word
	Moves   int    // legal ones
	Slip    string // its kind, if there is one

	// Fingerprint is the same for programs that differ only in white space. It is empty if none was collected.
	Fingerprint string
	Bytes       int // of its program and output; 0 if those are not kept
}

// Files are what a teacher gets of an attempt, where a homework collects programs. A program is never run.
type Files struct {
	ProgramName string // as the student had it, or empty if they pasted it
	Program     []byte
	Output      []byte
	Verdict     string // in full, in the homework's language
}

// Passes reports whether the attempt solves the puzzle.
func (a Attempt) Passes() bool { return a.Verdict == "Optimal" || a.Verdict == "Solved" }

// claim is greater, in its first number that differs, for an attempt that passes, then for one on time, then for the better.
// Of two that fail after as many moves, one that could be read is better.
func (a Attempt) claim() []int {
	const fails, passes = 0, 1
	onTime := 1
	if a.IsLate {
		onTime = 0
	}
	switch a.Verdict {
	case "Optimal":
		return []int{passes, onTime, 1}
	case "Solved":
		return []int{passes, onTime, 0, -a.Moves}
	case "Unreadable":
		return []int{fails, onTime, a.Moves, 0}
	default:
		return []int{fails, onTime, a.Moves, 1}
	}
}

func byTime(a, b Attempt) int { return cmp.Or(a.At.Compare(b.At), a.Number-b.Number) }

// byClaim puts last the attempt that counts. Of two with the same claim, that is the later.
func byClaim(a, b Attempt) int { return cmp.Or(slices.Compare(a.claim(), b.claim()), byTime(a, b)) }

// Work is one student's attempts at one homework, in the order of their numbers. There is at least one.
type Work struct {
	Student  ident.ID
	Attempts []Attempt
}

// Made returns how many attempts the student has made, with any that an earlier release did not keep.
func (w Work) Made() int { return w.Attempts[len(w.Attempts)-1].Number }

// Latest returns the attempt that was handed in last.
func (w Work) Latest() Attempt { return slices.MaxFunc(w.Attempts, byTime) }

// Counting returns the attempt that every table and mark goes by.
func (w Work) Counting() Attempt { return slices.MaxFunc(w.Attempts, byClaim) }

// A Mark sums up a student's work.
type Mark uint8

// The marks.
const (
	NothingHandedIn Mark = iota
	Failed
	PassedLate // only late work passes
	Passed
)

// Mark returns what the work comes to.
func (w Work) Mark() Mark {
	counting := w.Counting()
	switch {
	case !counting.Passes():
		return Failed
	case counting.IsLate:
		return PassedLate
	default:
		return Passed
	}
}
