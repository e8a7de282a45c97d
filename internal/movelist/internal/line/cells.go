package line

import (
	"slices"

	"hanoi/internal/movelist/internal/token"
)

// gatherNumbers gives each move the values that stand round it. Between two moves on a line they belong to the second,
// unless they are in brackets after the first, or the line's first move shows that they come last.
func (p *piece) gatherNumbers() {
	first := slices.IndexFunc(p.matches, func(m match) bool { return m.takesNumbers })
	if first < 0 {
		return
	}
	numbersLead := p.tokens[p.begin:p.matches[first].begin].Count(token.Number) > 0
	begin := p.begin
	for i, m := range p.matches {
		end := m.end
		if m.takesNumbers {
			end = p.endOfTrail(i, numbersLead)
			move := *m.moves[0]
			p.fillCells(&move, p.tokens[begin:m.begin], p.tokens[m.end:end])
			p.matches[i].moves = []*Move{p.shared(move)}
		}
		begin = end
	}
}

// endOfTrail returns where the tokens end that follow a match and belong to it.
func (p *piece) endOfTrail(index int, numbersLead bool) int {
	end := p.matches[index].end
	if index == len(p.matches)-1 && p.end == len(p.tokens) {
		return p.end
	}
	next := p.end
	if index+1 < len(p.matches) {
		next = p.matches[index+1].begin
	}
	isClose := func(t token.Token) bool { return t.Kind == token.Close }
	switch {
	case !numbersLead:
		return next
	case p.tokens.At(end).Kind == token.Open:
		return end + 1 + slices.IndexFunc(p.tokens[end:next], isClose)
	default:
		return end
	}
}

func (p *piece) fillCells(move *Move, before, after token.List) {
	isHole := func(t token.Token) bool {
		mayBeAnotherPeg := move.IsUnlabelled && t.IsLetter() && t.Kind == move.Cells[Second].Kind
		mayBeADisk := t.Kind == token.Number && t.Sense != token.StepNumber
		return mayBeADisk || mayBeAnotherPeg
	}
	holesBefore := lastTwo(before, isHole)
	move.Cells[Before] = holesBefore.At(len(holesBefore) - 1)
	move.Cells[Earlier] = holesBefore.At(len(holesBefore) - 2)
	// Several numbers after a move are the pegs' contents, or statistics.
	if holesAfter := lastTwo(after, isHole); len(holesAfter) == 1 && move.Cells[After].Kind == token.None {
		move.Cells[After] = holesAfter[0]
	}

	isDisk := func(t token.Token) bool { return t.Sense == token.DiskNumber }
	named := slices.Concat(lastTwo(after, isDisk), lastTwo(before, isDisk))
	if isDisk(move.Cells[Between]) {
		named = append(named, move.Cells[Between])
	}
	if move.Notation != Aimed {
		move.Disk = named.At(len(named) - 1)
	}
}

// lastTwo returns the last two tokens that pass a test, or as many as there are.
func lastTwo(tokens token.List, test func(token.Token) bool) token.List {
	var found token.List
	for i := len(tokens) - 1; i >= 0 && len(found) < 2; i-- {
		if test(tokens[i]) {
			found = slices.Insert(found, 0, tokens[i])
		}
	}
	return found
}

// joined returns the match of two pegs with other tokens between them.
func (p *parser) joined(move Move, first, second int, isBackwards bool) match {
	from, to := p.tokens[first], p.tokens[second]
	if isBackwards {
		from, to = to, from
	}
	move.Cells[First] = from
	move.Cells[Second] = to
	for _, t := range p.tokens[first+1 : second] {
		mayBeAnotherPeg := move.IsUnlabelled && t.Kind == token.Capital && from.Kind == token.Capital
		if t.Kind == token.Number || mayBeAnotherPeg {
			move.Cells[Between] = t
		}
	}
	return match{begin: first, end: second + 1, first: first, second: second, moves: []*Move{&move}, takesNumbers: true}
}

// canBePeg reports whether a token is a value that the words round it do not rule out.
func canBePeg(t token.Token) bool {
	return t.IsValue() && !t.Means(token.StepNumber, token.Amount, token.Bullet)
}

// canBePegAndIsNoDisk also rules out a number that is called a disk. A move's first peg may be one, as in "Move disk 1 -> 3".
func canBePegAndIsNoDisk(t token.Token) bool { return canBePeg(t) && t.Sense != token.DiskNumber }

// areAlike reports whether two tokens can be the pegs of one move. The "a" of "de A a C" cannot.
func areAlike(a, b token.Token) bool { return a.Kind == b.Kind && canBePeg(a) && canBePeg(b) }
