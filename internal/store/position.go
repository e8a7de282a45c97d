package store

import (
	"strings"

	"hanoi/solver"
)

// A position is stored as each disk's peg, smallest disk first: "AAC". Colours follow a slash: "AAC/rrb".

// colourLetters has each colour's letter at its number.
const colourLetters = "-rb"

func writePosition(pos solver.Position, colours []solver.Colour) string {
	var text []byte
	for _, peg := range pos {
		text = append(text, 'A'+byte(peg))
	}
	if colours != nil {
		text = append(text, '/')
	}
	for _, colour := range colours {
		text = append(text, colourLetters[colour])
	}
	return string(text)
}

// readPosition leaves it to [solver.Puzzle.Validate] to find letters that make no sense.
func readPosition(text string) (pos solver.Position, colours []solver.Colour) {
	pegs, shown, _ := strings.Cut(text, "/")
	for _, letter := range []byte(pegs) {
		pos = append(pos, solver.Peg(letter-'A'))
	}
	for _, letter := range []byte(shown) {
		colours = append(colours, solver.Colour(strings.IndexByte(colourLetters, letter)))
	}
	return pos, colours
}
