package solver

import "slices"

// threePegs plans the way between two different positions on three pegs.
//
// Only the largest disk that differs has a choice: straight to its goal, or by way
// of the third peg. Moving it twice can be shorter even where the rule allows both.
func (p Puzzle) threePegs() []Part {
	disk := p.Unsettled().Disks()
	smaller := disk - 1
	from := p.Start[disk-1]
	to := p.Goal[disk-1]
	spare := third(from, to)
	var around []Part
	if p.Allows(from, spare) && p.Allows(spare, to) {
		around = slices.Concat(p.gather(smaller, to), p.detour(disk, from, to), p.scatter(smaller, from))
	}
	if !p.Allows(from, to) {
		return around
	}
	move := []Part{p.single(disk, from, to)}
	straight := slices.Concat(p.gather(smaller, spare), move, p.scatter(smaller, spare))
	if around != nil && planLength(around).Cmp(planLength(straight)) < 0 {
		return around
	}
	return straight
}

// gather plans the way of disks 1 to n from the start to a tower on peg.
func (p Puzzle) gather(n int, peg Peg) []Part {
	if n == 0 {
		return nil
	}
	from := p.Start[n-1]
	switch {
	case from == peg:
		return p.gather(n-1, peg)
	case p.Allows(from, peg):
		spare := third(from, peg)
		plan := p.gather(n-1, spare)
		return append(plan, p.single(n, from, peg), p.pile(n-1, spare, peg))
	default:
		plan := p.gather(n-1, peg)
		plan = append(plan, p.detour(n, from, peg)...)
		return append(plan, p.pile(n-1, from, peg))
	}
}

// scatter plans the way of disks 1 to n from a tower on peg to the goal.
func (p Puzzle) scatter(n int, peg Peg) []Part {
	var plan []Part
	for ; n > 0; n-- {
		to := p.Goal[n-1]
		switch {
		case to == peg:
			// Disk n is in its place.
		case p.Allows(peg, to):
			spare := third(peg, to)
			plan = append(plan, p.pile(n-1, peg, spare), p.single(n, peg, to))
			peg = spare
		default:
			plan = append(plan, p.pile(n-1, peg, to))
			plan = append(plan, p.detour(n, peg, to)...)
		}
	}
	return plan
}

// detour takes a disk by way of the third peg. The smaller disks begin on to and end on from.
func (p Puzzle) detour(disk int, from, to Peg) []Part {
	via := third(from, to)
	return []Part{p.single(disk, from, via), p.pile(disk-1, to, from), p.single(disk, via, to)}
}

// third returns the peg that is neither a nor b. The three add up to 0 + 1 + 2.
func third(a, b Peg) Peg { return 3 - a - b }
