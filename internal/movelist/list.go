package movelist

import (
	"iter"

	"hanoi/solver"
)

// Hints are what is known before reading.
type Hints struct {
	Disks       int        // or 0; of several runs of a program, the one of this size is judged
	Pegs        int        // at least
	Start, Goal solver.Peg // for pegs whose names do not say which they are
	NeedsOrder  bool       // it matters which peg is which, since a goal or a position is given
	HasColours  bool       // a disk may be written as 1r or 1b

	IsOneOutput bool    // the text is what one program printed, so no list in it is a draft or an example
	Strict      bool    // every line must be nothing but moves, and all in one notation
	Format      *Format // of a move, if it is known
	Names       Names   // of the pegs, if they are known
}

// A List is the moves that a text was found to hold.
type List struct {
	Account
	OmitsAfter int // the number of moves before a "...", which may stand for moves that are left out; or 0

	// Each of these is why the list cannot be judged if playing it comes to a certain end. It is nil if it can.
	UnlessIllegal *Error // the text breaks off, so only an illegal move before that is sure
	IfSolved      *Error // the text has an error message or gives no answer, or the pegs' names cannot show the goal
	IfFailed      *Error // a line may have been taken for a move or for talk by mistake, and the list fails there or later
	IfNonsense    *Error // the first move cannot be made, and it is likelier that it was misread

	Readings []*Reading // at least one, the likeliest first
	Rivals   []Rival
}

// A Rival is another list in the text that is no draft or example. A solution does not pass beside one that differs from it.
type Rival struct {
	Readings  []*Reading
	MayBeARun bool   // the titles allow that it is for another number of disks
	Problem   *Error // if it differs
}

// An Account says what became of a text's lines.
type Account struct {
	Len        int // the moves
	Lines      Lines
	Skipped    []int   // lines that name two pegs and are not counted, up to [MaxSkipped] of them
	OtherLists []Lines // drafts, examples and other runs, up to [MaxSkipped] of them
	WrongCount *int    // a count that stands alone before or after the moves, if it is not theirs
}

// Lines are a stretch of a text, counted from 1.
type Lines struct{ First, Last int }

// A Reading is one meaning of a list's columns and its pegs' names. Every reading of a list has the same lines.
type Reading struct {
	Choices
	Len   int
	Pegs  int // the fewest that the moves need; more than [solver.MaxPegs] if one is no peg at all
	Disks int // the largest that is named, or 0
	Moves iter.Seq[Move]
}

// A Move is one as a text gives it. Its Disk is 0 if it names none, and its From may be [Anywhere].
type Move struct {
	solver.Move
	Colour solver.Colour // of the disk, if it is named
	Line   int
}

// Anywhere is the From of a move that names only its disk and where it goes.
const Anywhere solver.Peg = 255

// Choices are what a reading took for granted, and a verdict should say.
type Choices struct {
	PegsFromZero     bool
	DisksFromZero    bool
	DisksFromLargest bool
	PegsAreApart     bool // a line has three pegs, and the move is not from its first to its second
	PegComesFirst    bool // a tuple's first number is a peg and not the disk

	// Where the pegs' names have no order, these are the names that were taken for the start and the goal.
	// They hold only letters or digits. The goal's is empty if no name was left for it.
	StartName, GoalName string
}
