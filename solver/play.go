package solver

import (
	"errors"
	"fmt"
	"slices"
)

// A Fault is what makes a move illegal.
type Fault uint8

// The faults, in the order in which they are looked for.
const (
	Forbidden   Fault = iota + 1 // the rule does not join the two pegs
	EmptyPeg                     // there is no disk to take
	WrongDisk                    // the move names a disk that is not on top
	TooLarge                     // the disk would lie on a smaller one
	WrongColour                  // the disk would lie on one that shows the other colour
)

// A MoveError describes an illegal move.
type MoveError struct {
	Move  Move // as it was given
	Fault Fault
	Top   int    // the top disk of Move.From, or 0
	Onto  int    // the top disk of Move.To, or 0
	Shows Colour // the colour of Onto, if the fault is WrongColour
}

func (e *MoveError) Error() string {
	why := map[Fault]string{
		Forbidden:   "the rule forbids it",
		EmptyPeg:    "the peg is empty",
		WrongDisk:   fmt.Sprintf("the top disk is %d, not %d", e.Top, e.Move.Disk),
		TooLarge:    fmt.Sprintf("disk %d is larger than disk %d", e.Top, e.Onto),
		WrongColour: fmt.Sprintf("disk %d would not show the colour of disk %d", e.Top, e.Onto),
	}
	return fmt.Sprintf("solver: no move from %v to %v: %s", e.Move.From, e.Move.To, why[e.Fault])
}

// Play makes the move m on a board, and returns the disk as it then lies. If m.Disk is 0, the move takes whichever
// disk is on top. An illegal move leaves the board as it was and returns a [*MoveError].
func (r Rule) Play(b Board, m Move) (Disk, error) {
	landed, err := r.try(b, m)
	if err != nil {
		return Disk{}, err
	}
	b[m.From] = b[m.From][:len(b[m.From])-1]
	b[m.To] = append(b[m.To], landed)
	return landed, nil
}

// LegalMoves returns the moves that [Rule.Play] would accept on a board, in the order of [Puzzle.Ways]. Each names its disk.
func (r Rule) LegalMoves(b Board) []Move {
	var moves []Move
	for m := range (Puzzle{Pegs: len(b), Rule: r}).Ways() {
		if disk, err := r.try(b, m); err == nil {
			m.Disk = disk.Size
			moves = append(moves, m)
		}
	}
	return moves
}

// try returns the disk as the move would leave it.
func (r Rule) try(b Board, m Move) (Disk, error) {
	top := b.Top(m.From)
	onto := b.Top(m.To)
	if err := r.checkSizes(len(b), m, top.Size, onto.Size); err != nil {
		return Disk{}, err
	}
	landed, ok := r.definition().disks.land(top, onto)
	if !ok {
		return Disk{}, &MoveError{Move: m, Fault: WrongColour, Top: top.Size, Onto: onto.Size, Shows: onto.Colour}
	}
	return landed, nil
}

// checkSizes is the definition of a legal move, apart from colours. It is given the top disks of the move's two pegs.
func (r Rule) checkSizes(pegs int, m Move, top, onto int) error {
	var fault Fault
	switch {
	case !r.joins(pegs, m.From, m.To):
		fault = Forbidden
	case top == 0:
		fault = EmptyPeg
	case m.Disk != 0 && m.Disk != top:
		fault = WrongDisk
	case onto != 0 && onto < top:
		fault = TooLarge
	default:
		return nil
	}
	if unknown := r.Validate(); unknown != nil {
		return unknown
	}
	return &MoveError{Move: m, Fault: fault, Top: top, Onto: onto}
}

var errNeedsBoard = errors.New("solver: a Position has no colours, so play this rule on a Board")

// Play is [Rule.Play] on a position, for the rules without colours. It returns the disk that moved.
func (p Puzzle) Play(pos Position, m Move) (disk int, err error) {
	if p.Rule.HasColours() {
		return 0, errNeedsBoard
	}
	disk = pos.Top(m.From)
	if err := p.Rule.checkSizes(p.Pegs, m, disk, pos.Top(m.To)); err != nil {
		return 0, err
	}
	pos[disk-1] = m.To
	return disk, nil
}

// LegalMoves returns the moves that [Puzzle.Play] would accept in pos, in the
// order of [Puzzle.Ways]. Each names its disk.
func (p Puzzle) LegalMoves(pos Position) []Move {
	var moves []Move
	for m := range p.Ways() {
		if disk, err := p.Play(slices.Clone(pos), m); err == nil {
			m.Disk = disk
			moves = append(moves, m)
		}
	}
	return moves
}
