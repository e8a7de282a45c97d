package solver

import (
	"math"
	"slices"
)

// A searchable [diskKind] is one whose puzzles may need a search.
type searchable interface {
	number(b Board) uint32
	// graph returns the legal moves along the ways.
	graph(pegs, sizes int, ways []way) graph
}

// A way is a pair of pegs that the rule joins.
type way struct{ from, to Peg }

// A link is a legal move, and the position that it leads to. It is one word, since a search does little but copy links:
// the position is the upper half, and the three lowest bytes are the disk's size and the two pegs.
type link uint64

func newLink(position uint32, size uint8, w way) link {
	return link(position)<<32 | link(size)<<16 | link(w.from)<<8 | link(w.to)
}

func (l link) position() uint32 { return uint32(l >> 32) }
func (l link) way() way         { return way{from: Peg(l >> 8), to: Peg(l)} }
func (l link) move() Move       { return Move{Disk: int(uint8(l >> 16)), From: Peg(l >> 8), To: Peg(l)} }

// A graph is a puzzle's legal moves between numbered positions. It returns those of one position, always in the order of the ways.
// It writes them into room, which has a place for each way.
type graph func(position uint32, room []link) []link

// mostWays is the room that any graph's links need.
const mostWays = MaxPegs * (MaxPegs - 1)

// Positions returns how many positions a search of p numbers, or [math.MaxInt] if they are more.
func (p Puzzle) Positions() int { return p.Rule.definition().disks.positions(p.Pegs, p.Disks()) }

// BoardAt returns the position with a number from 0 to below [Puzzle.Positions], if those are at most [LargestSearch].
// Under the magnetic rule, some boards have several numbers, and some cannot reach the goal.
func (p Puzzle) BoardAt(number int) Board {
	return p.Rule.definition().disks.board(uint32(number), p.Pegs, p.Disks())
}

// searchable is for a puzzle that may need a search.
func (p Puzzle) searchable() searchable { return p.Rule.definition().disks.(searchable) }

// forwards returns the graph of the moves.
func (p Puzzle) forwards() graph { return p.searchable().graph(p.Pegs, p.Disks(), p.ways()) }

// backwards returns the graph in which each move is taken back. It differs only where the ways cannot be reversed.
func (p Puzzle) backwards() graph {
	ways := p.ways()
	for i, w := range ways {
		ways[i] = way{from: w.to, to: w.from}
	}
	return p.searchable().graph(p.Pegs, p.Disks(), ways)
}

func (p Puzzle) ways() []way {
	var ways []way
	for m := range p.Ways() {
		ways = append(ways, way{from: m.From, to: m.To})
	}
	return ways
}

func (p Puzzle) isReversible() bool {
	return !slices.ContainsFunc(p.ways(), func(w way) bool { return !p.Allows(w.to, w.from) })
}

// power returns factor · base^exponent, or [math.MaxInt] if that is more.
func power(factor, base, exponent int) int {
	for range exponent {
		if factor > math.MaxInt/base {
			return math.MaxInt
		}
		factor *= base
	}
	return factor
}
