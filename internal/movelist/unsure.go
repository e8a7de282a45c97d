package movelist

import (
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// isSure reports whether a list would be read so even if its first move cannot be made: no word that we do not know
// could change a value's role, and it does not keep moving from a peg to itself.
func (b chosen) isSure(a assignment) bool {
	first := b.usual.Moves[0]
	isLabelled := !first.IsBare() && !first.IsUnlabelled && (a.disk == noCell || first.Disk.Kind != token.None)
	standing := 0
	for _, u := range b.counts {
		for _, m := range u.Moves {
			if m.Cells[line.First].Value == m.Cells[line.Second].Value && !m.IsUnlabelled {
				standing += u.times
			}
		}
	}
	return (b.usual.IsPlain || isLabelled) && standing <= 1
}

// unsureLine returns the first line that a failure may be due to, or nil. It is a move among other words that is
// not written as the rest are, or a line just outside the list that may be one more.
func (b chosen) unsureLine(all []block) *flaw {
	usual := b.usual
	isUnlike := func(m *line.Move) bool { return m.Notation != usual.Moves[0].Notation }
	above, below := b.nearestLines()
	isBeforeSuspect := b.passage.has(below) && b.at(below).mayBeAMove()
	hasNumberedName := func(m *line.Move) bool { // such as "Depot2", whose number was taken for something else
		return m.Cells[line.Second].Kind != token.Number && m.Cells[line.After].Kind == token.Number && (m.Disk.Kind != token.None || isBeforeSuspect)
	}
	var first *flaw
	if len(usual.Moves) == 2 && !usual.Moves[0].IsBracketed && usual.Moves[0].Cells[line.Before].Kind == token.Number && b.end-b.begin > 2 {
		first = &flaw{problem: TwoColumns, place: b.begin}
	}
	for _, u := range b.counts {
		isAtAnEdge := u.place == b.begin || u.place == b.end-1
		isInAGuessedSentence := u.hasMoves() && u.Moves[0].Notation == line.Repeated
		mayBeMisread := (isAtAnEdge || isInAGuessedSentence) && !u.Has(usual.Wording()) && !u.Tokens.NamesADisk()
		if !u.IsPlain && (mayBeMisread || slices.ContainsFunc(u.Moves, isUnlike)) || slices.ContainsFunc(u.Moves, hasNumberedName) {
			first = earliest(first, &flaw{problem: NotAMove, place: u.place})
		}
	}
	if scraps := slices.DeleteFunc(slices.Clone(all), func(other block) bool { return other.length >= shortestList }); len(scraps) > b.length {
		first = &flaw{problem: Scattered, place: min(scraps[0].begin, b.begin)}
	}
	for _, place := range []int{above, below} {
		if b.passage.has(place) && b.at(place).Kind == line.Suspect {
			first = earliest(first, &flaw{problem: NotAMove, place: place})
		}
	}
	if b.passage.has(above) && b.passage.has(below) && mayBeBaseCases(b.at(above), b.at(below), usual.Wording().Peg) {
		first = earliest(first, &flaw{problem: NotAMove, place: above})
	}
	return first
}

// mayBeBaseCases reports whether the lines round a list name a peg in the same words. A solution begins and ends with its base case.
func mayBeBaseCases(above, below *entry, peg token.Kind) bool {
	namesAPeg := func(t token.Token) bool { return t.Kind == peg && t.IsValue() }
	return above.Kind == line.Prose && above.Tokens.IsWordedLike(below.Tokens) && slices.ContainsFunc(above.Tokens, namesAPeg)
}
