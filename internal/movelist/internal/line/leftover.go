package line

import (
	"slices"

	"hanoi/internal/movelist/internal/token"
)

// hasMore reports whether two pegs are named and not counted.
func (p *piece) hasMore() bool {
	for begin, end := range p.gaps() {
		if p.namesTwoPegs(begin, end) || p.hasPartOfAMove(begin, end) {
			return true
		}
	}
	return p.hasLeftOut || slices.ContainsFunc(p.matches, func(m match) bool { return m.isHalf })
}

func (p *piece) namesTwoPegs(begin, end int) bool {
	var named token.Token
	for i := begin; i < end; i++ {
		t := p.tokens[i]
		if !p.mayNamePeg(i) {
			continue
		}
		if named.Kind != token.None && (t.Value != named.Value || t.Kind == token.Capital) {
			return true
		}
		named = t
	}
	return false
}

// hasPartOfAMove reports whether one peg is named as a move would, as in "Put disk 2 back on B", "B -> None" and "…, then to B".
func (p *piece) hasPartOfAMove(begin, end int) bool {
	gap := p.tokens[begin:end]
	namesADisk := gap.Has(token.DiskNumber) || movesADisk(gap)
	speaksOfMoving := namesADisk || gap.At(0).IsPadding() || begin > p.begin
	for i := begin; i < end; i++ {
		isLast := i == end-1 || p.tokens[i+1].Kind == token.Stop
		endsTheSentence := isLast && namesADisk && !p.isLabel(i)
		isDirected := speaksOfMoving && (p.tokens.At(i-1).Means(token.From, token.To, token.Peg) || endsTheSentence)
		leadsOn := p.tokens[i].Kind == token.Capital && p.tokens.At(i+1).Kind == token.Arrow
		if (isDirected || leadsOn) && p.mayNamePeg(i) {
			return true
		}
	}
	return false
}

// movesADisk reports whether a verb has a disk after it. "Then move the small disk" does, and "the disk can go" does not.
func movesADisk(tokens token.List) bool {
	verb := slices.IndexFunc(tokens, func(t token.Token) bool { return t.Sense == token.Verb })
	return verb >= 0 && tokens[verb:].Has(token.Disk)
}

// mayNamePeg reports whether a token outside any notation is a name that one of the puzzle's pegs may have.
func (p *parser) mayNamePeg(i int) bool {
	switch t := p.tokens[i]; {
	case t.Kind == token.Number:
		return canBePegAndIsNoDisk(t) && int(t.Value) <= p.pegs && !p.isLabel(i)
	case t.IsLetter() && (p.isPegLetter(t) || t.Value >= token.LetterA+'x'-'a'):
		return true
	default:
		return t.IsPlace() || slices.ContainsFunc(p.style.Sentences, func(s *Sentence) bool { return s.hasName(t) })
	}
}

// isLabel reports whether a token is a number such as the 2 of "2. A to C".
func (p *parser) isLabel(i int) bool {
	return p.tokens[i].Kind == token.Number && p.tokens.At(i+1).Is(token.Stop, token.Colon, token.Close) && i+2 < len(p.tokens) &&
		p.tokens.At(i-1).Kind != token.Open
}

// isHalf reports whether a move breaks off, or whether bare moves have something left over.
func (p *piece) isHalf() bool {
	hasBareMoves := p.count(match.isBare) > 0 && p.count(match.isBare) >= p.count(match.hasMoves)
	mustBeWhole := hasBareMoves && !p.hasLongWords()
	promptEnd := p.promptEnd()
	for begin, end := range p.gaps() {
		for i := begin; i < end; i++ {
			if p.breaksOff(i) || (mustBeWhole && i >= promptEnd && p.isLeftOver(i)) {
				return true
			}
		}
	}
	hasMoves := p.count(match.hasMoves) > 0
	return slices.ContainsFunc(p.matches, func(m match) bool {
		isAmongMoves := hasMoves && p.tokens[m.begin].Is(token.Open, token.Word)
		return m.isHalf && (mustBeWhole || isAmongMoves)
	})
}

// promptEnd returns the place of the last colon before the first match, or the piece's beginning.
func (p *piece) promptEnd() int {
	if len(p.matches) == 0 {
		return p.begin
	}
	end := p.matches[0].begin
	for end > p.begin && p.tokens[end].Kind != token.Colon {
		end--
	}
	return end
}

// hasLongWords reports whether a word stands outside the matches that is no mistyped move, as "ax" and "abc" may be.
func (p *piece) hasLongWords() bool {
	const letters = 3
	isLong := func(t token.Token) bool {
		isKnown := t.Sense != token.Unknown
		return t.Kind == token.Word && (isKnown || len(p.words.Spelling(t.Value)) >= letters) && !p.isPegLetters(t)
	}
	for begin, end := range p.gaps() {
		if slices.ContainsFunc(p.tokens[begin:end], isLong) {
			return true
		}
	}
	return false
}

// breaksOff reports whether a peg's arrow leads nowhere, or to a peg that leads on, as in "A -> B -> C".
func (p *piece) breaksOff(i int) bool {
	if !p.mayNamePeg(i) || !p.tokens.At(i+1).LeadsTo() {
		return false
	}
	target := p.tokens.At(i + 2)
	if target.Sense == token.Peg {
		target = p.tokens.At(i + 3)
	}
	isChain := p.tokens[i].IsLetter() && target.Kind == p.tokens[i].Kind
	return isChain || target.Is(token.None, token.Comma, token.Close, token.Stop)
}

// isLeftOver reports whether a token beside bare moves was meant as part of one.
func (p *piece) isLeftOver(i int) bool {
	t := p.tokens[i]
	last := p.matches[len(p.matches)-1]
	if t.Kind != token.Number || !last.hasMoves() {
		return t.IsText() && last.hasMoves() && !last.moves[0].IsOnlyNumbers()
	}
	pegsAreNumbers := last.moves[0].Cells[Second].Kind == token.Number
	return pegsAreNumbers && canBePeg(t) && !p.isLabel(i) && i > p.matches[0].begin
}
