package solver

import (
	"math"
	"slices"
)

// A table holds the depth of each position, by its number. A depth is one more than the distance to the goal,
// which leaves 0 for a position that cannot reach it.
//
// Past the largest uint16, depths begin at 1 again. Only the magnetic rule gets that far, and its moves can be
// taken back. So a neighbour is never more than one move further away, and the way down cannot be mistaken.
type table []uint16

const (
	unreached = 0
	goalDepth = 1
)

func deeper(depth uint16) uint16 { return depth%math.MaxUint16 + 1 }

// newTable searches breadth first and backwards from the goal, which matters because cyclic moves cannot be reversed.
func newTable(p Puzzle) table {
	depths := make(table, p.Positions())
	var waiting queue
	for _, goal := range p.numbering().numbers(p.GoalBoard()) {
		depths[goal] = goalDepth
		waiting.push(goal)
	}
	backwards := p.backwards()
	room := make([]link, mostWays)
	for waiting.len() > 0 {
		here := waiting.pop()
		next := deeper(depths[here])
		for _, before := range backwards.links(here, room) {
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
	here := p.numbering().numbers(p.StartBoard())[0]
	if t[here] == unreached {
		return "", ErrUnreachable
	}
	goals := p.numbering().numbers(p.GoalBoard())
	forwards := p.forwards()
	room := make([]link, mostWays)
	leadsNearer := func(l link) bool { return t[l.position()] != unreached && deeper(t[l.position()]) == t[here] }
	var moves []byte
	for !slices.Contains(goals, here) {
		links := forwards.links(here, room)
		best := links[slices.IndexFunc(links, leadsNearer)]
		moves = appendMove(moves, best.move())
		here = best.position()
	}
	return moveList(moves), nil
}
