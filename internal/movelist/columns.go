package movelist

import (
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// A column sums up what one cell holds, over the moves of a list's main notation.
type column struct {
	first, last token.Token
	filled      int
	rises       int // values that are one more than the value before

	change *flaw // the first value that is not the first one
	jump   *flaw // the first that does not count on
}

// columns has nil for a cell that most moves leave empty, or that a word shows to be a peg.
type columns struct {
	cells [line.Cells]*column
	usual *line.Move
	moves []*line.Move // each that is in the usual one's notation, once
}

func columnsOf(b chosen) columns {
	usual := b.usual.Moves[0]
	c := columns{usual: usual}
	var filled [line.Cells]int
	moves := 0
	for _, w := range asKeyed.valuesIn(b).distinct {
		if w.move.Notation != usual.Notation {
			continue
		}
		c.moves = append(c.moves, w.move)
		moves += w.times
		for cell, t := range w.move.Cells {
			if t.Kind != token.None {
				filled[cell] += w.times
			}
		}
	}
	for cell := range noCell {
		isSurelyAPeg := !usual.IsUnlabelled && (cell == line.First || cell == line.Second)
		if 2*filled[cell] > moves && !isSurelyAPeg {
			c.cells[cell] = columnOf(b.stretch, usual.Notation, cell)
		}
	}
	return c
}

func columnOf(s stretch, notation line.Notation, cell line.Cell) *column {
	c := &column{}
	lastPlace := s.begin
	for place, m := range s.moves() {
		if m.Notation == notation && m.Cells[cell].Kind != token.None {
			c.add(m.Cells[cell], place, place > lastPlace+1)
		}
		lastPlace = place
	}
	return c
}

func (c *column) add(t token.Token, place int, isAfterGap bool) {
	startsAgain := isAfterGap && t.Sense == token.Bullet && t.Value == 1
	switch {
	case c.filled == 0:
		c.first = t
	case t.Value == min(c.last.Value+1, token.Large) || startsAgain:
		c.rises++
	case c.jump == nil:
		c.jump = &flaw{problem: Unplaced, place: place, value: t}
	}
	if c.change == nil && t.Value != c.first.Value {
		c.change = &flaw{problem: Unplaced, place: place, value: t}
	}
	c.last = t
	c.filled++
}

// counts reports whether the column numbers the moves. Disks never rise as often: no two moves in a row leave out the smallest.
func (c *column) counts() bool {
	if c.filled < shortestPattern {
		return c.first.Kind == token.Number && c.jump == nil && (c.first.Value <= 1 || c.first.Sense == token.Bullet)
	}
	return c.first.Kind == token.Number && (c.jump == nil || 3*c.rises > 2*c.filled)
}

// isALabel reports whether every line has the same value, and shows it to be no disk: "1.", "1 disk", a time, or a letter among words.
func (c *column) isALabel() bool {
	isLetterOfAWord := c.first.IsLetter() && c.first.Sense != token.Moved
	isOneAtATime := c.first.Means(token.Bullet, token.Amount, token.Counted) && c.first.Value == 1
	isStuckCounter := c.first.Sense == token.Bullet && c.first.Value == 0
	return c.change == nil && (isOneAtATime || isStuckCounter || c.first.Value == token.Large || isLetterOfAWord)
}

// mayBeAPeg reports whether a column's values are named as the pegs are.
func (c columns) mayBeAPeg(cell line.Cell) bool {
	own := c.cells[cell]
	isLabelled := own == nil || own.first.IsDisk() || own.first.Means(token.Bullet, token.Amount)
	return !isLabelled && own.first.Kind == c.usual.Cells[line.Second].Kind
}

// An assignment says which cells of the main notation are a move's pegs and its disk. A disk that a word names needs none.
type assignment struct {
	main           line.Notation
	from, to, disk line.Cell
}

// asKeyed is the assignment of moves whose values have all been given their roles.
var asKeyed = assignment{main: line.Keyed, from: line.First, to: line.Second, disk: noCell}

// noCell is the source of a move that names none, or the disk's cell where there is none.
const noCell = line.Cell(line.Cells)

// assignments returns each way to read the columns, the likeliest first. The source always comes before the target.
func (c columns) assignments() []assignment {
	withNoSource := assignment{main: c.usual.Notation, from: noCell, to: line.Second, disk: line.First}
	if first := c.usual.Cells[line.First]; first.IsDisk() && first.Kind != c.usual.Cells[line.Second].Kind { // "disk 1 to C"
		return []assignment{withNoSource}
	}
	all := []assignment{c.withPegs(line.First, line.Second)}
	for from := range noCell {
		for to := from + 1; to < noCell && c.usual.IsUnlabelled; to++ {
			if c.mayBeAPeg(from) && c.mayBeAPeg(to) && (from != line.First || to != line.Second) {
				all = append(all, c.withPegs(from, to))
			}
		}
	}
	if c.usual.Cells[line.First].IsDisk() && c.usual.Disk.Kind == token.None { // "disk 1 to 3"
		all = append(all, withNoSource)
	}
	return all
}

// withPegs finds the disk beside two pegs. It is the nearest value that has no other role, whatever its size.
func (c columns) withPegs(from, to line.Cell) assignment {
	a := assignment{main: c.usual.Notation, from: from, to: to, disk: noCell}
	if c.usual.Disk.Kind == token.Number && c.cells[line.Before] == nil { // another print statement may lack the word for disk
		a.disk = line.Before
		return a
	}
	var counting []line.Cell
	for _, cell := range []line.Cell{line.Between, line.Before, line.After, line.Earlier, line.First, line.Second} {
		switch own := c.cells[cell]; {
		case own == nil || cell == from || cell == to || c.usual.Disk.Kind != token.None:
		case own.counts():
			counting = append(counting, cell)
		case !own.isALabel() && !c.isTheSpare(cell, a):
			a.disk = cell
			return a
		}
	}
	// A tuple is a move and nothing else, so its number is the disk even if it counts.
	isInTuple := func(cell line.Cell) bool { return c.usual.IsBracketed && c.cells[cell].first.Sense == token.Unknown }
	if i := slices.IndexFunc(counting, isInTuple); i >= 0 && (c.usual.Notation == line.NumberTriple || c.usual.Notation == line.Pair) {
		a.disk = counting[i]
	}
	return a
}

// isTheSpare reports whether a column has the list's pegs, and never one that its own move uses.
func (c columns) isTheSpare(cell line.Cell, a assignment) bool {
	if a.from == noCell || !c.mayBeAPeg(cell) || c.cells[cell].first.Kind == token.Number {
		return false
	}
	isUsed := map[token.Value]bool{}
	for _, m := range c.moves {
		isUsed[m.Cells[a.from].Value], isUsed[m.Cells[a.to].Value] = true, true
	}
	return !slices.ContainsFunc(c.moves, func(m *line.Move) bool {
		spare := m.Cells[cell].Value
		return spare == m.Cells[a.from].Value || spare == m.Cells[a.to].Value || (!isUsed[spare] && len(c.moves) > 1)
	})
}

// cellsOf returns the cells of a move's source, target and disk. A move in another notation than its list's is read in the plainest way.
func (a assignment) cellsOf(m *line.Move) (from, to, disk line.Cell) {
	lacks := func(cell line.Cell) bool { return cell != noCell && m.Cells[cell].Kind == token.None }
	isUsual := m.Notation == a.main && !lacks(a.from) && !lacks(a.to)
	switch {
	case isUsual && m.Disk.Kind == token.None:
		return a.from, a.to, a.disk
	case isUsual && a.from != noCell:
		return a.from, a.to, noCell
	case m.Notation == line.NumberTriple:
		return line.First, line.Second, line.Before
	default:
		return line.First, line.Second, noCell
	}
}
