package movelist

import (
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// checkStrictly returns the first line that is neither empty, nor nothing but moves in the notation of the first.
// The judge style's count may come before them.
func (b block) checkStrictly() *Error {
	isJudgeStyle := b.passage.history == nil && b.at(b.begin).Moves[0].Notation == line.NumberPair
	var first *entry
	for place := range b.order {
		e := b.at(place)
		isCount := place == b.begin-1 && e.count > 0 && isJudgeStyle
		if e.role == blank || isCount {
			continue
		}
		if first == nil {
			first = e
		}
		if !b.has(place) || !b.isOnlyMoves(e, first) {
			return b.errorAt(place, NotStrict)
		}
	}
	return nil
}

func (b block) isOnlyMoves(e, first *entry) bool {
	if e.Kind != line.Moves || e.HasMore || e.HasRemark || e.MovesBeforeDots > 0 || b.passage.history != nil {
		return false
	}
	model := first.Moves[0]
	isInOtherNotation := func(m *line.Move) bool {
		pegsAreNumbers := m.Cells[line.Second].Kind == token.Number
		return m.Notation != model.Notation || pegsAreNumbers != (model.Cells[line.Second].Kind == token.Number)
	}
	if slices.ContainsFunc(e.Moves, isInOtherNotation) || !e.IsJoinedLike(&first.Line) {
		return false
	}
	// Words that we do not know belong to the move if every line has them.
	example := b.passage.example
	isAsWordy := e.Tokens.Count(token.Word) == example.Tokens.Count(token.Word)
	isUsual := b.end-b.begin > 1 && isAsWordy && b.passage.fitOf(e) == usual
	return e.IsPlain || isUsual
}
