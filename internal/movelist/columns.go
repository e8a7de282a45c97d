package movelist

import (
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// A column is what one cell holds in the first moves of a list.
type column []token.Token

// columnsOf returns the columns of the moves in one notation. A cell that most of them lack has none.
func (s stretch) columnsOf(notation line.Notation) (columns [line.Cells]column, isUnlabelled bool) {
	const looked = 64
	moves, open := 0, 0
	for _, m := range s.moves() {
		if m.Notation != notation {
			continue
		}
		for cell, t := range m.Cells {
			if t.Kind != token.None {
				columns[cell] = append(columns[cell], t)
			}
		}
		if m.IsUnlabelled {
			open++
		}
		moves++
		if moves == looked {
			break
		}
	}
	for cell, c := range columns {
		if 2*len(c) <= moves {
			columns[cell] = nil
		}
	}
	return columns, 2*open > moves
}

// steps returns how often a value is the one before it plus a difference.
func (c column) steps(difference int) int {
	n := 0
	for i := 1; i < len(c); i++ {
		if int(c[i].Value)-int(c[i-1].Value) == difference {
			n++
		}
	}
	return n
}

// counts reports whether the column mostly goes up or down by one, as a step's number does.
func (c column) counts(difference int) bool {
	return len(c) > 2 && 4*c.steps(difference) >= 3*(len(c)-1)
}

func (c column) uses(v token.Value) int {
	return c.countFunc(func(t token.Token) bool { return t.Value == v })
}

func (c column) countFunc(test func(token.Token) bool) int {
	n := 0
	for _, t := range c {
		if test(t) {
			n++
		}
	}
	return n
}

func (c column) isMostly(senses ...token.Sense) bool {
	return 2*c.countFunc(func(t token.Token) bool { return t.Means(senses...) }) > len(c)
}

// mayBeDisks reports whether numbers that no word calls disks are the disks. Those that are not are a running count, a depth,
// a time or a size. A 1 on every line is a disk, and a wrong one, unless the line shows it to be a bullet or an amount.
func (c column) mayBeDisks(isInTuple bool) bool {
	if c[0].Kind != token.Number || c.counts(+1) {
		return false
	}
	byValue := func(a, b token.Token) int { return int(a.Value) - int(b.Value) }
	smallest := slices.MinFunc(c, byValue).Value
	largest := slices.MaxFunc(c, byValue).Value
	switch {
	case len(c) <= 2 || largest > MaxDisks:
		return false
	case smallest == largest:
		return (smallest == 1 || isInTuple || c.isMostly(token.Moved)) && !c.isMostly(token.Bullet, token.Amount, token.Counted)
	default:
		isDepth := 2*c.uses(largest) > len(c)
		smallestMovesOften := 4*c.uses(smallest) >= len(c)
		return isInTuple || c.isMostly(token.Moved) || (smallestMovesOften && !isDepth)
	}
}

// An assignment says which cells are a move's pegs and its disk. A disk that a word names needs none.
type assignment struct{ from, to, disk line.Cell }

// noCell is the source of a move that names none, or the disk's cell where there is none.
const noCell = line.Cell(line.Cells)

// plainAssignment is for a move in another notation than its list's, of which there are too few to compare.
func plainAssignment(notation line.Notation) assignment {
	switch notation {
	case line.Aimed:
		return assignment{from: noCell, to: line.Second, disk: noCell}
	case line.NumberTriple:
		return assignment{from: line.First, to: line.Second, disk: line.Before}
	default:
		return assignment{from: line.First, to: line.Second, disk: noCell}
	}
}

// assignments returns each way to read the columns of a list's main notation, the likeliest first.
func (s stretch) assignments(notation line.Notation) []assignment {
	if notation == line.Aimed {
		return []assignment{plainAssignment(notation)}
	}
	columns, isUnlabelled := s.columnsOf(notation)
	pairs := [][2]line.Cell{{line.First, line.Second}}
	if isUnlabelled {
		pairs = append(pairs, otherPairs(&columns)...)
	}
	var all []assignment
	for _, pair := range pairs {
		for _, disk := range diskCells(&columns, pair, notation) {
			all = append(all, assignment{from: pair[0], to: pair[1], disk: disk})
		}
	}
	if columns[line.First].isMostly(token.DiskNumber) { // "disk 1 to 3"
		all = append(all, assignment{from: noCell, to: line.Second, disk: line.First})
	}
	return all
}

// otherPairs returns the other cells that may be the pegs. The source always comes before the target.
func otherPairs(columns *[line.Cells]column) [][2]line.Cell {
	var cells []line.Cell
	for cell, c := range columns {
		isAlike := c != nil && c[0].Kind == columns[line.Second][0].Kind
		if isAlike && !c.isMostly(token.DiskNumber, token.Bullet, token.Amount) {
			cells = append(cells, line.Cell(cell))
		}
	}
	var pairs [][2]line.Cell
	for i, from := range cells {
		for _, to := range cells[i+1:] {
			if from != line.First || to != line.Second {
				pairs = append(pairs, [2]line.Cell{from, to})
			}
		}
	}
	return pairs
}

// diskCells returns the cells that may be the disk beside two pegs. In a triple, the third number is it unless it counts the moves.
func diskCells(columns *[line.Cells]column, pegs [2]line.Cell, notation line.Notation) []line.Cell {
	isTriple := notation == line.NumberTriple
	for _, cell := range []line.Cell{line.Between, line.Before, line.After, line.Earlier, line.First, line.Second} {
		c := columns[cell]
		switch {
		case c == nil || slices.Contains(pegs[:], cell):
		case c.counts(-1): // the moves that remain, or a recursion that lacks its first call
			return []line.Cell{cell, noCell}
		case isTriple && c.counts(+1) && len(c) <= shortestPattern:
			return []line.Cell{cell, noCell}
		case isTriple && !c.counts(+1), c.mayBeDisks(notation == line.Pair):
			return []line.Cell{cell}
		}
	}
	return []line.Cell{noCell}
}
