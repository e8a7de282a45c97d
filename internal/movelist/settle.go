package movelist

import (
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// A settled passage is one whose lines all have their final kind.
type settled struct {
	passage
	example *entry   // a line of moves in the usual wording, or nil if there is none
	history *history // set if the list is written as positions
}

// settle gives each line its kind, with the help of the lines round it. Each step rewrites the lines that it settles.
func (p passage) settle() settled {
	p.applyStyle()
	history := p.markPositions(p.tally())
	p.markDrawings(p.tally())
	lineCounts := p.tally()
	example := usualLine(lineCounts)
	lineCounts = p.revise(lineCounts, func(e *entry) (line.Line, bool) {
		suspect := e.WithoutMoves(line.Suspect)
		if e.Doubt != line.NoDoubt && !isWrittenLike(e, example) {
			return suspect, true
		}
		suspect.IsHalf = true
		return suspect, len(e.Moves) == 1 && lacksAValue(e, example)
	})
	if example != nil {
		p.markRestatements(lineCounts, example)
	}
	if history != nil && history.outweighs(p.countMoves()) {
		return settled{passage: p, history: history}
	}
	return settled{passage: p, example: example}
}

// usualLine returns a line in the wording that most moves have. Lines that are in doubt count only if they are nearly all there is.
func usualLine(lineCounts []lineCount) *entry {
	sure, sureMoves := commonestWording(lineCounts, func(u lineCount) bool { return u.Doubt == line.NoDoubt })
	doubted, doubtedMoves := commonestWording(lineCounts, func(u lineCount) bool { return u.Doubt != line.NoDoubt })
	isAllThereIs := isOneLine(lineCounts) && doubted != nil && doubted.Doubt == line.Mention
	isRepeated := doubtedMoves >= shortestPattern && sureMoves < shortestPattern && doubtedMoves > 2*sureMoves
	if isAllThereIs || isRepeated {
		return doubted
	}
	return sure
}

func isOneLine(lineCounts []lineCount) bool {
	lines := 0
	for _, u := range lineCounts {
		if len(u.Tokens) > 0 {
			lines += u.times
		}
	}
	return lines == 1
}

func commonestWording(lineCounts []lineCount, counts func(lineCount) bool) (example *entry, moves int) {
	type tally struct {
		example *entry
		moves   int
	}
	tallies := map[string]tally{}
	for _, u := range lineCounts {
		if u.Kind != line.Moves || !counts(u) {
			continue
		}
		key := u.Wording().Key()
		t := tallies[key]
		t.moves += u.times * len(u.Moves)
		if t.example == nil || len(u.Tokens) < len(t.example.Tokens) {
			t.example = u.entry
		}
		tallies[key] = t
		if t.moves >= moves {
			example = t.example
			moves = t.moves
		}
	}
	return example, moves
}

// isWrittenLike reports whether a line that is in doubt is too like the usual one to be anything but a move.
func isWrittenLike(e, example *entry) bool {
	const shortestLead = 2 // "from" alone does not tell a move from a plan
	if example == nil {
		return false
	}
	usual := example.Wording()
	if e.Doubt == line.Mention {
		return e.IsJoinedLike(&example.Line) && e.Moves[0].IsUnlabelled == example.Moves[0].IsUnlabelled
	}
	return e.Has(usual) && (len(usual.Lead) >= shortestLead || example.Doubt == line.Plan)
}

// lacksAValue reports whether a line has a move in a notation that the usual one turns into when a value is lost.
func lacksAValue(e, example *entry) bool {
	usual := example.Moves[0]
	hasThreePegs := func(m *line.Move) bool { return m.Notation == line.Pair && m.IsUnlabelled }
	if !hasThreePegs(usual) && slices.ContainsFunc(e.Moves, hasThreePegs) { // a move and a half
		return true
	}
	if usual.Notation == line.NumberTriple {
		return slices.ContainsFunc(e.Moves, func(m *line.Move) bool { return m.Notation == line.NumberPair && m.Bracket == usual.Bracket })
	}
	namesNoSource := func(m *line.Move) bool {
		return m.Notation == line.Aimed || m.Cells[line.First].Sense == token.DiskNumber
	}
	return namesNoSource(e.Moves[0]) && !namesNoSource(usual) && isPartOf(e.Tokens, example.Tokens)
}

// isPartOf reports whether some tokens are what is left of others when some are taken away. Any value stands for any other.
func isPartOf(part, whole token.List) bool {
	for _, t := range whole {
		next := part.At(0)
		areLikeValues := next.IsValue() && t.IsValue() && next.Kind == t.Kind
		if areLikeValues || next.Wording() == t.Wording() {
			part = part[1:]
		}
	}
	return len(part) == 0
}
