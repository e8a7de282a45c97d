package line

import (
	"slices"

	"hanoi/internal/movelist/internal/token"
)

// kindOfRest says what the tokens come to that no move or position accounts for.
func (p *piece) kindOfRest() Kind {
	var named []token.Value
	isDirected := p.putsDiskOnDisk()
	for begin, end := range p.gaps() {
		for i := begin; i < end && len(named) <= 2; i++ {
			t := p.tokens[i]
			isNew := !slices.Contains(named, t.Value) || t.Kind == token.Capital
			if p.mayNamePeg(i) && isNew {
				named = append(named, t.Value)
				isDirected = isDirected || p.isPartOfAMove(i)
			}
		}
	}
	namesTwoPegs := len(named) >= 2 || slices.ContainsFunc(p.matches, func(m match) bool { return m.isHalf })
	switch {
	case namesTwoPegs && (len(named) > 2 || IsTalk(p.tokens)):
		return Talk
	case namesTwoPegs, isDirected && p.count(match.hasMoves) == 0 && !IsTalk(p.tokens):
		return Suspect
	default:
		return Prose
	}
}

// IsTalk reports whether a line cannot be a move: it is a heading, speaks of several disks, or explains.
func IsTalk(tokens token.List) bool {
	const mostWordsInAMove = 16
	isHeading := tokens.At(len(tokens)-1).Kind == token.Colon || tokens.At(0).Kind == token.Comment
	return isHeading || tokens.Has(token.Pile, token.Task, token.State) || tokens.Count(token.Word) > mostWordsInAMove
}

// putsDiskOnDisk reports whether a verb has two disks after it, as in "Move disk 1 onto disk 2".
func (p *piece) putsDiskOnDisk() bool {
	tokens := p.tokens[p.begin:p.end]
	verb := slices.IndexFunc(tokens, func(t token.Token) bool { return t.Sense == token.Verb })
	first := verb + 1 + slices.IndexFunc(tokens[verb+1:], token.Token.IsDisk)
	return verb >= 0 && first > verb && tokens[first+1:].NamesADisk()
}

// isPartOfAMove reports whether one peg is named as a move would, as in "Put disk 2 back on B" and "B -> None".
func (p *piece) isPartOfAMove(peg int) bool {
	tokens := p.tokens[p.begin:p.end]
	verb := slices.IndexFunc(tokens, func(t token.Token) bool { return t.Sense == token.Verb })
	namesADisk := tokens.NamesADisk() || (verb >= 0 && tokens[verb:].Has(token.Disk))
	endsTheSentence := p.tokens.At(peg+1).Is(token.None, token.Stop) && !p.isLabel(peg)
	isAfterWord := p.tokens.At(peg-1).Sense == token.Peg || p.follows(peg, token.From, token.To)
	leadsOn := p.tokens[peg].Kind == token.Capital && p.tokens.At(peg+1).Kind == token.Arrow
	isLedTo := p.tokens[peg].IsLetter() && p.tokens.At(peg-1).Kind == token.Arrow
	return leadsOn || isLedTo || namesADisk && (isAfterWord || endsTheSentence) || p.tokens[0].IsPadding() && isAfterWord
}

// mayNamePeg reports whether a token outside any notation is a name that one of the puzzle's pegs may have.
func (p *parser) mayNamePeg(i int) bool {
	switch t := p.tokens[i]; {
	case t.IsDisk():
		return false
	case t.Kind == token.Number:
		return canBePeg(t) && int(t.Value) <= p.pegs && !p.isLabel(i)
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

// isHalf reports whether a move breaks off: a tuple or an object lacks a value, or a peg's arrow leads nowhere.
func (p *piece) isHalf() bool {
	hasShortMoves := slices.ContainsFunc(p.matches, func(m match) bool { return m.hasMoves() && m.moves[0].Notation == Short })
	for begin, end := range p.gaps() {
		for i := begin; i < end; i++ {
			leadsNowhere := p.tokens.At(i+1).LeadsTo() && p.tokens.At(i+2).Is(token.None, token.Comma, token.Close, token.Stop)
			if leadsNowhere && p.mayNamePeg(i) || hasShortMoves && p.isMistyped(i) {
				return true
			}
		}
	}
	mustBeWhole := p.count(match.hasMoves) > 0 || !p.hasOtherWords()
	return mustBeWhole && slices.ContainsFunc(p.matches, func(m match) bool { return m.isHalf })
}

// isMistyped reports whether a token among moves such as "ab" is one or two letters, and no word or label.
func (p *piece) isMistyped(i int) bool {
	t := p.tokens[i]
	return t.IsText() && t.Sense == token.Unknown && len(p.words.Spelling(t.Value)) <= 2 && p.tokens.At(i+1).Kind != token.Colon &&
		(i > p.matches[0].begin || i == 0 && p.matches[0].begin == 1)
}
