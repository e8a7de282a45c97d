package movelist

import (
	"slices"
	"strings"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// explain is the last step of reading. It returns the first thing in a list that an assignment does not account for.
// A line that breaks off at the list's end is returned apart, since the moves before it are sure.
func explain(b chosen, c columns, a assignment) (inside, cutOff *flaw) {
	if h := b.passage.header; h != nil && h.IsDouble {
		return &flaw{problem: TwoColumns, place: b.begin}, nil
	}
	inside = c.unplacedColumn(a)
	for _, u := range b.counts {
		found := c.unexplained(u, b.usual, a, u.place == b.begin && u.times == 1)
		if u.IsHalf && u.place == b.end-1 && u.place > b.begin {
			cutOff = found
		} else {
			inside = earliest(inside, found)
		}
	}
	return inside, cutOff
}

// variableForDisk returns a flaw if the usual line names no disk, and has the variable that a program should have filled in.
func (b chosen) variableForDisk(a assignment, words *token.Words) *flaw {
	if len(b.usual.Moves) > 1 || b.length == 1 || a.written(b.usual.Moves[0]).disk.Kind != token.None {
		return nil
	}
	opening := b.usual.Opening()
	for i, t := range opening {
		variables := []string{"n", "nth"}
		if opening.At(i-1).Sense == token.Disk {
			variables = append(variables, "num", "number", "no", "id", "size", "height", "count")
		}
		isVariable := t.IsText() && slices.Contains(variables, strings.ToLower(words.Spelling(t.Value)))
		isMistypedLineEnd := opening.At(i-1).Kind == token.Comma // "/n"
		if isVariable && !isMistypedLineEnd {
			return &flaw{problem: Unfilled, place: b.begin}
		}
	}
	return nil
}

// unexplainedEdges looks at the nearest line on either side of a list. It is part of the list if it is a broken move,
// if it is worded like the moves, or if it is their next numbered item and may be one.
func (b chosen) unexplainedEdges(pegs int) (before, after *flaw) {
	above, below := b.nearestLines()
	if b.passage.has(above) && len(b.at(above).Tokens) > 1 && isBroken(b.at(above), b.usual) && !isAFigure(b.at(above), b.usual) {
		before = &flaw{problem: HalfMove, place: above}
	}
	if !b.passage.has(below) {
		return before, nil
	}
	e := b.at(below)
	_, placeOfCount := b.statedCount()
	isCount := e.count != nil && (*e.count > pegs || (placeOfCount == below && *e.count == b.length))
	isNextItem := e.Tokens.At(0).Sense == token.Bullet && b.usual.Tokens[0].Sense == token.Bullet
	switch {
	case isCount, isAFigure(e, b.usual):
	case isBroken(e, b.usual):
		after = &flaw{problem: HalfMove, place: below}
	case e.Kind == line.Prose && e.isWordedLike(b.usual), e.Kind == line.Suspect && isNextItem:
		after = &flaw{problem: NotAMove, place: below}
	}
	return before, after
}

// unplacedColumn returns where a column first shows that it has no role.
func (c columns) unplacedColumn(a assignment) (first *flaw) {
	for i, own := range c.cells {
		cell := line.Cell(i)
		switch {
		case own == nil, cell == a.from, cell == a.to, cell == a.disk:
		case own.change == nil, own.jump == nil, c.isTheSpare(cell, a):
		case own.counts() && own.first.Sense != token.Unknown: // a bullet or a word says what it is, even if it skips
		case own.jump.place > own.change.place:
			first = earliest(first, own.jump)
		default:
			first = earliest(first, own.change)
		}
	}
	return first
}

// unexplained returns what is wrong with one line inside a list, or nil. The first may begin with what was typed at a prompt.
func (c columns) unexplained(u lineCount, usual *entry, a assignment, isFirst bool) *flaw {
	switch {
	case isBroken(u.entry, usual):
		return &flaw{problem: HalfMove, place: u.place}
	case u.Kind == line.Suspect, u.Kind == line.Prose && u.isWordedLike(usual), c.lacksTheDisk(u.entry, usual, a):
		return &flaw{problem: NotAMove, place: u.place}
	case u.isUnfilled && (a.written(c.usual).disk.Kind == token.None || u.hasMoves() && a.written(u.Moves[0]).disk.Kind == token.None):
		return &flaw{problem: Unfilled, place: u.place}
	case u.Stray.Kind != token.None:
		return &flaw{problem: Unplaced, place: u.place, value: u.Stray}
	}
	for _, m := range u.EachMove() {
		from, to, disk := a.cellsOf(m)
		for i, t := range m.Cells {
			cell := line.Cell(i)
			hasRole := cell == from || cell == to || cell == disk || (m.Notation == a.main && c.cells[cell] != nil)
			isTyped := isFirst && cell < line.First && t.Kind == token.Number && m == u.Moves[0]
			if t.Kind != token.None && !hasRole && !isTyped && (cell == line.Between || !line.MayStandAlone(t)) {
				return &flaw{problem: Unplaced, place: u.place, value: t}
			}
		}
	}
	return nil
}
