package solver

import (
	"math"
	"slices"
)

// A cost is a number of moves. Its lowest bits hold the index of the goal that they lead to, so that of equally near goals the first is the cheapest.
type cost uint32

const (
	oneMove  cost = 16 // more than [MaxPegs]
	infinite cost = math.MaxInt32
)

func costOf(moves uint8) cost { return cost(moves) * oneMove }

func (c cost) moves() int { return int(c / oneMove) }
func (c cost) goal() int  { return int(c % oneMove) }

// A spot is a position in which the small disks are at a gate. Its block is the number of the large disks' placement.
type spot struct {
	block uint32
	gate  gate
}

// An arrival is a gate at which a search enters a block, with the cost of getting there. It is one word, since a search keeps little else.
type arrival uint32

const gateBits = 12 // which leaves room for 65,535 moves

func newArrival(g gate, c cost) arrival { return arrival(c)<<gateBits | arrival(g) }

func (a arrival) gate() gate { return gate(a % (1 << gateBits)) }
func (a arrival) cost() cost { return cost(a >> gateBits) }

// costOnTo returns the cost of going on to the gate that has this row of [gates.movesTo].
func (a arrival) costOnTo(movesTo []uint8) cost { return a.cost() + costOf(movesTo[a.gate()]) }

// A task is to move on from an arrival, through the exits that are at least so many moves from it.
type task struct {
	block   uint32
	gate    gate
	nearest uint8
}

// An end is one half of a search from both ends. It spreads from the start, or backwards from the goals, by Dijkstra's algorithm.
// Of each block it keeps only the arrivals that no other leads to as cheaply. They give the cost of every position in the block.
type end struct {
	small, smallBack *gates // in the end's own direction, and against it
	large, largeBack graph
	room             []link // for their links

	arrivals [][]arrival // by block
	waiting  [][]task    // by the clock at which they are due
	clock    int         // every cost up to so many moves is final
	added    int         // arrivals, since the search began
	bytes    int
}

// What an end's parts take.
const (
	blockBytes   = 24
	arrivalBytes = 4
	taskBytes    = 8
)

func newEnd(blocks int, small, smallBack *gates, large, largeBack graph) *end {
	e := &end{small: small, smallBack: smallBack, large: large, largeBack: largeBack, room: make([]link, mostWays)}
	e.arrivals = make([][]arrival, blocks)
	e.bytes = blocks * blockBytes
	return e
}

// cheapest returns the cost of a spot, and the arrival that leads there.
func (e *end) cheapest(s spot) (least cost, by arrival) {
	least = infinite
	movesTo := e.small.movesTo[s.gate]
	for _, a := range e.arrivals[s.block] {
		if c := a.costOnTo(movesTo); c < least {
			least, by = c, a
		}
	}
	return least, by
}

// reaches reports whether a spot is known to cost no more than c. It moves the arrival that shows this to the front, since that often serves again.
func (e *end) reaches(s spot, c cost) bool {
	arrivals := e.arrivals[s.block]
	movesTo := e.small.movesTo[s.gate]
	for i, a := range arrivals {
		if a.costOnTo(movesTo) <= c {
			arrivals[0], arrivals[i] = a, arrivals[0]
			return true
		}
	}
	return false
}

// add keeps an arrival, and drops those that it makes needless.
func (e *end) add(s spot, c cost) {
	movesFrom := e.smallBack.movesTo[s.gate]
	before := e.arrivals[s.block]
	after := slices.DeleteFunc(before, func(a arrival) bool { return a.cost() >= c+costOf(movesFrom[a.gate()]) })
	after = append(after, newArrival(s.gate, c))
	e.arrivals[s.block] = after
	e.added++
	e.bytes += (cap(after) - cap(before)) * arrivalBytes
	e.wait(c.moves(), task{block: s.block, gate: s.gate})
}

func (e *end) wait(until int, t task) {
	for len(e.waiting) <= until {
		e.waiting = append(e.waiting, nil)
	}
	e.waiting[until] = append(e.waiting[until], t)
	e.bytes += taskBytes
}

// advance does the tasks that are due. It offers each arrival that is new and costs less than the limit, which may fall meanwhile.
func (e *end) advance(limit func() cost, offer func(spot, cost)) {
	e.waiting = append(e.waiting, nil) // so that the clock never runs past them
	due := e.waiting[e.clock]
	e.waiting[e.clock] = nil
	for _, t := range due {
		if cost(e.clock+1)*oneMove >= limit() { // no offer can be less
			break
		}
		arrivals := e.arrivals[t.block]
		i := slices.IndexFunc(arrivals, func(a arrival) bool { return a.gate() == t.gate })
		isDropped := i < 0 || arrivals[i].cost().moves()+int(t.nearest) != e.clock
		if !isDropped {
			e.moveOn(t, arrivals[i].cost(), limit(), offer)
		}
	}
	e.bytes -= len(due) * taskBytes
	e.clock++
}

// moveOn takes the small disks to each exit, and then moves a large disk. It puts off the far exits, since the search may end before they matter.
func (e *end) moveOn(t task, arrived, limit cost, offer func(spot, cost)) {
	lookAhead := e.lookAhead()
	far := int(t.nearest) + lookAhead
	hasFarExits := false
	exits := e.small.exits[t.gate]
	for _, l := range e.large(t.block, e.room) {
		for _, x := range exits[l.way().pair()] {
			c := arrived + costOf(x.moves) + oneMove
			if c >= limit {
				break
			}
			if int(x.moves) >= far {
				hasFarExits = true
				break
			}
			there := spot{block: l.position(), gate: x.gate}
			if x.moves >= t.nearest && !e.reaches(there, c) {
				offer(there, c)
			}
		}
	}
	if hasFarExits {
		t.nearest = uint8(far)
		e.wait(e.clock+lookAhead, t)
	}
}

// lookAhead returns how many moves' worth of exits one task takes. A young search multiplies with
// each move, so it looks only one ahead. An old one grows slowly, and soon takes all of them at once.
func (e *end) lookAhead() int {
	const youth = 16 // moves
	return 1 + e.clock*e.clock/(youth*youth)
}

// retrace returns the moves from the end's root to a spot whose cost is final, the last one first.
func (e *end) retrace(s spot, smallDisks int) []Move {
	var moves []Move
	for {
		_, entered := e.cheapest(s)
		moves = e.small.retrace(moves, entered.gate(), s.gate)
		if entered.cost().moves() == 0 {
			return moves
		}
		s.gate = entered.gate()
		free := e.small.frees[e.small.placements[s.gate]]
		links := e.largeBack(s.block, e.room)
		back := links[slices.IndexFunc(links, func(l link) bool {
			isFree := free&(1<<l.way().pair()) != 0
			return isFree && e.reaches(spot{block: l.position(), gate: s.gate}, entered.cost()-oneMove)
		})]
		m := back.move().reversed()
		m.Disk += smallDisks
		moves = append(moves, m)
		s.block = back.position()
	}
}

func (m Move) reversed() Move { return Move{Disk: m.Disk, From: m.To, To: m.From} }
