package notation

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"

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

// Read reads a move list in any usual notation, in UTF-8 or in UTF-16 with a
// byte order mark. Pegs is how many pegs the puzzle has, or 0 if that is not
// known. An error that is not the reader's own is a [*ListError].
func Read(r io.Reader, pegs int) (*List, error) {
	list := &List{line: 1, pegs: pegs}
	if pegs == 0 {
		list.pegs = 4
	}
	in := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	in.Split(pieces)
	x := lexer{letters: byte(max(list.pegs, 4))}
	var l line
	l.reset(list)
	lineBytes, proseBytes, continued := 0, 0, false
	for in.Scan() {
		piece, before := in.Bytes(), list.rows.len()
		x.lex(norm.NFKC.Bytes(piece))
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
