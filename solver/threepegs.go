package solver

import "slices"

// threePegs plans the way between two different positions on three pegs.
//
// Only the largest disk that differs has a choice: straight to its goal, or by way
// of the third peg. Moving it twice can be shorter even where the rule allows both.
func (p Puzzle) threePegs() []Part {
	disk := p.Disks()
	for p.Start[disk-1] == p.Goal[disk-1] {
		disk--
	}
	n := disk - 1
	a, b := p.Start[n], p.Goal[n]
	c := third(a, b)
	var straight, around []Part
	if p.Allows(a, b) {
		straight = slices.Concat(p.gather(n, c), []Part{p.single(disk, a, b)}, p.scatter(n, c))
	}
	if p.Allows(a, c) && p.Allows(c, b) {
		around = slices.Concat(p.gather(n, b), p.detour(disk, a, b), p.scatter(n, a))
	}
	if straight == nil || around != nil && planLength(around).Cmp(planLength(straight)) < 0 {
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
	switch spare := third(from, peg); {
	case from == peg:
		return p.gather(n-1, peg)
	case p.Allows(from, peg):
		return append(p.gather(n-1, spare), p.single(n, from, peg), p.pile(n-1, spare, peg))
	default:
		return append(append(p.gather(n-1, peg), p.detour(n, from, peg)...), p.pile(n-1, from, peg))
	}
}

// scatter plans the way of disks 1 to n from a tower on peg to the goal.
func (p Puzzle) scatter(n int, peg Peg) []Part {
	var plan []Part
	for ; n > 0; n-- {
		to := p.Goal[n-1]
		switch spare := third(peg, to); {
		case to == peg:
		case p.Allows(peg, to):
			plan = append(plan, p.pile(n-1, peg, spare), p.single(n, peg, to))
			peg = spare
		default:
			plan = append(append(plan, p.pile(n-1, peg, to)), p.detour(n, peg, to)...)
		}
	}
	return plan
}

// detour takes a disk by way of the third peg. The smaller disks begin on to and end on from.
func (p Puzzle) detour(disk int, from, to Peg) []Part {
	via := third(from, to)
	return []Part{p.single(disk, from, via), p.pile(disk-1, to, from), p.single(disk, via, to)}
}

func third(a, b Peg) Peg { return 3 - a - b }
