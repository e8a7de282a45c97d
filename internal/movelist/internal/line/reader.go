package line

import (
	"hanoi/internal/movelist/internal/token"
	"hanoi/solver"
)

// A Style is what the lines of a passage have shown of how it is written. The zero Style knows nothing.
type Style struct {
	Sentences       []*Sentence
	Header          *Header
	RowsAreNumbered bool // four numbers on a line are a step, a disk and two pegs, and not two moves
}

// A Reader reads the lines of one text.
type Reader struct {
	words *token.Words
	pegs  int
	moves map[Move]*Move
}

// NewReader returns a reader for a puzzle with at least so many pegs.
func NewReader(words *token.Words, pegs int) *Reader {
	return &Reader{words: words, pegs: pegs, moves: map[Move]*Move{}}
}

// Shared returns the one pointer for a move. A long list repeats a few, so each of its moves costs only that pointer.
func (r *Reader) Shared(m Move) *Move {
	m.ID = 0
	known, ok := r.moves[m]
	if !ok {
		known = new(m)
		known.ID = int32(len(r.moves))
		r.moves[m] = known
	}
	return known
}

// A match is some tokens that a notation has read.
type match struct {
	begin, end    int
	first, second int // the pegs of a move that has words between them
	moves         []*Move
	stacks        []Stack
	isHalf        bool
	isPlan        bool
}

// A parser reads one line.
type parser struct {
	*Reader
	style  Style
	tokens token.List
}

// notations are tried in this order at each token of every line.
var notations = []func(p *parser, at int) (match, bool){
	(*parser).repeated,
	(*parser).keyed,
	(*parser).directed,
	(*parser).labelledStack,
	(*parser).stacks,
	(*parser).pair,
	(*parser).short,
	(*parser).numbers,
}

// Read returns what a line is.
func (r *Reader) Read(tokens token.List, style Style) Line {
	p := &parser{Reader: r, style: style, tokens: tokens}
	l := Line{Tokens: tokens, IsPlain: true}
	if row, isRow := p.row(); isRow {
		p.add(&l, 0, len(tokens), []match{row})
		l.IsPlain = true // the header says what each word is
	} else {
		p.readPieces(&l)
	}
	if l.Stacks == nil {
		l.Stacks = loneStack(tokens)
	}
	switch {
	case len(l.Moves) > 0:
		l.Kind = Moves
	case l.IsHalf:
		l.Kind = Suspect
	case isPegHeading(tokens), l.Kind != Suspect && len(l.Stacks) > 0:
		l.Kind = Position
	}
	return l
}

// readPieces takes a long line a few thousand matches at a time, so that its matches need not all be kept.
func (p *parser) readPieces(l *Line) {
	const matchesInPiece = 4096
	var matches []match
	begin := 0
	for at := 0; at < len(p.tokens); {
		m, found := p.matchAt(at)
		if !found {
			at++
			continue
		}
		if len(matches) == matchesInPiece {
			end := m.begin
			if p.valuesLead(matches[0], begin) {
				end = matches[len(matches)-1].end
			}
			p.add(l, begin, end, matches)
			matches = matches[:0]
			begin = end
		}
		matches = append(matches, m)
		at = m.end
	}
	p.add(l, begin, len(p.tokens), matches)
}

func (p *parser) matchAt(at int) (match, bool) {
	if t := p.tokens[at]; !t.IsText() && !t.Is(token.Number, token.Open) {
		return match{}, false
	}
	for _, notation := range notations {
		if m, found := notation(p, at); found {
			return m, true
		}
	}
	return match{}, false
}

// add gives a line the matches among some of its tokens, and accounts for the tokens between them.
func (p *parser) add(l *Line, begin, end int, matches []match) {
	piece := piece{parser: p, line: l, begin: begin, end: end, matches: matches}
	piece.sift()
	piece.gatherValues()
	l.IsPlain = l.IsPlain && piece.isPlain()
	l.IsHalf = l.IsHalf || piece.isHalf()
	l.Kind = max(l.Kind, piece.kindOfRest())
	l.HasRemark = l.HasRemark || l.Kind != Prose
	clause := begin
	for _, m := range piece.matches {
		if len(l.Moves) == 0 && len(m.moves) > 0 {
			l.Doubt = piece.doubt()
			l.begin, l.first, l.second = int32(m.begin), int32(m.first), int32(m.second)
		}
		l.noteDots(p.tokens[clause:m.begin])
		l.Moves = append(l.Moves, m.moves...)
		if len(l.Stacks) <= solver.MaxPegs { // more are no position
			l.Stacks = append(l.Stacks, m.stacks...)
		}
		clause = m.end
	}
	l.noteDots(p.tokens[clause:end])
}

func (l *Line) noteDots(between token.List) {
	if l.MovesBeforeDots == 0 && between.Count(token.Dots) > 0 {
		l.MovesBeforeDots = int32(len(l.Moves))
	}
}
