package movelist

import (
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// mayBeDrawn reports whether a line that reads as a move, or as half of one, may be a row of disks: bare numbers, or letters between bars.
func mayBeDrawn(l line.Line) bool {
	if l.Kind != line.Moves {
		return l.IsHalf && l.Tokens.Count(token.Word) == 0
	}
	m := l.Moves[0]
	return m.IsOnlyNumbers() || m.Notation == line.Pair && slices.Contains(l.Tokens, token.Token{Kind: token.Comma, Value: '|'})
}

// takeOutDrawings finds rows of values that follow every other move. They are a drawing of the pegs, and not more moves.
// A drawing always has the same disks, so rows that add up to something else are suspects. It reports whether there were drawings.
func (p passage) takeOutDrawings(usages []usage) bool {
	isRow := func(e *entry) bool { return mayBeDrawn(e.Line) }
	isMove := func(e *entry) bool { return e.Kind == line.Moves && !isRow(e) && e.Doubt == line.NoDoubt }
	has := func(test func(*entry) bool) bool {
		return slices.ContainsFunc(usages, func(u usage) bool { return test(u.entry) })
	}
	if !has(isRow) || !has(isMove) {
		return false
	}
	var drawings []stretch
	sums := map[int]int{}
	usualSum, moves := 0, -1
	begin := p.begin
	for place := p.begin; place <= p.end; place++ {
		if place < p.end && !isMove(p.at(place)) {
			continue
		}
		gap := p.from(begin).upTo(place)
		if sum := gap.sumOfValues(); sum > 0 {
			drawings = append(drawings, gap)
			if sums[sum]++; sums[sum] > sums[usualSum] {
				usualSum = sum
			}
		}
		begin = place + 1
		moves++
	}
	if alike := sums[usualSum]; alike < telling || 3*alike < 2*len(drawings) || len(drawings) < moves-1 {
		return false
	}
	for _, drawing := range drawings {
		kind := line.Suspect
		if drawing.sumOfValues() == usualSum {
			kind = line.Position
		}
		drawing.setKind(kind, isRow)
	}
	return true
}

// sumOfValues adds up the numbers and letters of the lines that have no word or may be drawn.
func (s stretch) sumOfValues() int {
	sum := 0
	for _, e := range s.entries() {
		if e.Kind == line.Prose && e.Tokens.Count(token.Word) > 0 {
			continue
		}
		for _, t := range e.Tokens {
			if t.Kind == token.Number && t.Sense != token.StepNumber || t.IsLetter() {
				sum += int(t.Value)
			}
		}
	}
	return sum
}

// takeOutEchoes finds a list that gives every move on two lines, the second in another form. It reports whether this is one.
func (p passage) takeOutEchoes() bool {
	var said *entry
	var echoes []int
	for place := range p.moves() {
		e := p.at(place)
		switch {
		case e.Doubt != line.NoDoubt:
		case said == nil:
			said = e
		case len(e.Moves) == 1 && len(said.Moves) == 1 && e.Moves[0].HasPegsOf(said.Moves[0]) && !e.IsJoinedLike(&said.Line):
			echoes = append(echoes, place)
			said = nil
		default:
			return false
		}
	}
	if said != nil || len(echoes) < telling {
		return false
	}
	for _, place := range echoes {
		p.from(place).upTo(place+1).setKind(line.Suspect, func(*entry) bool { return true })
	}
	return true
}

// takeOutHeadings finds lines such as "Step 2: Move disk 3 to C" that only announce the move on the next line.
func (p passage) takeOutHeadings(usages []usage, example *entry) {
	mayAnnounce := func(e *entry) bool {
		if len(e.Moves) != 1 || e.Has(example.Wording()) && e.Opening().Has(token.StepNumber) == example.Opening().Has(token.StepNumber) {
			return false
		}
		return e.Moves[0].Notation == line.Aimed || e.Opening().Has(token.StepNumber)
	}
	if !slices.ContainsFunc(usages, func(u usage) bool { return mayAnnounce(u.entry) }) {
		return
	}
	for gap := range p.gaps() {
		heading := p.at(gap.begin - 1)
		if !mayAnnounce(heading) || mayAnnounce(p.at(gap.end)) {
			continue
		}
		said, next := heading.Moves[0], p.at(gap.end).Moves[0]
		isOtherNaming := said.Cells[line.Second].Kind == token.Number != (next.Cells[line.Second].Kind == token.Number)
		hasSameTarget := said.Cells[line.Second].Value == next.Cells[line.Second].Value
		if said.Notation == line.Aimed && (hasSameTarget || isOtherNaming) || said.HasPegsOf(next) {
			gap.from(gap.begin-1).upTo(gap.begin).setKind(line.Suspect, func(*entry) bool { return true })
		}
	}
}
