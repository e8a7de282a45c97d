package movelist

import (
	"io"
	"iter"
	"slices"

	"hanoi/solver"
)

// Hints are what is known before reading.
type Hints struct {
	Pegs        int        // at least
	Start, Goal solver.Peg // for pegs whose names do not say which they are
	HasColours  bool       // a disk may be written as 1r or 1b
	Strict      bool       // every line must be a move, and all in one notation
}

// A List is the moves that a text was found to hold.
type List struct {
	Account
	OmitsAfter int    // the number of moves before a "...", which may stand for moves that are left out; or 0
	CutOff     *Error // half a move after the last whole one, or a stack out of order; only an illegal move before it is still judged
	Objection  *Error // why the list may fail but not pass: the text has another answer to the task, or gives none

	Readings []*Reading // at least one, the likeliest first
	text     *text
}

// An Account says what became of a text's lines.
type Account struct {
	Len        int // the moves
	Lines      Lines
	Skipped    []int   // lines that name two pegs and are not counted, up to [MaxSkipped] of them
	OtherLists []Lines // drafts, examples and earlier runs, up to [MaxSkipped] of them
	Stated     int     // a count that stands alone before or after the moves, or 0
}

// Lines are a stretch of a text, counted from 1.
type Lines struct{ First, Last int }

// Line returns the line of a place that [Reading.Moves] gave.
func (l *List) Line(place int) int { return l.text.lineNumber(place) }

// A Reading is one meaning of a list's columns and its pegs' names. Every reading of a list has the same lines.
type Reading struct {
	Choices
	Pegs  int // the fewest that the moves need; more than [solver.MaxPegs] if one is no peg at all
	Disks int // the largest that is named, or 0

	// Moves yields each move after its place in the text. A disk that is not named is 0.
	Moves iter.Seq2[int, solver.Move]
}

// Choices are what a reading took for granted, and a verdict should say.
type Choices struct {
	PegsFromZero  bool
	DisksFromZero bool
	PegsAreApart  bool // a line has three pegs, and the move is not from its first to its second
	PegComesFirst bool // a tuple's first number is a peg and not the disk

	// Where the pegs' names have no order, these are the names that were taken for the start and the goal.
	// They hold only letters or digits. The goal's is empty if no name was left for it.
	StartName, GoalName string
}

// Anywhere is the From of a move that names only its disk and where it goes.
const Anywhere solver.Peg = 255

// Locate fills in the peg of a move from [Anywhere]. Where two disks have its size, it stays open unless just one of them can be meant.
func Locate(board solver.Board, m solver.Move) solver.Move {
	if m.From != Anywhere {
		return m
	}
	size := min(max(m.Disk, 1), board.Largest())
	holders := make([]solver.Peg, 0, solver.MaxPegs)
	for peg, stack := range board {
		_, holdsIt := slices.BinarySearchFunc(stack, size, func(d solver.Disk, size int) int { return size - d.Size })
		if holdsIt {
			holders = append(holders, solver.Peg(peg))
		}
	}
	if len(holders) > 1 {
		holders = slices.DeleteFunc(holders, func(peg solver.Peg) bool { return peg == m.To || board.Top(peg).Size != size })
	}
	if len(holders) == 1 {
		m.From = holders[0]
	}
	return m
}

// Read finds the list in a text, which is UTF-8, or UTF-16 with a byte order mark.
// An error that is not the reader's own is an [*Error].
func Read(r io.Reader, hints Hints) (*List, error) {
	t, err := readText(r, hints)
	if err != nil {
		return nil, err
	}
	var blocks []block
	for _, p := range t.passages() {
		blocks = append(blocks, p.settle().blocks()...)
	}
	if len(blocks) == 0 {
		return nil, t.whyNoList()
	}
	chosen := choose(blocks)
	list, problem := chosen.list(blocks)
	if hints.Strict {
		problem = earlierOf(problem, chosen.checkStrictly())
	}
	if problem != nil {
		return nil, problem
	}
	list.OtherLists = list.OtherLists[:min(len(list.OtherLists), MaxSkipped)]
	return list, nil
}

func earlierOf(a, b *Error) *Error {
	if a == nil || (b != nil && b.Line < a.Line) {
		return b
	}
	return a
}

// list reads the chosen block, and accounts for the text round it.
func (b block) list(all []block) (*List, *Error) {
	list := &List{text: b.text}
	list.Len = b.length
	list.Lines = b.lines()
	var others []stretch
	for _, other := range all {
		if other.begin != b.begin && (other.length >= shortestList || other.isRun) {
			others = append(others, other.stretch)
			list.OtherLists = append(list.OtherLists, other.lines())
		}
		if list.Objection == nil && other.isRivalOf(b) {
			list.Objection = b.errorAt(max(b.begin, other.begin), SeveralAnswers)
		}
	}
	if b.passage.setting == inThought {
		list.Objection = b.errorAt(b.end-1, NoAnswer)
	}
	list.Stated = b.statedCount()
	list.Skipped = b.skipped(others)

	if h := b.passage.history; h != nil {
		list.OtherLists = append(list.OtherLists, h.earlier...)
		list.Readings = []*Reading{h.reading()}
		list.CutOff = h.disorder
		return list, h.jump
	}
	var half *Error
	half, list.CutOff = b.halfMoves()
	list.OmitsAfter = b.omitsAfter()
	list.Readings = b.readings(b.passage.example.Moves[0].Notation)
	return list, half
}
