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
	isBarredPair := m.Notation == line.Pair && slices.Contains(l.Tokens, token.Token{Kind: token.Comma, Value: '|'})
	return m.IsOnlyNumbers() || isBarredPair
}

// markDrawings finds rows of values that follow every other move. They are a drawing of the pegs, and not more moves.
// A drawing always has the same disks, so rows that add up to something else are suspects.
func (p passage) markDrawings(lineCounts []lineCount) {
	isRow := func(e *entry) bool { return mayBeDrawn(e.Line) }
	isMove := func(e *entry) bool { return e.Kind == line.Moves && !isRow(e) && e.Doubt == line.NoDoubt }
	has := func(test func(*entry) bool) bool {
		return slices.ContainsFunc(lineCounts, func(u lineCount) bool { return test(u.entry) })
	}
	if !has(isRow) || !has(isMove) {
		return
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
			sums[sum]++
			if sums[sum] > sums[usualSum] {
				usualSum = sum
			}
		}
		begin = place + 1
		moves++
	}
	areMostlyAlike := sums[usualSum] >= shortestPattern && 3*sums[usualSum] >= 2*len(drawings)
	followsEveryMove := len(drawings) >= moves-1
	if !areMostlyAlike || !followsEveryMove {
		return
	}
	for _, drawing := range drawings {
		kind := line.Suspect
		if drawing.sumOfValues() == usualSum {
			kind = line.Position
		}
		drawing.mark(kind, isRow)
	}
}

// sumOfValues adds up the numbers and letters of the lines that have no word or may be drawn.
func (s stretch) sumOfValues() int {
	sum := 0
	for _, e := range s.entries() {
		if e.Kind == line.Prose && e.Tokens.Count(token.Word) > 0 {
			continue
		}
		for _, t := range e.Tokens {
			mayBeADisk := t.Kind == token.Number && t.Sense != token.StepNumber
			if mayBeADisk || t.IsLetter() {
				sum += int(t.Value)
			}
		}
	}
	return sum
}

// markRestatements finds the lines that give the same move as their neighbour in another form. These are a heading such as
// "Step 2: Move disk 3 to C" over that move, or the second of two lines, if every move has two.
func (p passage) markRestatements(lineCounts []lineCount, example *entry) {
	if slices.ContainsFunc(lineCounts, func(u lineCount) bool { return mayBeAHeading(u.entry, example) }) {
		for gap := range p.gaps() {
			heading, next := p.at(gap.begin-1), p.at(gap.end)
			if mayBeAHeading(heading, example) && !mayBeAHeading(next, example) && announces(heading.Moves[0], next.Moves[0]) {
				p.markAt(gap.begin-1, line.Suspect)
			}
		}
	}
	for _, place := range p.echoes() {
		p.markAt(place, line.Suspect)
	}
}

func mayBeAHeading(e, example *entry) bool {
	if len(e.Moves) != 1 {
		return false
	}
	namesItsStep := e.Opening().Has(token.StepNumber)
	isUsual := e.Has(example.Wording()) && namesItsStep == example.Opening().Has(token.StepNumber)
	return !isUsual && (namesItsStep || e.Moves[0].Notation == line.Aimed)
}

func announces(heading, move *line.Move) bool {
	if heading.Notation != line.Aimed {
		return heading.HasPegsOf(move)
	}
	said, reached := heading.Cells[line.Second], move.Cells[line.Second]
	cannotBeCompared := said.Value.IsNumber() != reached.Value.IsNumber()
	return said.Value == reached.Value || cannotBeCompared
}

// echoes returns every second line of moves, if each has the pegs of the line before in another form.
func (p passage) echoes() []int {
	var said *entry
	var echoes []int
	for place := range p.moves() {
		e := p.at(place)
		if said == nil {
			said = e
			continue
		}
		areSingle := len(e.Moves) == 1 && len(said.Moves) == 1
		if !areSingle || !e.Moves[0].HasPegsOf(said.Moves[0]) || e.IsJoinedLike(&said.Line) {
			return nil
		}
		echoes = append(echoes, place)
		said = nil
	}
	if said != nil || len(echoes) < shortestPattern {
		return nil
	}
	return echoes
}
