package view

import (
	"slices"

	"hanoi/internal/lang"
	"hanoi/solver"
)

// A Need says where one disk must be before the larger disks can go on.
type Need struct {
	Disk      int
	On, Wants solver.Peg
}

// HasChain reports whether a [Chain] finds a puzzle's best move.
func HasChain(p solver.Puzzle) bool {
	return p.Rule == solver.Classic && p.Pegs == solver.MinPegs && p.Goal.IsTower()
}

// Chain reasons from a position to its best move.
// It begins at the largest disk that is not on the goal, and ends at the disk that can move.
func Chain(pos solver.Position, goal solver.Peg) []Need {
	var chain []Need
	wants := goal
	for i, on := range slices.Backward(pos) {
		if len(chain) == 0 && on == goal {
			continue
		}
		chain = append(chain, Need{Disk: i + 1, On: on, Wants: wants})
		if on == wants {
			continue
		}
		wants = thirdPeg(on, wants)
		if isClear := slices.Equal(pos[:i], solver.Tower(i, wants)); isClear {
			break
		}
	}
	return chain
}

// sayChain has a line for each need.
func sayChain(l *lang.Language, chain []Need) string {
	var lines []string
	for i, need := range chain {
		disk := lang.Int(need.Disk)
		wants := lang.Text(need.Wants.String())
		switch {
		case need.On == need.Wants:
			lines = append(lines, l.Say("idea.already", disk, wants))
		case i == len(chain)-1:
			lines = append(lines, l.Say("idea.clear", disk, wants))
		default:
			lines = append(lines, pileFirst(l, disk, wants, thirdPeg(need.On, need.Wants), need.Disk-1))
		}
	}
	return Lines(lines...)
}

// pileFirst says that the disks from 1 to smaller go aside before a disk can reach a peg.
func pileFirst(l *lang.Language, disk, to lang.Arg, aside solver.Peg, smaller int) string {
	switch peg := lang.Text(aside.String()); smaller {
	case 1:
		return l.Say("idea.one", disk, to, peg)
	case 2:
		return l.Say("idea.two", disk, to, peg)
	default:
		return l.Say("idea.many", disk, to, peg, lang.Int(smaller))
	}
}
