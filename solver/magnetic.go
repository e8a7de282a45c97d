package solver

import "slices"

// magnets have a red side and a blue side. A move turns one over, and it may then lie only on one that shows the
// same colour. So all the disks on a peg show one colour.
//
// A position's number is that of the plain disks, followed by a bit for each peg. The bit is set if the peg has disks that show blue.
type magnets struct{}

const magneticPegs = 3

func (magnets) perSize() int { return 1 }

func (magnets) usual(tower Puzzle) Puzzle {
	tower.StartColours = slices.Repeat([]Colour{Red}, len(tower.Start))
	return tower
}

func (magnets) land(moved, onto Disk) (Disk, bool) {
	moved.Colour = moved.Colour.Other()
	return moved, onto.Size == 0 || onto.Colour == moved.Colour
}

func (magnets) hasRightColours(b Board, isGoal bool) bool {
	for peg, stack := range b {
		shown := b.Top(Peg(peg)).Colour
		mayShowIt := shown == Red || shown == Blue || (isGoal && shown == NoColour)
		isWrong := func(d Disk) bool { return !mayShowIt || d.Colour != shown }
		if slices.ContainsFunc(stack, isWrong) {
			return false
		}
	}
	return true
}

func (magnets) positions(pegs, sizes int) int { return power(1<<magneticPegs, pegs, sizes) }

func (magnets) numbers(b Board) []uint32 {
	allRed := plainDisks{}.numbers(b)[0] << magneticPegs
	numbers := []uint32{allRed}
	for peg := range Peg(len(b)) {
		top := b.Top(peg)
		if top.Size == 0 || top.Colour == Red {
			continue
		}
		var blue []uint32
		for _, red := range numbers {
			blue = append(blue, red|1<<peg)
		}
		if top.Colour == Blue {
			numbers = nil
		}
		numbers = append(numbers, blue...)
	}
	return numbers
}

func (magnets) board(number uint32, pegs, sizes int) Board {
	b := plainDisks{}.board(number>>magneticPegs, pegs, sizes)
	for peg, stack := range b {
		for i := range stack {
			stack[i].Colour = Red + Colour(number>>peg&1)
		}
	}
	return b
}

func (magnets) graph(pegs, sizes int, ways []way) graph {
	weights := digitWeights(pegs, sizes)
	links := func(position uint32, room []link) []link {
		places := position >> magneticPegs
		var tops topDisks
		tops.find(places, pegs, sizes)
		room = room[:0]
		for _, w := range ways {
			size := tops.on(w.from)
			landsBlue := ^position >> w.from & 1
			isRepelled := tops.on(w.to) != noTop && position>>w.to&1 != landsBlue
			if size >= tops.on(w.to) || isRepelled {
				continue
			}
			placesAfter := places + w.step()*weights.of(size)
			bluePegs := position%(1<<magneticPegs) | landsBlue<<w.to
			if landsBlue == 0 && isEmpty(w.from, placesAfter, sizes) {
				bluePegs &^= 1 << w.from
			}
			room = append(room, newLink(placesAfter<<magneticPegs|bluePegs, size, w))
		}
		return room
	}
	return graph{links: links, mostLinks: mostMoves(ways)}
}

// isEmpty reports whether no digit of a plain position on three pegs is the peg.
func isEmpty(peg Peg, places uint32, sizes int) bool {
	for range sizes {
		if Peg(places%magneticPegs) == peg {
			return false
		}
		places /= magneticPegs
	}
	return true
}
