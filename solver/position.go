package solver

import "slices"

// A Position holds the peg of each disk, smallest first: disk d is on pos[d-1].
// The disks on a peg can lie in only one order, so every such list is legal.
type Position []Peg

// Tower returns the position with all disks on one peg. For a negative number of
// disks it returns a placeholder, which [Puzzle.Validate] refuses for that reason.
func Tower(disks int, peg Peg) Position {
	if disks < 0 {
		return Position{negativeCount}
	}
	return slices.Repeat(Position{peg}, disks)
}

// negativeCount is a peg that no puzzle has. Alone in a position, it stands for a
// negative number of disks. An empty position could not, since that is a valid one.
const negativeCount Peg = 254

func (pos Position) hasNegativeCount() bool { return len(pos) == 1 && pos[0] == negativeCount }

// IsTower reports whether all disks are on one peg.
func (pos Position) IsTower() bool {
	return !slices.ContainsFunc(pos, func(peg Peg) bool { return peg != pos[0] })
}

// Top returns the top disk of peg, or 0 if it is empty.
func (pos Position) Top(peg Peg) int { return slices.Index(pos, peg) + 1 }

// Stack returns the disks on peg from the bottom up.
func (pos Position) Stack(peg Peg) []int {
	var disks []int
	for i, on := range slices.Backward(pos) {
		if on == peg {
			disks = append(disks, i+1)
		}
	}
	return disks
}
