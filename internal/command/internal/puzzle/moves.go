package puzzle

import (
	"slices"
	"strconv"

	"hanoi/internal/chat"
	"hanoi/internal/game"
	"hanoi/solver"
)

// MoveField is the field of a move's two pegs.
func MoveField(m *solver.Move) chat.Field { return moveField{move: m} }

// A moveField is a move's byte, in base 36.
type moveField struct{ move *solver.Move }

func (f moveField) Encode() string { return strconv.FormatUint(uint64(game.Pack(*f.move)), 36) }

func (f moveField) Decode(text string) bool {
	packed, err := strconv.ParseUint(text, 36, 8)
	*f.move = game.Unpack(byte(packed))
	return err == nil
}

// MoveRows lays out a button for each way between two pegs, and highlights those that are legal on the board.
func MoveRows(p solver.Puzzle, board solver.Board, newButton func(solver.Move) chat.Button) [][]chat.Button {
	legal := p.Rule.LegalMoves(board)
	var rows [][]chat.Button
	var fromPeg [game.MaxPegs]int // how many of its moves have their place
	for offered := range p.Ways() {
		button := newButton(offered)
		isOffered := func(m solver.Move) bool { return m.From == offered.From && m.To == offered.To }
		if slices.ContainsFunc(legal, isOffered) {
			button.Tone = chat.Inviting
		}
		row := buttonRow(p.Rule, offered, fromPeg[offered.From])
		fromPeg[offered.From]++
		for len(rows) <= row {
			rows = append(rows, nil)
		}
		rows[row] = append(rows[row], button)
	}
	return rows
}

// buttonRow puts the moves from a peg in one column. Where the pegs have unequal numbers of moves, a row has one direction.
//
//	three pegs      four pegs           star            adjacent
//	A→B B→A C→A     A→B B→A C→A D→A     A→B C→B D→B     A→B B→C
//	A→C B→C C→B     A→C B→C C→B D→B …   B→A B→C B→D     B→A C→B
func buttonRow(rule solver.Rule, m solver.Move, earlierFromItsPeg int) int {
	switch {
	case rule == solver.Star && m.To == solver.Centre, rule == solver.Adjacent && m.From < m.To:
		return 0
	case rule == solver.Star, rule == solver.Adjacent:
		return 1
	default:
		return earlierFromItsPeg
	}
}
