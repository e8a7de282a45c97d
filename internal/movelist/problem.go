package movelist

import "fmt"

// Limits on a text.
const (
	MaxDisks         = 64
	MaxLines         = 50_000_000
	MaxLine          = 16 << 20 // bytes in one line
	MaxDistinctLines = 300_000  // lines that differ in more than a long number or a time
	maxDistinctBytes = 24 << 20
	maxIdleBytes     = 1 << 20 // of lines in a row that are too bare to hold a move
)

// A Problem is why a text cannot be read.
type Problem uint8

// The problems.
const (
	NoMoves Problem = iota
	Empty
	SourceCode
	Drawing
	PDDL
	EndlessRecursion // the program crashed
	SeveralAnswers
	NoAnswer  // the only list is in a model's thinking
	NotStrict // see [Hints.Strict]
	HalfMove
	Jump // two positions in a row are not one move apart
	UnknownPeg
	UnknownDisk
	TooManyLines
	TooVaried
	LineTooLong
)

// An Error says why and where a text cannot be read.
type Error struct {
	Problem Problem
	Line    int
	Pegs    int // for UnknownPeg, how many there would have to be, if that is possible
}

func (e *Error) Error() string {
	return fmt.Sprintf("move list: problem %d on line %d", e.Problem, e.Line)
}

// whyNoList names what a text is, if it can tell.
func (t *text) whyNoList() *Error {
	causes := map[role]Problem{planning: PDDL, definition: SourceCode, statement: SourceCode, drawn: Drawing}
	why := &Error{Problem: Empty, Line: 1}
	for place := range t.order {
		e := t.at(place)
		if problem, isCause := causes[e.role]; isCause {
			return t.errorAt(place, problem)
		}
		if why.Problem != HalfMove && e.IsHalf {
			why = t.errorAt(place, HalfMove)
		}
		if why.Problem == Empty && e.role != blank {
			why.Problem = NoMoves
		}
	}
	return why
}
