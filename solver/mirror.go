package solver

import "slices"

// A mirror holds each peg's image, when the ring of pegs is turned over.
type mirror []Peg

// mirror returns one that shows the start as the goal, and each way as a way taken back, or nil if there is none.
func (p Puzzle) mirror() mirror {
	var m mirror
	axis := int(p.Start[0] + p.Goal[0])
	for peg := range p.Pegs {
		m = append(m, Peg((axis+p.Pegs-peg)%p.Pegs))
	}
	showsGoal := slices.EqualFunc(p.Start, p.Goal, func(start, goal Peg) bool { return m[start] == goal })
	losesAWay := slices.ContainsFunc(p.ways(), func(w way) bool { return !p.Allows(m[w.to], m[w.from]) })
	if !showsGoal || losesAWay || p.Rule.HasColours() {
		return nil
	}
	return m
}

// number returns the image of a position of plain disks.
func (m mirror) number(position uint32, disks int) uint32 {
	pegs := uint32(len(m))
	image, weight := uint32(0), uint32(1)
	for range disks {
		image += uint32(m[position%pegs]) * weight
		position /= pegs
		weight *= pegs
	}
	return image
}
