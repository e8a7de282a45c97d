package solver

import "slices"

// A table holds the depth of each position, by its number. A depth is one more than the distance to the goal,
// which leaves 0 for a position that the search has not come to. Under a rule that is searched, it comes to all of them.
type table []uint16

const (
	unreached = 0
	goalDepth = 1
)

// newTable searches breadth first and backwards from the goal, which matters because cyclic moves cannot be reversed.
func newTable(p Puzzle) table {
	depths := make(table, p.Positions())
	goal := p.searchable().number(p.GoalBoard())
	depths[goal] = goalDepth
	backwards := p.backwards()
	room := make([]link, mostWays)
	level := []uint32{goal} // the positions of one depth
	var next []uint32
	for depth := uint16(goalDepth); len(level) > 0; depth++ {
		for _, here := range level {
			for _, before := range backwards(here, room) {
				if depths[before.position()] == unreached {
					depths[before.position()] = depth + 1
					next = append(next, before.position())
				}
			}
		}
		level, next = next, level[:0]
	}
	return depths
}

// walkDown goes from the start of p to its goal. Of several moves that lead nearer, it takes the first in the order of [Puzzle.Ways].
func (t table) walkDown(p Puzzle) moveList {
	here := p.searchable().number(p.StartBoard())
	forwards := p.forwards()
	room := make([]link, mostWays)
	leadsNearer := func(l link) bool { return t[l.position()] == t[here]-1 }
	var moves []byte
	for t[here] != goalDepth {
		links := forwards(here, room)
		best := links[slices.IndexFunc(links, leadsNearer)]
		moves = appendMove(moves, best.move())
		here = best.position()
	}
	return moveList(moves)
}
