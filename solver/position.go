package solver

import (
	"fmt"
	"slices"
)

// A Position holds the peg of each disk, smallest first: disk d is on pos[d-1].
// The disks on a peg can lie in only one order, so every such list is legal.
type Position []Peg

// Tower returns the position with all disks on one peg.
func Tower(disks int, peg Peg) Position { return slices.Repeat(Position{peg}, disks) }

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

// A Fault is what makes a move illegal.
type Fault uint8

// The faults, in the order in which [Puzzle.Play] looks for them.
const (
	Forbidden Fault = iota + 1 // the rule does not join the two pegs
	EmptyPeg                   // there is no disk to take
	WrongDisk                  // the move names a disk that is not on top
	TooLarge                   // the disk would lie on a smaller one
)

// A MoveError describes an illegal move.
type MoveError struct {
	Move  Move // as it was given
	Fault Fault
	Top   int // the top disk of Move.From, or 0
	Onto  int // the top disk of Move.To, or 0
}

func (e *MoveError) Error() string {
	why := map[Fault]string{
		Forbidden: "the rule forbids it",
		EmptyPeg:  "the peg is empty",
		WrongDisk: fmt.Sprintf("the top disk is %d, not %d", e.Top, e.Move.Disk),
		TooLarge:  fmt.Sprintf("disk %d is larger than disk %d", e.Top, e.Onto),
	}
	return fmt.Sprintf("solver: no move from %v to %v: %s", e.Move.From, e.Move.To, why[e.Fault])
}

// Play makes the move m in pos and returns the disk that moved. If m.Disk is 0,
// that is whichever lies on top. An illegal move leaves pos as it was and
// returns a [*MoveError].
func (p Puzzle) Play(pos Position, m Move) (disk int, err error) {
	// Of the disks on the two pegs only the smallest can move, and it is seldom far down the list.
	i := slices.IndexFunc(pos, func(peg Peg) bool { return peg == m.From || peg == m.To })
	if i >= 0 && pos[i] == m.From && (m.Disk == 0 || m.Disk == i+1) && p.Allows(m.From, m.To) {
		pos[i] = m.To
		return i + 1, nil
	}
	e := &MoveError{Move: m, Fault: TooLarge, Top: pos.Top(m.From), Onto: pos.Top(m.To)}
	switch {
	case !p.Allows(m.From, m.To):
		e.Fault = Forbidden
	case e.Top == 0:
		e.Fault = EmptyPeg
	case m.Disk != 0 && m.Disk != e.Top:
		e.Fault = WrongDisk
	}
	return 0, e
}
