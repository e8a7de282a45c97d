package solver

import "slices"

// A table holds the depth of each position, by its number. A depth is one more than the distance to the goal,
// which leaves 0 for a position that cannot reach it.
type table []uint16

const (
	unreached = 0
	goalDepth = 1
)

// newTable searches breadth first and backwards from the goal, which matters because cyclic moves cannot be reversed.
func newTable(p Puzzle) table {
	depths := make(table, p.Positions())
	var waiting queue
	goal := p.searchable().number(p.GoalBoard())
	depths[goal] = goalDepth
	waiting.push(goal)
	backwards := p.backwards()
	room := make([]link, mostWays)
	for waiting.len() > 0 {
		here := waiting.pop()
		next := depths[here] + 1
		for _, before := range backwards(here, room) {
			if depths[before.position()] == unreached {
				depths[before.position()] = next
				waiting.push(before.position())
			}
		}
	}
	return depths
}

// walkDown goes from the start of p to its goal. Of several moves that lead nearer, it takes the first in the order of [Puzzle.Ways].
func (t table) walkDown(p Puzzle) (moveList, error) {
	here := p.searchable().number(p.StartBoard())
	if t[here] == unreached {
		return "", ErrUnreachable
	}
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
	return moveList(moves), nil
}
