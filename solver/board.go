package solver

import (
	"slices"
	"strconv"
)

// A Colour is what a disk shows.
type Colour uint8

// The colours.
const (
	NoColour Colour = iota // under a rule without colours, or in a goal where either side may be up
	Red
	Blue
)

// String returns the colour's letter: "r", "b", or nothing.
func (c Colour) String() string {
	switch c {
	case Red:
		return "r"
	case Blue:
		return "b"
	default:
		return ""
	}
}

// Other returns blue for red, and red for blue.
func (c Colour) Other() Colour { return Red + Blue - c }

// A Disk has a size, counted from 1, and shows a colour. The zero Disk stands for none.
type Disk struct {
	Size   int
	Colour Colour
}

// String returns the size and the colour's letter, as in "3" or "3r".
func (d Disk) String() string { return strconv.Itoa(d.Size) + d.Colour.String() }

// A Board holds each peg's disks, from the bottom up. It describes a moment of any puzzle, whatever its rule.
type Board [][]Disk

// Board returns plain disks at a position. Each of them must be on one of the pegs.
func (pos Position) Board(pegs int) Board { return newBoard(pegs, pos, nil, 1) }

// newBoard undoes [Board.Flatten].
func newBoard(pegs int, pos Position, colours []Colour, perSize int) Board {
	b := make(Board, pegs)
	for i, peg := range slices.Backward(pos) {
		disk := Disk{Size: i/perSize + 1}
		if colours != nil {
			disk.Colour = colours[i]
		}
		b[peg] = append(b[peg], disk)
	}
	return b
}

// Flatten lists the peg and the colour of each disk, smallest first. Two disks of one size are in the order of
// their pegs, and on one peg the upper is first. The colours are nil if no disk has one.
func (b Board) Flatten() (Position, []Colour) {
	type placedDisk struct {
		Disk
		peg Peg
	}
	var disks []placedDisk
	for peg, stack := range b {
		for _, disk := range slices.Backward(stack) {
			disks = append(disks, placedDisk{Disk: disk, peg: Peg(peg)})
		}
	}
	slices.SortStableFunc(disks, func(a, b placedDisk) int { return a.Size - b.Size })

	pos := make(Position, len(disks))
	colours := make([]Colour, len(disks))
	for i, disk := range disks {
		pos[i] = disk.peg
		colours[i] = disk.Colour
	}
	if !slices.ContainsFunc(colours, func(c Colour) bool { return c != NoColour }) {
		return pos, nil
	}
	return pos, colours
}

// Clone returns a board that shares nothing with b.
func (b Board) Clone() Board {
	clone := make(Board, len(b))
	for peg, stack := range b {
		clone[peg] = slices.Clone(stack)
	}
	return clone
}

// Top returns the top disk of a peg, or the zero Disk if the peg is empty or does not exist.
func (b Board) Top(peg Peg) Disk {
	if int(peg) >= len(b) || len(b[peg]) == 0 {
		return Disk{}
	}
	return b[peg][len(b[peg])-1]
}

// Count returns how many disks there are.
func (b Board) Count() int {
	count := 0
	for _, stack := range b {
		count += len(stack)
	}
	return count
}

// Largest returns the size of the largest disk.
func (b Board) Largest() int {
	largest := 0
	for _, stack := range b {
		if len(stack) > 0 {
			largest = max(largest, stack[0].Size)
		}
	}
	return largest
}

// Tower returns the peg that has all the disks, if there are any and one peg has them.
func (b Board) Tower() (peg Peg, ok bool) {
	first := slices.IndexFunc(b, func(stack []Disk) bool { return len(stack) > 0 })
	if first < 0 || len(b[first]) < b.Count() {
		return 0, false
	}
	return Peg(first), true
}

// UpTo returns a copy of b without the disks that are larger than size.
func (b Board) UpTo(size int) Board {
	smaller := b.Clone()
	for peg, stack := range smaller {
		smaller[peg] = slices.DeleteFunc(stack, func(d Disk) bool { return d.Size > size })
	}
	return smaller
}

// Matches reports whether b is the wanted board. A wanted disk with no colour may show either.
func (b Board) Matches(wanted Board) bool {
	isWanted := func(disk, want Disk) bool {
		return disk.Size == want.Size && (want.Colour == NoColour || disk.Colour == want.Colour)
	}
	return slices.EqualFunc(b, wanted, func(stack, want []Disk) bool { return slices.EqualFunc(stack, want, isWanted) })
}
