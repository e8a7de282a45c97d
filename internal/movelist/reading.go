package movelist

import (
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
	"hanoi/solver"
)

// readings returns a reading for each way to assign the main notation's columns.
// One that needs more pegs than another is left out, unless it is the plainest, where one stray peg may be a mistake.
func (s stretch) readings(main line.Notation) []*Reading {
	distinct := s.distinctMoves()
	if !slices.ContainsFunc(distinct, func(m *line.Move) bool { return m.Notation == main }) {
		main = distinct[0].Notation
	}
	var readings []*Reading
	for _, a := range s.assignments(main) {
		c := converter{main: main, assignment: a}
		c.naming = s.namePegs(c, distinct)
		readings = append(readings, s.reading(c, distinct))
	}
	plain := readings[0]
	pegsOf := func(r *Reading) int { return max(r.Pegs, s.hints.Pegs) }
	slices.SortStableFunc(readings, func(a, b *Reading) int { return pegsOf(a) - pegsOf(b) })
	fewest := pegsOf(readings[0])
	return slices.DeleteFunc(readings, func(r *Reading) bool { return pegsOf(r) > fewest && r != plain })
}

// distinctMoves returns each move once, in the order of their first use.
func (s stretch) distinctMoves() []*line.Move {
	var moves []*line.Move
	seen := map[*line.Move]bool{}
	for _, u := range s.tally() {
		for _, m := range u.Moves {
			if !seen[m] {
				seen[m] = true
				moves = append(moves, m)
			}
		}
	}
	return moves
}

// A converter turns what is written into moves.
type converter struct {
	main       line.Notation
	assignment assignment
	naming     *naming
	diskShift  int // 1 if disks are counted from 0
}

// values returns a move's pegs and disk as they are written. What it does not name is the zero token.
func (c *converter) values(m *line.Move) (from, to, disk token.Token) {
	a := c.assignment
	lacksSource := a.from != noCell && m.Cells[a.from].Kind == token.None
	lacksTarget := m.Cells[a.to].Kind == token.None
	if m.Notation != c.main || lacksSource || lacksTarget {
		a = plainAssignment(m.Notation)
	}
	if a.from != noCell {
		from = m.Cells[a.from]
	}
	disk = m.Disk
	if disk.Kind == token.None && a.disk != noCell && m.Cells[a.disk].Kind == token.Number {
		disk = m.Cells[a.disk]
	}
	return from, m.Cells[a.to], disk
}

func (c *converter) move(written *line.Move) solver.Move {
	from, to, disk := c.values(written)
	pegs := c.naming.pegs[written.Notation]
	m := solver.Move{From: Anywhere, To: pegs[to.Value]}
	if from.Kind != token.None {
		m.From = pegs[from.Value]
	}
	if disk.Kind != token.None {
		m.Disk = int(disk.Value) + c.diskShift
	}
	return m
}

func (s stretch) reading(c converter, distinct []*line.Move) *Reading {
	r := &Reading{Choices: c.naming.choices}
	r.PegComesFirst = c.main == line.NumberTriple && c.assignment.from == line.Before
	isLastOfThree := c.assignment.to == line.After && (c.main == line.Pair || c.main == line.Repeated)
	r.PegsAreApart = isLastOfThree && distinct[0].Cells[line.After].Kind == token.Capital
	r.DisksFromZero = slices.ContainsFunc(distinct, func(m *line.Move) bool {
		_, _, disk := c.values(m)
		return disk.Kind == token.Number && disk.Value == 0
	})
	if r.DisksFromZero {
		c.diskShift = 1
	}
	for _, written := range distinct {
		m := c.move(written)
		r.Disks = max(r.Disks, m.Disk)
		r.Pegs = max(r.Pegs, int(m.To)+1)
		if m.From != Anywhere {
			r.Pegs = max(r.Pegs, int(m.From)+1)
		}
	}
	r.Moves = func(yield func(int, solver.Move) bool) {
		for place, written := range s.moves() {
			if !yield(place, c.move(written)) {
				return
			}
		}
	}
	return r
}
