package solver

import "slices"

// A mirror turns the ring of pegs over. It holds the image of each peg, block and gate.
type mirror struct {
	pegs   []Peg
	blocks []uint32
	gates  []gate
}

// findMirror returns one that shows the start as the goal, and each way as a way taken back. It returns nil if there is none.
func findMirror(p Puzzle, g *gates) *mirror {
	m := new(mirror)
	axis := int(p.Start[0] + p.Goal[0])
	for peg := range p.Pegs {
		m.pegs = append(m.pegs, Peg((axis+p.Pegs-peg)%p.Pegs))
	}
	showsGoal := slices.EqualFunc(p.Start, p.Goal, func(start, goal Peg) bool { return m.pegs[start] == goal })
	losesAWay := slices.ContainsFunc(p.ways(), func(w way) bool { return !p.Allows(m.pegs[w.to], m.pegs[w.from]) })
	if !showsGoal || losesAWay || p.Rule.HasColours() {
		return nil
	}
	small, large := p.split()
	m.blocks = m.images(large.Disks())
	placements := m.images(small.Disks())
	for _, placement := range g.placements {
		m.gates = append(m.gates, g.gateAt[placements[placement]])
	}
	return m
}

func (m *mirror) image(s spot) spot { return spot{block: m.blocks[s.block], gate: m.gates[s.gate]} }

// images returns the image of each position of so many plain disks, by their numbers.
func (m *mirror) images(disks int) []uint32 {
	images := []uint32{0}
	for range disks {
		ofLarger := images
		images = make([]uint32, 0, len(ofLarger)*len(m.pegs))
		for _, larger := range ofLarger {
			for _, peg := range m.pegs {
				images = append(images, larger*uint32(len(m.pegs))+uint32(peg))
			}
		}
	}
	return images
}
