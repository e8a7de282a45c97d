package movelist

import (
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// halfMoves returns the first half of a move that has a whole one after it, and one that ends the list.
func (b block) halfMoves() (inside, atEnd *Error) {
	before, after := b.neighbours()
	if b.passage.has(before) && len(b.at(before).Tokens) > 1 && b.isHalf(b.at(before)) {
		return b.errorAt(before, HalfMove), nil
	}
	halves := map[*entry]bool{}
	for _, u := range b.tally() {
		if b.isHalf(u.entry) {
			halves[u.entry] = true
		}
	}
	for place := b.begin; place < b.end && len(halves) > 0; place++ {
		e := b.at(place)
		if !halves[e] {
			continue
		}
		if endsTheList := place == b.end-1 && place > b.begin && e.IsHalf; endsTheList {
			return nil, b.errorAt(place, HalfMove)
		}
		return b.errorAt(place, HalfMove), nil
	}
	count := b.countAt(after)
	isCount := count > b.hints.Pegs || (count == b.length && b.countAt(before) == 0)
	if b.passage.has(after) && b.isHalf(b.at(after)) && !isCount {
		return nil, b.errorAt(after, HalfMove)
	}
	return nil, nil
}

// isHalf reports whether a line breaks off, or is the list's usual line with something missing.
func (b block) isHalf(e *entry) bool {
	example := b.passage.example
	usual := example.Moves[0]
	switch {
	case e.IsHalf:
		return true
	case e.Kind == line.Position || len(e.Tokens) == 0:
		return false
	case e.Kind == line.Moves:
		return lacksAValue(e, example)
	case isOnlyNumbers(example) && isOnlyNumbers(e):
		return true
	case usual.Notation == line.Short || len(example.Tokens) == 2:
		return len(e.Tokens) == 1 && b.mayBeMistyped(e.Tokens[0], usual)
	default:
		const fewestTokens = 3
		saysEnough := len(e.Tokens) >= fewestTokens && slices.ContainsFunc(e.Tokens, token.Token.IsValue)
		isHeading := e.Tokens[len(e.Tokens)-1].Kind == token.Colon
		isShorter := len(e.Tokens) < len(example.Tokens) && isPartOf(e.Tokens, example.Tokens)
		return saysEnough && !isHeading && (isShorter || hasNothingForAPeg(e.Tokens, example.Tokens))
	}
}

// isOnlyNumbers reports whether a line has small numbers, and no word, letter or arrow.
func isOnlyNumbers(e *entry) bool {
	isSmall := func(t token.Token) bool {
		return t.Kind == token.Number && t.Value < token.Large && t.Sense != token.Bullet
	}
	saysMore := func(t token.Token) bool { return t.IsText() || t.Is(token.Arrow, token.BackArrow) }
	return slices.ContainsFunc(e.Tokens, isSmall) && !slices.ContainsFunc(e.Tokens, saysMore)
}

// mayBeMistyped reports whether a token alone on its line is one peg, or a pair such as "ax".
func (b block) mayBeMistyped(t token.Token, usual *line.Move) bool {
	isOnePeg := t.IsLetter() && usual.Cells[line.Second].IsLetter()
	isTwoLetters := t.Kind == token.Word && len(b.words.Spelling(t.Value)) == 2
	return isOnePeg || (isTwoLetters && usual.Notation == line.Short)
}

// hasNothingForAPeg reports whether a line is the usual one with a word such as "null" in a peg's place.
func hasNothingForAPeg(tokens, usual token.List) bool {
	return slices.EqualFunc(tokens, usual, func(t, u token.Token) bool {
		standsForValue := t.IsValue() || t.Sense == token.Empty
		return t.Wording() == u.Wording() || (u.IsValue() && standsForValue)
	}) && tokens.Has(token.Empty)
}
