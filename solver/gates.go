package solver

import (
	"math"
	"math/bits"
	"slices"
)

// A gate is a placement of a puzzle's small disks that leaves both pegs of some way free. Only then can a large disk move.
// Gates are counted from 0, in the order of their placements' numbers.
type gate uint16

const noGate gate = math.MaxUint16

// gates holds all that a search needs to know of the small disks, in one direction.
type gates struct {
	links      [][]link   // by placement
	frees      []pairSet  // by placement
	gateAt     []gate     // by placement, or noGate
	placements []uint32   // by gate
	movesTo    [][]uint8  // the fewest, by the gate that is reached and then by the one that is left
	exits      [][][]exit // by the gate that is left and then by [way.pair], the nearest first
}

// An exit is a gate that frees a way, if no shortest trip to it passes another that does. Gates beyond
// the exits do not matter, since the small disks can as well go on to them after the large one has moved.
type exit struct {
	gate  gate
	moves uint8
}

// A pairSet has a bit for each [way.pair].
type pairSet uint64

// pair numbers a way's two pegs, whichever comes first. The numbers are below [pairsAmong] the pegs.
func (w way) pair() int { return pairsAmong(int(max(w.from, w.to))) + int(min(w.from, w.to)) }

func pairsAmong(pegs int) int { return pegs * (pegs - 1) / 2 }

// newGates searches the small disks' graph from each gate. The roots count as gates, even if they free nothing.
func newGates(small Puzzle, moves graph, roots []uint32) *gates {
	g := new(gates)
	ways := small.ways()
	room := make([]link, mostWays)
	for placement := range uint32(small.Positions()) {
		frees := freePairs(small.BoardAt(int(placement)), ways)
		g.links = append(g.links, slices.Clone(moves(placement, room)))
		g.frees = append(g.frees, frees)
		g.gateAt = append(g.gateAt, noGate)
		if frees != 0 || slices.Contains(roots, placement) {
			g.gateAt[placement] = gate(len(g.placements))
			g.placements = append(g.placements, placement)
		}
	}
	for range g.placements {
		g.movesTo = append(g.movesTo, make([]uint8, len(g.placements)))
		g.exits = append(g.exits, make([][]exit, pairsAmong(small.Pegs)))
	}
	trips := make([]trip, len(g.links))
	for from := range gate(len(g.placements)) {
		for _, placement := range g.findTrips(from, trips) {
			g.noteTrip(from, placement, trips[placement])
		}
	}
	return g
}

func freePairs(b Board, ways []way) pairSet {
	var free pairSet
	for _, w := range ways {
		if len(b[w.from]) == 0 && len(b[w.to]) == 0 {
			free |= 1 << w.pair()
		}
	}
	return free
}

// A trip sums up the small disks' shortest ways from a gate to a placement.
type trip struct {
	isFound bool
	moves   uint8
	before  uint32  // the last placement but one, on one of those ways
	passes  pairSet // all that is free before the last placement, on any of them
}

// findTrips fills in the trip to each placement, and returns the placements, the nearest first. Every one can be reached.
func (g *gates) findTrips(from gate, trips []trip) []uint32 {
	clear(trips)
	found := append(make([]uint32, 0, len(trips)), g.placements[from])
	trips[found[0]].isFound = true
	for i := 0; i < len(found); i++ {
		here := found[i]
		onward := trip{isFound: true, moves: trips[here].moves + 1, before: here, passes: trips[here].passes | g.frees[here]}
		for _, l := range g.links[here] {
			switch known := &trips[l.position()]; {
			case !known.isFound:
				*known = onward
				found = append(found, l.position())
			case known.moves == onward.moves:
				known.passes |= onward.passes
			}
		}
	}
	return found
}

func (g *gates) noteTrip(from gate, placement uint32, t trip) {
	to := g.gateAt[placement]
	if to == noGate {
		return
	}
	g.movesTo[to][from] = t.moves
	for pairs := g.frees[placement] &^ t.passes; pairs != 0; pairs &= pairs - 1 {
		pair := bits.TrailingZeros64(uint64(pairs))
		g.exits[from][pair] = append(g.exits[from][pair], exit{gate: to, moves: t.moves})
	}
}

// retrace appends the moves of a shortest trip, the last one first.
func (g *gates) retrace(moves []Move, from, to gate) []Move {
	trips := make([]trip, len(g.links))
	g.findTrips(from, trips)
	for here := g.placements[to]; trips[here].moves > 0; here = trips[here].before {
		links := g.links[trips[here].before]
		taken := slices.IndexFunc(links, func(l link) bool { return l.position() == here })
		moves = append(moves, links[taken].move())
	}
	return moves
}
