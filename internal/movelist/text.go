package movelist

import (
	"bufio"
	"errors"
	"io"
	"sort"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// A text is kept as its distinct lines and their order. A solution repeats a few lines over and
// over, so a long one takes four bytes a move, and each of its lines is understood only once.
type text struct {
	hints  Hints
	words  token.Words
	reader *line.Reader

	distinct []*entry
	order    []uint32 // a place is an index into this
	splits   []int    // the places that are on the same line of the file as the place before
	marked   map[markedLine]uint32
	times    []int // by distinct line; all 0 between two calls of tally
}

func (t *text) at(place int) *entry { return t.distinct[t.order[place]] }

func (t *text) lineNumber(place int) int { return place + 1 - sort.SearchInts(t.splits, place+1) }

func (t *text) errorAt(place int, problem Problem) *Error {
	return &Error{Problem: problem, Line: t.lineNumber(place)}
}

func (t *text) newID(e *entry) uint32 {
	t.distinct = append(t.distinct, e)
	return uint32(len(t.distinct) - 1)
}

// A loader adds lines to a text, and watches its limits.
type loader struct {
	text   *text
	known  map[string]knownLine // by the line's masked text
	masked []byte

	distinctBytes, idleBytes int
	json                     jsonLines
	crash                    *Error
}

// A knownLine is the entries of a line, which are several if it has a tag or a fence.
type knownLine struct {
	ids  []uint32
	json jsonKind
}

func readText(r io.Reader, hints Hints) (*text, error) {
	const firstBuffer = 32 << 10
	t := &text{hints: hints, marked: map[markedLine]uint32{}}
	t.words.HasColours = hints.HasColours
	t.reader = line.NewReader(&t.words, hints.Pegs)
	l := &loader{text: t, known: map[string]knownLine{}}
	joiner := joiner{add: l.add}

	in := bufio.NewScanner(transform.NewReader(bufio.NewReaderSize(r, firstBuffer), unicode.BOMOverride(transform.Nop)))
	in.Buffer(make([]byte, firstBuffer), MaxLine)
	in.Split(new(splitter).split)
	for in.Scan() {
		joiner.take(in.Bytes())
		if problem, isOver := l.overLimit(); isOver {
			return nil, t.errorAt(len(t.order)-1, problem)
		}
	}
	joiner.flush()
	switch {
	case errors.Is(in.Err(), bufio.ErrTooLong):
		return nil, t.errorAt(len(t.order), LineTooLong)
	case in.Err() != nil:
		return nil, in.Err()
	case l.json.areSeveralAnswers():
		return nil, t.errorAt(l.json.secondPlace, SeveralAnswers)
	case l.crash != nil:
		return nil, l.crash
	default:
		return t, nil
	}
}

func (l *loader) overLimit() (p Problem, isOver bool) {
	switch {
	case len(l.text.order) > MaxLines:
		return TooManyLines, true
	case len(l.text.distinct) > MaxDistinctLines || l.distinctBytes > maxDistinctBytes:
		return TooVaried, true
	default:
		return NoMoves, l.idleBytes > maxIdleBytes
	}
}

func (l *loader) add(raw []byte) {
	t := l.text
	known := l.lookUp(raw)
	l.json.add(known.json, len(t.order))
	l.idleBytes += len(raw) + 1
	for i, id := range known.ids {
		if i > 0 {
			t.splits = append(t.splits, len(t.order))
		}
		t.order = append(t.order, id)
		e := t.distinct[id]
		if len(e.Tokens) > 1 || e.Kind == line.Moves {
			l.idleBytes = 0
		}
		if e.role == crash && l.crash == nil {
			l.crash = t.errorAt(len(t.order)-1, EndlessRecursion)
		}
	}
}

func (l *loader) lookUp(raw []byte) knownLine {
	const longestRepeated = 1 << 16 // a longer line is not worth two more copies
	if len(raw) > longestRepeated {
		return l.learn(string(raw))
	}
	l.masked = appendMasked(l.masked[:0], raw)
	known, isKnown := l.known[string(l.masked)]
	if !isKnown {
		masked := string(l.masked)
		known = l.learn(masked)
		l.known[masked] = known
	}
	return known
}

func (l *loader) learn(text string) knownLine {
	var known knownLine
	moves := 0
	for _, piece := range cutAtTags(text) {
		e := l.text.newEntry(piece)
		known.ids = append(known.ids, l.text.newID(e))
		moves += len(e.Moves)
	}
	known.json = jsonKindOf(text, moves)
	l.distinctBytes += len(text)
	return known
}
