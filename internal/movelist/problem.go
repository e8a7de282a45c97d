package movelist

import (
	"fmt"
	"strings"

	"hanoi/internal/movelist/internal/token"
)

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
	NotUTF8
	SourceCode
	Drawing
	PDDL
	EndlessRecursion // the program crashed
	ErrorMessage     // it failed in another way
	SeveralAnswers
	TwoLists // differ, under [Hints.IsOneOutput]
	NoAnswer // the only list is in a model's thinking or is the expected one, or an empty one follows it

	HalfMove
	Unfilled   // a placeholder stands where the disk should
	SpreadOut  // no line has both pegs of a move
	Unplaced   // a value has no role
	NotAMove   // a line inside the list may be a move, and cannot be read as one
	Nonsense   // the likeliest reading fails at once
	Scattered  // the moves are in several fences or tags, and none of those is a list
	TwoColumns // a table has two moves in each row
	Jump       // two positions in a row are not one move apart
	NoOrder    // nothing says which of the pegs' names is the goal
	UnknownPeg
	UnknownDisk

	NotStrict  // see [Hints.Strict]
	WrongCount // under [Hints.Strict]
	NoMatch    // of the [Format], in the text or, under [Hints.Strict], in all of a line

	TooManyLines
	TooVaried
	LineTooLong
)

// An Error says why and where a text cannot be read.
type Error struct {
	Problem Problem
	Line    int
	Pegs    int    // for UnknownPeg, how many there would have to be, if that is possible
	Value   string // for Unplaced, in letters or digits; it is empty for a long number

	Guess *Reading // of a list that was found and not explained; it is no ground for a verdict
}

func (e *Error) Error() string {
	return fmt.Sprintf("move list: problem %d on line %d", e.Problem, e.Line)
}

// A flaw is an [Error] as the steps of reading find it.
type flaw struct {
	problem Problem
	place   int
	value   token.Token
}

// earliest returns the first of some flaws in the text. Any may be nil.
func earliest(flaws ...*flaw) (first *flaw) {
	for _, f := range flaws {
		if f != nil && (first == nil || f.place < first.place) {
			first = f
		}
	}
	return first
}

// errorOf returns nil for nil.
func (t text) errorOf(f *flaw) *Error {
	if f == nil {
		return nil
	}
	e := &Error{Problem: f.problem, Line: t.numbering.line(f.place)}
	if f.value.Kind != token.None {
		e.Value = spell(f.value, t.words)
	}
	if f.value.Kind == token.Small {
		e.Value = strings.ToLower(e.Value)
	}
	if f.problem == NoMoves || f.problem == Nonsense || f.problem == NoMatch {
		if undecoded := t.whole.first(NotUTF8, func(e *entry) bool { return e.isUndecoded }); undecoded != nil {
			return t.errorOf(undecoded)
		}
	}
	return e
}

// spell returns a value's letters or digits, or the first few of them.
func spell(value token.Token, words *token.Words) string {
	const longest = 20
	letters := []rune(words.Spelling(value.Value))
	return string(letters[:min(len(letters), longest)])
}

// isSpreadOut reports whether some line says only where a disk comes from, and none has two lettered pegs.
func isSpreadOut(whole stretch) bool {
	endsInAPeg := func(e *entry) bool { return e.Tokens.At(len(e.Tokens) - 1).IsValue() }
	saysOnlyFrom := func(e *entry) bool {
		return endsInAPeg(e) && e.Tokens.Has(token.From, token.MaybeFrom, token.Source) && !e.Tokens.Has(token.To, token.MaybeTo, token.Target)
	}
	return whole.contains(saysOnlyFrom) && !whole.contains(func(e *entry) bool { return e.Tokens.Count(token.Capital) > 1 })
}

// whyNoList names what a text is, if it can tell.
func whyNoList(whole stretch) *flaw {
	causes := map[class]Problem{planning: PDDL, definition: SourceCode, statement: SourceCode, drawn: Drawing}
	if crashed := whole.first(EndlessRecursion, func(e *entry) bool { return e.class == segfault }); crashed != nil {
		return crashed // before its first move, as a function with no base case does
	}
	if failed := whole.first(ErrorMessage, isComplaint); failed != nil {
		return failed // which may quote the program
	}
	why := &flaw{problem: Empty}
	for _, u := range whole.tally() {
		if problem, isCause := causes[u.class]; isCause {
			return &flaw{problem: problem, place: u.place}
		}
		if why.problem != HalfMove && u.IsHalf {
			why = &flaw{problem: HalfMove, place: u.place}
		}
		if why.problem == Empty && u.class != blank {
			why.problem = NoMoves
		}
	}
	if why.problem != Empty && isSpreadOut(whole) {
		why.problem = SpreadOut
	}
	return why
}
