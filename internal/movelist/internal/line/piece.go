package line

import (
	"iter"
	"slices"

	"hanoi/internal/movelist/internal/token"
)

// A piece is a line, or a part of a long one, with what the notations found in it.
type piece struct {
	*parser
	line       *Line
	begin, end int
	matches    []match
	isPlan     bool
}

func (m match) hasMoves() bool { return len(m.moves) > 0 }

func (m match) isBare() bool { return m.isHalf || (m.hasMoves() && m.moves[0].IsBare()) }

func (m match) isOnlyNumbers() bool { return m.isHalf || (m.hasMoves() && m.moves[0].IsOnlyNumbers()) }

func (p *piece) count(test func(match) bool) int {
	n := 0
	for _, m := range p.matches {
		if test(m) {
			n++
		}
	}
	return n
}

// gaps yields the tokens that no match has taken.
func (p *piece) gaps() iter.Seq2[int, int] {
	return func(yield func(begin, end int) bool) {
		begin := p.begin
		for _, m := range p.matches {
			if !yield(begin, m.begin) {
				return
			}
			begin = m.end
		}
		yield(begin, p.end)
	}
}

// sift leaves out the matches that only accompany a move.
func (p *piece) sift() {
	p.dropRemarks()
	p.dropPlans()

	isWorded := func(m match) bool { return m.hasMoves() && !m.isBare() }
	if p.count(isWorded) > 0 && (p.isInTable() || p.hasOtherWords()) {
		p.drop(match.isBare)
	}
	// Numbers that go with each move are its step and disk, or the pegs' contents.
	withNumbers := p.count(match.isOnlyNumbers)
	others := p.count(func(m match) bool { return m.hasMoves() && !m.isOnlyNumbers() })
	if others > 0 && withNumbers >= others {
		p.drop(match.isOnlyNumbers)
	}
}

func (p *piece) isInTable() bool { return p.tokens.At(0) == token.Token{Kind: token.Comma, Value: '|'} }

func (p *piece) drop(test func(match) bool) {
	before := len(p.matches)
	p.matches = slices.DeleteFunc(p.matches, test)
	p.line.HasRemark = p.line.HasRemark || len(p.matches) < before
}

// dropRemarks leaves out what a comment says of a move, and the second of "from A to B (A → B)".
func (p *piece) dropRemarks() {
	first := slices.IndexFunc(p.matches, match.hasMoves)
	if first < 0 {
		return
	}
	move := p.matches[first]
	said := move.moves[len(move.moves)-1]
	isSaidAgain := func(m match) bool { return len(m.moves) == 1 && m.moves[0].HasPegsOf(said) }
	remarksBegin := move.end + len(p.tokens[move.end:p.end].BeforeComment())

	if p.count(match.hasMoves) == 2 {
		second := p.matches[first+1+slices.IndexFunc(p.matches[first+1:], match.hasMoves)]
		isAside := p.isInParentheses(second) && !p.isInParentheses(move) && !move.isBare() &&
			!p.tokens[move.end:second.begin].NamesADisk()
		if isAside || (isSaidAgain(second) && second.moves[0].Notation != said.Notation) {
			remarksBegin = min(remarksBegin, second.begin)
		}
	}
	for i, m := range p.matches {
		if m.begin >= remarksBegin && (m.hasMoves() || m.isHalf) {
			p.line.HasRemark = p.line.HasRemark || !isSaidAgain(m)
			p.line.RepeatsItself = true
			p.matches[i] = match{begin: m.begin, end: m.end}
		}
	}
}

func (p *piece) isInParentheses(m match) bool {
	return m.begin > 1 && p.tokens[m.begin-1] == token.Token{Kind: token.Open, Value: '('}
}

// dropPlans leaves out a title that shares its line with moves. A line that is mostly plans is one as a whole.
func (p *piece) dropPlans() {
	clause := p.begin
	for i, m := range p.matches {
		p.matches[i].isPlan = m.hasMoves() && p.statesAPlan(clause, m)
		clause = m.end
	}
	isPlan := func(m match) bool { return m.isPlan }
	plans := p.count(isPlan)
	moves := p.count(match.hasMoves) - plans
	if moves > plans {
		p.drop(isPlan)
	} else {
		p.isPlan = plans > 0
	}
}

// statesAPlan reports whether a move is said of several disks or of the task, or heads what follows.
func (p *piece) statesAPlan(clause int, m match) bool {
	const mostMovesInHeading = 2
	begin := m.begin
	for begin > clause && !p.tokens[begin-1].Is(token.Colon, token.Stop, token.Dots, token.Arrow) {
		begin--
	}
	words := p.tokens[begin:m.begin]
	isTheTower := words.At(len(words)-2).Sense == token.Peg && words.At(len(words)-1).Sense == token.From
	isNumberOfDisks := p.tokens.At(begin+1).IsPadding() && !words.Has(token.From) // "Number of disks A -> C"
	namesAPile := words.Has(token.Pile) && !words.Has(token.Prompt) && !isNumberOfDisks
	speaksOfSeveral := words.Has(token.Task) || isTheTower || namesAPile

	isLabelledAsTask := m.begin <= 3 && p.tokens[0].Sense == token.Task && p.tokens.At(1).Kind == token.Colon
	endsInColon := p.tokens.At(len(p.tokens)-1).Kind == token.Colon && len(p.matches) <= mostMovesInHeading
	isHeading := endsInColon && p.tokens.Count(token.Word) > 0 && !p.tokens.NamesADisk()
	isRangeInPrompt := p.isInParentheses(m) && p.tokens.At(m.end+1).Kind == token.Colon
	return speaksOfSeveral || isLabelledAsTask || isHeading || isRangeInPrompt
}

// hasOtherWords reports whether a word stands outside the matches that a move does not need.
func (p *piece) hasOtherWords() bool {
	for begin, end := range p.gaps() {
		if slices.ContainsFunc(p.tokens[begin:end], isOtherWord) {
			return true
		}
	}
	return false
}

func isOtherWord(t token.Token) bool {
	return t.Kind == token.Word && !t.IsPadding() && !t.IsDisk() && !t.IsPlace() &&
		!t.Means(token.From, token.To, token.Disk, token.Peg, token.Step, token.Steps, token.Nth, token.Counter, token.Particle)
}

func (p *piece) isPlain() bool {
	hasOtherWordInside := func(m match) bool {
		return m.hasMoves() && m.moves[0].Notation != Short && slices.ContainsFunc(p.tokens[m.begin:m.end], isOtherWord)
	}
	return !p.hasOtherWords() && !slices.ContainsFunc(p.matches, hasOtherWordInside)
}

func (p *piece) doubt() Doubt {
	first := p.matches[slices.IndexFunc(p.matches, match.hasMoves)]
	isInComment := p.tokens[0].Kind == token.Comment
	isInArray := p.tokens.At(first.begin-1).Kind == token.Open && p.tokens[first.begin].Kind == token.Open
	switch {
	case p.isPlan:
		return Plan
	case isInComment, first.moves[0].namesThreePegs():
		return Mention
	case first.isBare() && !isInArray && p.hasOtherWords():
		return Mention
	default:
		return NoDoubt
	}
}
