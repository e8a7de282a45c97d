package solver

import "slices"

// pairs are a red disk and a blue disk of each size. A position's number has a digit for each size,
// which is the place of that pair in [pairPlaces].
type pairs struct{}

// A pairPlace is where the two disks of one size are.
type pairPlace struct {
	red, blue Peg
	blueOnTop bool // both are on one peg, and the blue one lies on the red
}

var pairPlaces = [...]pairPlace{
	{red: 0, blue: 0}, {red: 0, blue: 1}, {red: 0, blue: 2}, {red: 0, blue: 0, blueOnTop: true},
	{red: 1, blue: 0}, {red: 1, blue: 1}, {red: 1, blue: 2}, {red: 1, blue: 1, blueOnTop: true},
	{red: 2, blue: 0}, {red: 2, blue: 1}, {red: 2, blue: 2}, {red: 2, blue: 2, blueOnTop: true},
}

const pairBase = uint32(len(pairPlaces))

// digit returns the place's index in [pairPlaces].
func (p pairPlace) digit() uint32 {
	const rowLength = 4
	if p.blueOnTop {
		return uint32(p.red)*rowLength + rowLength - 1
	}
	return uint32(p.red)*rowLength + uint32(p.blue)
}

// after returns the place once the upper disk on a way's first peg has moved.
func (p pairPlace) after(w way) pairPlace {
	redMoves := p.red == w.from && !p.blueOnTop
	if redMoves {
		return pairPlace{red: w.to, blue: p.blue}
	}
	return pairPlace{red: p.red, blue: w.to, blueOnTop: p.red == w.to}
}

func (pairs) perSize() int { return 2 }

// usual has two towers of alternating colours on A and B, with the red disk 1 on A. In the goal each has
// one colour, and the two largest disks have changed pegs.
func (pairs) usual(tower Puzzle) Puzzle {
	sizes := len(tower.Start)
	p := tower
	p.Start = slices.Repeat(Position{0, 1}, sizes)
	p.Goal = slices.Clone(p.Start)
	onA := Red
	for range sizes {
		p.StartColours = append(p.StartColours, onA, onA.Other())
		onA = onA.Other()
	}
	p.GoalColours = slices.Repeat([]Colour{onA, onA.Other()}, sizes)
	return p
}

func (pairs) land(moved, _ Disk) (Disk, bool) { return moved, true }

func (pairs) hasRightColours(p Puzzle) bool {
	start := p.StartBoard()
	goal := p.GoalBoard()
	isInOrder := p.Equal(p.FromBoard(start).ToBoard(goal))
	return isInOrder && hasBothColoursOfEachSize(start) && hasBothColoursOfEachSize(goal)
}

func hasBothColoursOfEachSize(b Board) bool {
	_, colours := b.Flatten()
	for pair := range slices.Chunk(colours, 2) {
		if !slices.Contains(pair, Red) || !slices.Contains(pair, Blue) {
			return false
		}
	}
	return len(colours) == b.Count()
}

func (pairs) positions(_, sizes int) int { return power(1, len(pairPlaces), sizes) }

func (pairs) number(b Board) uint32 {
	pos, colours := b.Flatten()
	var number uint32
	for i := len(pos) - 2; i >= 0; i -= 2 {
		place := pairPlace{red: pos[i], blue: pos[i+1]}
		if colours[i] == Blue {
			place = pairPlace{blue: pos[i], red: pos[i+1], blueOnTop: pos[i] == pos[i+1]}
		}
		number = number*pairBase + place.digit()
	}
	return number
}

func (pairs) board(number uint32, pegs, sizes int) Board {
	var pos Position
	var colours []Colour
	for range sizes {
		place := pairPlaces[number%pairBase]
		number /= pairBase
		if place.blueOnTop {
			pos = append(pos, place.blue, place.red)
			colours = append(colours, Blue, Red)
		} else {
			pos = append(pos, place.red, place.blue)
			colours = append(colours, Red, Blue)
		}
	}
	return newBoard(pegs, pos, colours, 2)
}

func (pairs) graph(pegs, sizes int, ways []way) graph {
	weights := digitWeights(len(pairPlaces), sizes)
	return func(position uint32, room []link) []link {
		tops, digits := topPairs(position, pegs, sizes)
		room = room[:0]
		for _, w := range ways {
			size := tops.on(w.from)
			if size == noTop || size > tops.on(w.to) {
				continue
			}
			before := digits[w.from]
			after := pairPlaces[before].after(w).digit()
			room = append(room, newLink(position+(after-before)*weights.of(size), size, w))
		}
		return room
	}
}

// topPairs returns the size of each peg's top disk, and the digit of that size.
func topPairs(position uint32, pegs, sizes int) (tops topDisks, digits [MinPegs]uint32) {
	tops = topDisks{noTop, noTop, noTop}
	for size, found := 1, 0; size <= sizes && found < pegs; size++ {
		digit := position % pairBase
		position /= pairBase
		for _, peg := range [...]Peg{pairPlaces[digit].red, pairPlaces[digit].blue} {
			if tops[peg] == noTop {
				tops[peg] = uint8(size)
				digits[peg] = digit
				found++
			}
		}
	}
	return tops, digits
}
