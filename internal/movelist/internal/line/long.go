package line

import (
	"slices"
	"strings"

	"hanoi/internal/movelist/internal/token"
)

// ReadText returns what a line is, before its passage has shown a style.
func (r *Reader) ReadText(text string) Line {
	const shortestLongLine = 2048 // bytes
	if len(text) >= shortestLongLine {
		for _, ending := range []string{"]", ")", "}", ";", ",", ".", " "} {
			if l, isRead := r.readLong(text, ending); isRead {
				return l
			}
		}
	}
	return r.readWhole(text)
}

func (r *Reader) readWhole(text string) Line { return r.Read(r.words.Scan(text), Style{}) }

// readLong reads a line that has many moves with one ending. A solution repeats a few moves, so the line is read with each
// of them only once. If they mean the same there as they do alone, the repeats are put back.
func (r *Reader) readLong(text, ending string) (l Line, isRead bool) {
	const edge = 256 // bytes, which leave room for a title or a remark
	if !strings.Contains(text[edge:2*edge], ending) {
		return Line{}, false
	}
	begin := edge + strings.Index(text[edge:], ending) + 1
	end := strings.LastIndex(text[:len(text)-edge], ending) + 1
	if begin >= end {
		return Line{}, false
	}
	body, areAlike := r.readParts(text[begin:end], ending)
	if !areAlike {
		return Line{}, false
	}
	head, tail := r.readWhole(text[:begin]), r.readWhole(text[end:])
	l = r.readWhole(text[:begin] + strings.Join(body.texts, "") + text[end:])
	tokens, moves := join(head, body.distinct, tail)
	hasOnlyMoves := l.Stacks == nil && l.MovesBeforeDots == 0 && !l.HasRemark
	if !hasOnlyMoves || !slices.Equal(l.Tokens, tokens) || !slices.Equal(l.Moves, moves) {
		return Line{}, false
	}
	l.sample = moves
	l.Tokens, l.Moves = join(head, body.all, tail)
	return l, true
}

// parts are the moves in the middle of a long line, each read alone.
type parts struct {
	all, distinct []*Line
	texts         []string // of the distinct ones
}

// readParts gives up unless each part is one move, with the same kinds of token as the first.
func (r *Reader) readParts(text, ending string) (p parts, areAlike bool) {
	const mostDistinct = 1000
	areOfAKind := func(a, b token.Token) bool { return a.Kind == b.Kind }
	known := map[string]*Line{}
	var raw []byte // its room is used again
	for text != "" {
		raw = append(raw[:0], text[:strings.Index(text, ending)+1]...)
		text = text[len(raw):]
		masked := r.words.Masked(raw)
		l := known[string(masked)]
		if l == nil {
			part := string(masked)
			l = new(r.readWhole(part))
			known[part] = l
			p.distinct = append(p.distinct, l)
			p.texts = append(p.texts, part)
			if len(l.Moves) != 1 || !slices.EqualFunc(l.Tokens, p.distinct[0].Tokens, areOfAKind) || len(known) > mostDistinct {
				return parts{}, false
			}
		}
		p.all = append(p.all, l)
	}
	return p, true
}

func join(head Line, body []*Line, tail Line) (token.List, []*Move) {
	tokens := slices.Grow(head.Tokens, len(body)*len(body[0].Tokens)+len(tail.Tokens))
	moves := slices.Grow(head.Moves, len(body)+len(tail.Moves))
	for _, part := range body {
		tokens = append(tokens, part.Tokens...)
		moves = append(moves, part.Moves...)
	}
	return append(tokens, tail.Tokens...), append(moves, tail.Moves...)
}
