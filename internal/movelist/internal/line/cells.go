package line

import (
	"cmp"
	"slices"

	"hanoi/internal/movelist/internal/token"
)

// gatherValues gives each move the values that stand round it. Between two moves on a line they belong to the second,
// unless they are in brackets after the first, or the line's first move shows that they come last.
func (p *piece) gatherValues() {
	first := slices.IndexFunc(p.matches, match.hasMoves)
	if first < 0 {
		return
	}
	valuesLead := p.valuesLead(p.matches[first], p.begin)
	begin := p.begin
	for i, m := range p.matches {
		end := m.end
		if m.hasMoves() {
			end = p.endOfTrail(i, valuesLead)
			p.surround(m, begin, m.end+len(p.tokens[m.end:end].BeforeComment()))
		}
		begin = end
	}
}

func (p *parser) valuesLead(first match, begin int) bool {
	lead := p.tokens[begin:first.begin]
	return lead.Count(token.Number) > 0 || lead.NamesADisk()
}

// endOfTrail returns where the tokens end that follow a match and belong to it.
func (p *piece) endOfTrail(index int, valuesLead bool) int {
	if index == len(p.matches)-1 {
		return p.end
	}
	end, next := p.matches[index].end, p.matches[index+1]
	switch {
	case !valuesLead || !next.hasMoves():
		return next.begin
	case p.tokens.At(end).Kind == token.Open:
		return end + 1 + slices.Index(p.tokens[end:next.begin], token.Token{Kind: token.Close})
	default:
		return end
	}
}

// surround puts the values round a match into the cells of its move.
func (p *piece) surround(m match, begin, end int) {
	move := *m.moves[0]
	if !move.hasItsDisk() {
		move.Disk = namedDisk(p.tokens[begin:m.begin], move.Cells[Between], p.tokens[m.end:end])
	}
	if move.Cells[Between] == move.Disk {
		move.Cells[Between] = token.Token{}
	}
	before := p.looseValues(begin, m.begin, &move, false)
	if last := len(before) - 1; last > 0 && before[last].Sense == token.Moved && before[0].Sense == token.Bullet && !move.hasItsDisk() {
		move.Disk = before[last] // as in "4. Move 3 from A"
		before = before[:last]
	}
	for _, cell := range []Cell{Before, Earlier} {
		if len(before) > 0 && move.Cells[cell].Kind == token.None {
			move.Cells[cell] = before[len(before)-1]
			before = before[:len(before)-1]
		}
	}
	after := p.looseValues(m.end, end, &move, true)
	switch {
	case len(after) == 1 && len(m.moves) == 1 && move.Cells[After].Kind == token.None:
		move.Cells[After] = after[0]
	case !move.hasItsDisk() && !p.isInTable():
		before = append(before, after...)
	}
	if i := slices.IndexFunc(before, func(t token.Token) bool { return !MayStandAlone(t) }); i >= 0 {
		p.line.Stray = cmp.Or(p.line.Stray, before[i])
	}
	if move != *m.moves[0] {
		m.moves[0] = p.Shared(move)
	}
}

func (m *Move) hasItsDisk() bool { return m.Disk.Kind != token.None || m.Notation == NumberTriple }

// namedDisk returns the value that a word calls the disk: the nearest before the pegs, or else one just after them.
// A number or a letter counts for more than a size.
func namedDisk(before token.List, between token.Token, after token.List) token.Token {
	if remark := slices.IndexFunc(after, isOtherWord); remark >= 0 {
		after = after[:remark]
	}
	var disk token.Token
	consider := func(t token.Token) {
		if t.IsDisk() && (disk.Kind == token.None || disk.Kind == token.Word && t.Kind != token.Word) {
			disk = t
		}
	}
	consider(between)
	for _, t := range slices.Backward(before) {
		consider(t)
	}
	for _, t := range after {
		consider(t)
	}
	return disk
}

// looseValues returns the values among some tokens that still need a role, and notes one that contradicts the move.
// A value needs none if it is a step's number, a word, or one of the move's pegs said again. Once the move has its disk,
// a value in a remark needs none either.
func (p *piece) looseValues(begin, end int, move *Move, isTrail bool) token.List {
	const most = 2 * int(token.Large)
	hasWords := slices.ContainsFunc(p.tokens[begin:end], isOtherWord)
	pegs := move.Cells[Second].Kind
	var loose token.List
	for i := begin; i < end && len(loose) < most; i++ {
		t := p.tokens[i]
		isRemarked := hasWords || p.tokens.At(i+1).Kind == token.Colon || p.tokens.At(i-1).Kind == token.Colon
		mayBeAPeg := t.Kind == pegs && t.IsValue() && !t.IsDisk()
		isAmongWords := hasWords || p.tokens.At(i+1).Sense == token.Disk // as the article of "a disk" is
		mayBeAWord := t.Is(token.Small, token.Word) && t.Sense != token.Moved && isAmongWords && (!mayBeAPeg || !move.IsUnlabelled)
		isOwnPeg := mayBeAPeg && (t.Value == move.Cells[First].Value || t.Value == move.Cells[Second].Value)
		needsNoCell := move.hasItsDisk() && (!move.IsUnlabelled || !mayBeAPeg || move.Notation == NumberTriple)
		switch {
		case t == move.Disk, t.Sense == token.StepNumber, t.IsPlace() && pegs != token.Word && (p.tokens.At(i+1).Kind == pegs || p.tokens.At(i+1).Sense == token.Peg):
		case mayBeAPeg && p.leadsElsewhere(i, move):
			p.line.Stray = cmp.Or(p.line.Stray, t)
		case !t.IsValue(), mayBeAWord, isOwnPeg && isTrail && t.Kind != token.Number && !move.IsBare():
		case needsNoCell && (isRemarked || t.Sense != token.Unknown):
		case isRemarked && !t.Means(token.Moved, token.Amount, token.Counted, token.Bullet):
			loose = append(loose, token.Token{Kind: t.Kind, Sense: token.Remarked, Value: t.Value})
		default:
			loose = append(loose, t)
		}
	}
	return loose
}

// leadsElsewhere reports whether a peg is given as a source or a target, and the move has another, as in "A to C, and then to B".
func (p *piece) leadsElsewhere(peg int, move *Move) bool {
	t := p.tokens[peg]
	word := p.tokens.At(peg - 1)
	if word.Sense == token.Peg {
		word = p.tokens.At(peg - 2)
	}
	isSource := word.Sense == token.From || (t.Kind != token.Number && p.tokens.At(peg+1).LeadsTo())
	isTarget := word.LeadsTo() && peg > 1
	isAnother := isSource && t.Value != move.Cells[First].Value || isTarget && t.Value != move.Cells[Second].Value
	return isAnother && !move.IsUnlabelled && p.mayNamePeg(peg)
}

// MayStandAlone reports whether a value that only a few lines have is no part of their move: a remark's, a bullet or a time.
func MayStandAlone(t token.Token) bool {
	return t.Means(token.Remarked, token.Bullet, token.Amount) || t.Value == token.Large
}

// joined returns the match of two pegs with other tokens between them.
func (p *parser) joined(move Move, first, second int, isBackwards bool) match {
	from, to := p.tokens[first], p.tokens[second]
	if isBackwards {
		from, to = to, from
	}
	move.Cells[First] = from
	move.Cells[Second] = to
	for i := first + 1; i < second; i++ {
		t := p.tokens[i]
		isAside := p.tokens[i-1].Kind == token.Open && p.tokens[i+1].Kind == token.Close && (i == first+2 || p.tokens[i-2].Sense == token.Peg) // A[2] to C, left peg (L) to
		if t.IsDisk() || (t.Is(token.Number, token.Capital) && !isAside) {
			move.Cells[Between] = t
		}
	}
	return match{begin: first, end: second + 1, first: first, second: second, moves: []*Move{p.Shared(move)}}
}

// canBePeg reports whether a token is a value that the words round it do not rule out.
func canBePeg(t token.Token) bool {
	return t.IsValue() && !t.Means(token.StepNumber, token.Amount, token.Bullet)
}

// areAlike reports whether two tokens can be the pegs of one move. The "a" of "de A a C" cannot.
func areAlike(a, b token.Token) bool { return a.Kind == b.Kind && canBePeg(a) && canBePeg(b) }
