package movelist

import (
	"bufio"
	"errors"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hanoi/internal/movelist/internal/token"
)

// A numbering holds the places that are on the same line of the file as the place before.
type numbering []int

func (n numbering) line(place int) int {
	continued, _ := slices.BinarySearch(n, place+1)
	return place + 1 - continued
}

func (n numbering) lines(s stretch) Lines {
	return Lines{First: n.line(s.begin), Last: n.line(s.end - 1)}
}

// A loader collects the lines of a text, and watches its limits.
type loader struct {
	parse func(text string) []*entry // a line has several if it has a tag or a fence
	words *token.Words

	lines     sequence
	numbering numbering
	known     map[string][]uint32 // the ids of a line's entries, by its masked text

	distinctBytes, idleBytes int
}

// load hands each line of a text to take, which is to add it. An error that is not the reader's own is an [*Error].
func (l *loader) load(r io.Reader, take func(raw []byte)) error {
	l.known = map[string][]uint32{}
	in := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	in.Buffer(nil, MaxLine)
	in.Split(new(splitter).split)
	for in.Scan() {
		take(in.Bytes())
		if problem, isOver := l.overLimit(); isOver {
			return &Error{Problem: problem, Line: l.numbering.line(len(l.lines.order) - 1)}
		}
	}
	if errors.Is(in.Err(), bufio.ErrTooLong) {
		return &Error{Problem: LineTooLong, Line: l.numbering.line(len(l.lines.order))}
	}
	return in.Err()
}

func (l *loader) whole() stretch {
	lines := l.lines // without the loader's other memory
	return stretch{lines: &lines, end: len(lines.order)}
}

func (l *loader) overLimit() (p Problem, isOver bool) {
	switch {
	case len(l.lines.order) > MaxLines:
		return TooManyLines, true
	case len(l.lines.distinct) > MaxDistinctLines || l.distinctBytes > maxDistinctBytes:
		return TooVaried, true
	default:
		return NoMoves, l.idleBytes > maxIdleBytes
	}
}

func (l *loader) add(raw []byte) {
	l.idleBytes += len(raw) + 1
	for i, id := range l.lookUp(raw) {
		if i > 0 {
			l.numbering = append(l.numbering, len(l.lines.order))
		}
		l.lines.order = append(l.lines.order, id)
		if e := l.lines.distinct[id]; len(e.Tokens) > 1 || e.hasMoves() {
			l.idleBytes = 0
		}
	}
}

func (l *loader) lookUp(raw []byte) []uint32 {
	const longestRepeated = 1 << 16 // a longer line is not worth two more copies
	if len(raw) > longestRepeated {
		return l.learn(string(raw))
	}
	raw = l.words.Masked(raw)
	ids, isKnown := l.known[string(raw)]
	if !isKnown {
		text := string(raw)
		ids = l.learn(text)
		l.known[text] = ids
	}
	return ids
}

func (l *loader) learn(text string) (ids []uint32) {
	if l.distinctBytes += len(text); l.distinctBytes > maxDistinctBytes {
		text = "" // the text is refused at this line, which need not be read
	}
	for _, e := range l.parse(text) {
		ids = append(ids, l.lines.add(e))
	}
	return ids
}
