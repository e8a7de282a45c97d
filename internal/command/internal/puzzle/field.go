package puzzle

import (
	"hanoi/internal/chat"
	"hanoi/internal/notation"
	"hanoi/solver"
)

// Field carries a puzzle of up to 64 disks in a button's payload.
func Field(p *solver.Puzzle) chat.Field { return field{puzzle: p} }

type field struct{ puzzle *solver.Puzzle }

// Encode gives nothing for a puzzle that is not valid, which makes a button that nobody knows.
func (f field) Encode() string {
	packed, _ := notation.Pack(*f.puzzle)
	return packed
}

func (f field) Decode(text string) (ok bool) {
	*f.puzzle, ok = notation.Unpack(text)
	return ok
}
