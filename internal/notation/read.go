package notation

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// Limits on a move list.
const (
	MaxMoves = 50_000_000
	MaxLine  = 16 << 20 // bytes in one line
	maxProse = 1 << 20  // bytes with no move among them

	pieceSize   = 32 << 10
	mostSkipped = 20
)

// A Problem is why a list cannot be read.
type Problem uint8

// The problems.
const (
	NoMoves     Problem = iota
	HalfMove            // the line looks like a move and lacks a peg
	UnknownPeg          // Pegs says how many there would have to be, or 0
	UnknownDisk         // past MaxDisks
	TooManyMoves
	LineTooLong
	TooDeep // brackets
)

// A ListError says where a list cannot be read.
type ListError struct {
	Problem Problem
	Line    int
	Pegs    int
	Row     int // how many written moves come before it
}

func (e *ListError) Error() string {
	return fmt.Sprintf("move list: problem %d on line %d", e.Problem, e.Line)
}

// A List is a move list as it was written. [List.Readings] says what it may mean.
type List struct {
	rows  rows
	lines lines
	pegs  int // at most

	// While reading:
	line   int
	step   int // the last step number
	width  int // how many numbers make a move in a run of them
	halves [mostWords + 1][]int
	lone   []loneNumber

	// What the list is like as a whole:
	shapes              [shapeCount]int
	wordiness           [mostWords + 1]int
	leads, rising, same int // of the numbers before moves, and how each compares with the last
	lastLead            int
	shape               shape
	words               int
	skipped             []int
}

type loneNumber struct{ value, line, row int }

// Read reads a move list in any usual notation, in UTF-8 or in UTF-16 with a
// byte order mark. Pegs is how many pegs the puzzle has, or 0 if that is not
// known. An error that is not the reader's own is a [*ListError].
func Read(r io.Reader, pegs int) (*List, error) {
	list := &List{line: 1, pegs: pegs}
	if pegs == 0 {
		list.pegs = 4
	}
	in := bufio.NewScanner(transform.NewReader(r, transform.Chain(unicode.BOMOverride(transform.Nop), norm.NFKC)))
	in.Split(pieces)
	x := lexer{letters: byte(list.pegs)}
	var l line
	l.reset(list)
	lineBytes, proseBytes, continued := 0, 0, false
	for in.Scan() {
		piece, before := in.Bytes(), list.rows.len()
		x.lex(piece)
		ends := piece[len(piece)-1] == '\n' || piece[len(piece)-1] == '\r'
		if n := len(x.tokens); ends && n > 0 { // a line that ends on an open bracket goes on to the one that shuts it
			last := x.tokens[n-1]
			continued = last.kind == open && last.value != '<' || continued && last.kind != shut
		}
		if ends && !continued {
			x.feed(&l, 0)
			l.end()
			x.depth, x.angles = 0, 0
		} else if x.feed(&l, 2); len(l.loose) > 1024 {
			l.drain(false)
		}
		if proseBytes += len(piece); list.rows.len() > before {
			proseBytes = 0
		}
		switch lineBytes += len(piece); {
		case x.depth > maxDepth:
			return nil, &ListError{Problem: TooDeep, Line: list.line}
		case lineBytes > MaxLine:
			return nil, &ListError{Problem: LineTooLong, Line: list.line}
		case proseBytes > maxProse:
			return nil, &ListError{Problem: NoMoves, Line: list.line}
		case list.rows.len() > MaxMoves:
			return nil, &ListError{Problem: TooManyMoves, Line: list.line}
		case ends:
			list.line, lineBytes = list.line+1, 0
		}
	}
	if err := in.Err(); err != nil {
		return nil, err
	}
	x.feed(&l, 0)
	l.end()
	return list, list.finish()
}

// pieces splits at line ends, and a long line also between its words.
func pieces(data []byte, atEOF bool) (int, []byte, error) {
	n := bytes.IndexByte(data, '\n') + 1
	if cr := bytes.IndexByte(data[:max(0, cmp.Or(n, len(data))-1)], '\r'); cr >= 0 && data[cr+1] != '\n' {
		n = cr + 1
	}
	switch {
	case n > 0:
	case atEOF && len(data) > 0:
		n = len(data)
	case len(data) >= pieceSize:
		n = cmp.Or(bytes.LastIndexAny(data, " \t,;")+1, len(data)&^1)
	default:
		return 0, nil, nil
	}
	return n, data[:n], nil
}

// feed hands l all tokens but the last few, which it needs to look ahead.
func (x *lexer) feed(l *line, keep int) {
	n := max(0, len(x.tokens)-keep)
	ahead := append(x.tokens, token{kind: divide}, token{kind: divide})
	for i := range n {
		l.take(ahead[i], ahead[i+1], ahead[i+2])
	}
	x.tokens = append(ahead[:0], x.tokens[n:]...)
}

func (l *List) add(r row, line int) {
	l.lines.add(l.rows.len(), line)
	l.rows.add(r)
	l.shapes[r.shape]++
}

func (l *List) truncate(n int) {
	for ; l.rows.n > n; l.rows.n-- {
		l.shapes[l.rows.at(l.rows.n-1).shape]--
	}
}

// lead notes a number that stands beside a move.
func (l *List) lead(n int) cell {
	if l.leads > 0 && n == l.lastLead+1 {
		l.rising++
	} else if l.leads > 0 && n == l.lastLead {
		l.same++
	}
	l.leads, l.lastLead = l.leads+1, n
	return numberCell(n)
}

// isGlued reports whether n could be two pegs with no space between them.
func (l *List) isGlued(n int) bool {
	return n > 10 && n/10 <= l.pegs && n%10 <= l.pegs && n%10 > 0 && n/10 != n%10
}

func (l *List) usualWords() int { return slices.Index(l.wordiness[:], slices.Max(l.wordiness[:])) }

func (l *List) skip(line int) {
	if len(l.skipped) < mostSkipped {
		l.skipped = append(l.skipped, line)
	}
}

// finish settles what the list's moves are like. Half a move that is written
// like them is an error; in a wordier line it is taken for talk.
func (l *List) finish() error {
	l.shape = shape(slices.Index(l.shapes[:], slices.Max(l.shapes[:])))
	l.words = l.usualWords()
	var halves []int
	for words, lines := range l.halves {
		if words < l.words+2 {
			halves = append(halves, lines...)
		} else {
			l.skipped = append(l.skipped, lines...)
		}
	}
	n := l.rows.len()
	for _, lone := range l.lone {
		switch {
		case lone.value == n && (lone.row == 0 || lone.row == n) && l.lone[0].value == n:
		case l.shape >= pair && lone.row > 0 && (lone.row < n || lone.value <= l.pegs):
			halves = append(halves, lone.line)
		default:
			l.skip(lone.line)
		}
	}
	if len(halves) > 0 {
		return &ListError{Problem: HalfMove, Line: slices.Min(halves)}
	}
	if n == 0 {
		return &ListError{Problem: NoMoves, Line: 1}
	}
	return nil
}
