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
	ways := slices.Collect(p.Ways())
	for _, offered := range ways {
		button := newButton(offered)
		isOffered := func(m solver.Move) bool { return m.From == offered.From && m.To == offered.To }
		if slices.ContainsFunc(legal, isOffered) {
			button.Tone = chat.Inviting
		}
		row := buttonRow(p, len(ways), offered)
		for len(rows) <= row {
			rows = append(rows, nil)
		}
		rows[row] = append(rows[row], button)
	}
	return rows
}

// buttonRow places a move so that no row has more than three:
//
//	classic          4 pegs          adjacent     star            cyclic
//	A→B B→A C→A      A→B A→C A→D     A→B B→C      A→B B→C B→D     A→B B→C C→A
//	A→C B→C C→B      B→A B→C B→D …   B→A C→B      B→A C→B D→B
func buttonRow(p solver.Puzzle, ways int, m solver.Move) int {
	from := int(m.From)
	to := int(m.To)
	isOneWay := !p.Allows(m.To, m.From)
	joinsAll := ways == p.Pegs*(p.Pegs-1)
	switch {
	case isOneWay && p.Pegs == solver.MinPegs:
		return 0
	case isOneWay:
		return from / 2
	case !joinsAll && from < to:
		return 0
	case !joinsAll:
		return 1
	case p.Pegs > solver.MinPegs:
		return from
	case from < to: // three pegs have a column each
		return to - 1
	default:
		return to
	}
}
