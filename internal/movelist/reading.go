package movelist

import (
	"cmp"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
	"hanoi/solver"
)

// A written move has its pegs and its disk as the text names them. What it does not name is the zero token.
type written struct {
	move           *line.Move
	from, to, disk token.Token
	times          int
}

// values are a list under one assignment.
type values struct {
	lines      stretch
	assignment assignment
	distinct   []written // in the order of their first use
}

func (a assignment) valuesIn(b chosen) values {
	v := values{lines: b.stretch, assignment: a}
	index := map[*line.Move]int{}
	for _, u := range b.counts {
		for _, m := range u.Moves {
			if _, isKnown := index[m]; !isKnown {
				index[m] = len(v.distinct)
				v.distinct = append(v.distinct, a.written(m))
			}
			v.distinct[index[m]].times += u.times
		}
	}
	return v
}

func (a assignment) written(m *line.Move) written {
	from, to, disk := a.cellsOf(m)
	cells := token.List(m.Cells[:]) // which have the zero token at noCell
	return written{move: m, from: cells.At(int(from)), to: cells.At(int(to)), disk: cmp.Or(m.Disk, cells.At(int(disk)))}
}

var colours = map[token.Sense]solver.Colour{token.RedDisk: solver.Red, token.BlueDisk: solver.Blue}

func newReading(v values, pegs pegNaming, disks diskNaming, numbering numbering) *Reading {
	a := v.assignment
	r := &Reading{Choices: pegs.choices}
	r.DisksFromZero = disks.fromZero
	r.DisksFromLargest = disks.isMirrored
	r.PegComesFirst = a.main == line.NumberTriple && a.from == line.Before
	r.PegsAreApart = a.to == line.After && a.from == line.First && v.distinct[0].to.Kind == token.Capital

	var byID []Move
	for _, w := range v.distinct {
		m := Move{Move: solver.Move{From: Anywhere}, Colour: colours[w.disk.Sense]}
		m.To = pegs.peg(w.to, w.move.Notation)
		if w.disk.Kind != token.None {
			m.Disk = disks.sizes[w.disk.Value]
		}
		if w.from.Kind != token.None {
			m.From = pegs.peg(w.from, w.move.Notation)
			r.Pegs = max(r.Pegs, int(m.From)+1)
		}
		r.Pegs = max(r.Pegs, int(m.To)+1)
		r.Disks = max(r.Disks, m.Disk)
		r.Len += w.times
		byID = append(byID, make([]Move, max(0, int(w.move.ID)+1-len(byID)))...)
		byID[w.move.ID] = m
	}
	lines := v.lines
	r.Moves = func(yield func(Move) bool) {
		for place, written := range lines.moves() {
			m := byID[written.ID]
			m.Line = numbering.line(place)
			if !yield(m) {
				return
			}
		}
	}
	return r
}
