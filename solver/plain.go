package solver

import (
	"math/bits"
	"slices"
)

// plainDisks have only their size. A position's number has a digit for each disk, which is its peg, and disk 1 is the lowest digit.
type plainDisks struct{}

func (plainDisks) perSize() int                    { return 1 }
func (plainDisks) usual(tower Puzzle) Puzzle       { return tower }
func (plainDisks) land(moved, _ Disk) (Disk, bool) { return moved, true }
func (plainDisks) hasRightColours(Puzzle) bool     { return true }
func (plainDisks) positions(pegs, sizes int) int   { return power(1, pegs, sizes) }

func (plainDisks) number(b Board) uint32 {
	pos, _ := b.Flatten()
	var number uint32
	for _, peg := range slices.Backward(pos) {
		number = number*uint32(len(b)) + uint32(peg)
	}
	return number
}

func (plainDisks) board(number uint32, pegs, sizes int) Board {
	pos := make(Position, sizes)
	for i := range pos {
		pos[i] = Peg(number % uint32(pegs))
		number /= uint32(pegs)
	}
	return pos.Board(pegs)
}

func (plainDisks) graph(pegs, sizes int, ways []way) graph {
	// A link from position 0 is worked out for each way and size. Adding a position to it gives the link from there.
	type readyWay struct {
		way
		fromZero [noTop + 1]link // by size
	}
	weights := digitWeights(pegs, sizes)
	ready := make([]readyWay, len(ways))
	for i, w := range ways {
		ready[i].way = w
		for size := range uint8(sizes + 1) {
			ready[i].fromZero[size] = newLink(w.step()*weights.of(size), size, w)
		}
	}
	return func(position uint32, room []link) []link {
		var tops topDisks
		tops.find(position, pegs, sizes)
		here := newLink(position, 0, way{})
		legal := 0
		for i := range ready {
			// Every way is written down, and only a legal one is counted. That is quicker than a branch which cannot be predicted.
			w := &ready[i]
			size := tops.on(w.from)
			room[legal] = here + w.fromZero[size&noTop]
			if size < tops.on(w.to) {
				legal++
			}
		}
		return room[:legal]
	}
}

// step returns what a move adds to its disk's digit. A step down wraps round, and so does the sum that it goes into.
func (w way) step() uint32 { return uint32(w.to) - uint32(w.from) }

// weights holds what the digit of each size is worth in a position's number.
type weights [noTop + 1]uint32

func digitWeights(base, sizes int) *weights {
	var all weights
	for size := 1; size <= sizes; size++ {
		all[size] = uint32(power(1, base, size-1))
	}
	return &all
}

// The masks here and in [topDisks.on] change nothing, but let the compiler leave out a check of the index.
func (w *weights) of(size uint8) uint32 { return w[size&noTop] }

// topDisks holds the size of each peg's top disk.
type topDisks [16]uint8

// noTop is the top of an empty peg: larger than any disk that a search has.
const noTop = 31

func (t *topDisks) on(peg Peg) uint8 { return t[peg&15] }

// find reads the top disks from a number that has a digit for each disk's peg.
func (t *topDisks) find(position uint32, pegs, sizes int) {
	if pegs == 4 {
		t.findOnFourPegs(position, sizes)
		return
	}
	for peg := range pegs {
		t[peg] = noTop
	}
	for size, found := 1, 0; size <= sizes && found < pegs; size++ {
		peg := position % uint32(pegs)
		position /= uint32(pegs)
		if t[peg] == noTop {
			t[peg] = uint8(size)
			found++
		}
	}
}

// findOnFourPegs needs no division, since each digit is two bits.
func (t *topDisks) findOnFourPegs(position uint32, sizes int) {
	const lowBits = 0x55555555
	digits := uint64(lowBits & (1<<(2*sizes) - 1))
	low := uint64(position) & digits
	high := uint64(position>>1) & digits
	smallest := func(disks uint64) uint8 {
		const ifEmpty = 1 << (2 * (noTop - 1))
		return uint8(bits.TrailingZeros64(disks|ifEmpty)/2 + 1)
	}
	t[0] = smallest(digits &^ (low | high))
	t[1] = smallest(low &^ high)
	t[2] = smallest(high &^ low)
	t[3] = smallest(low & high)
}
