package movelist

import (
	"hanoi/internal/movelist/internal/line"
)

// A settled passage is one whose lines all have their final kind.
type settled struct {
	passage
	example *entry   // a line of moves in the usual wording, or nil if there is none
	history *history // set if the list is written as positions
}

// settle gives each line its kind, with the help of the lines round it.
func (p passage) settle() settled {
	usages := p.applyStyle()
	history := p.readPositions(usages)
	if history != nil {
		usages = p.tally()
	}
	if p.takeOutDrawings(usages) || p.takeOutEchoes() {
		usages = p.tally()
	}
	example := usualLine(usages)
	usages = p.revise(usages, func(e *entry) (line.Line, bool) {
		suspect := e.WithoutMoves(line.Suspect)
		if e.Doubt != line.NoDoubt && !isWrittenLike(e, example) {
			return suspect, true
		}
		suspect.IsHalf = true
		return suspect, len(e.Moves) == 1 && lacksAValue(e, example)
	})

	if example != nil {
		p.takeOutHeadings(usages, example)
	}

	// Moves that are written out count before positions, unless they are a few mentions.
	const fewMoves = 3
	written := 0
	for _, u := range usages {
		written += u.times * len(u.Moves)
	}
	if history != nil && len(history.moves) > 0 && written < fewMoves && 3*written <= len(history.moves) {
		return settled{passage: p, history: history}
	}
	return settled{passage: p, example: example}
}

// usualLine returns a line in the wording that most moves have. Lines that are in doubt count only if they are nearly all there is.
func usualLine(usages []usage) *entry {
	const telling = 3 // lines or moves
	sure, sureMoves := commonestWording(usages, func(u usage) bool { return u.Doubt == line.NoDoubt })
	doubted, doubtedMoves := commonestWording(usages, func(u usage) bool { return u.Doubt != line.NoDoubt })
	isAllThereIs := isOneLine(usages) && doubted != nil && doubted.Doubt == line.Mention
	isRepeated := doubtedMoves >= telling && sureMoves < telling && doubtedMoves > 2*sureMoves
	if isAllThereIs || isRepeated {
		return doubted
	}
	return sure
}

func isOneLine(usages []usage) bool {
	lines := 0
	for _, u := range usages {
		if len(u.Tokens) > 0 {
			lines += u.times
		}
	}
	return lines == 1
}

func commonestWording(usages []usage, counts func(usage) bool) (example *entry, moves int) {
	type tally struct {
		example *entry
		moves   int
	}
	tallies := map[string]tally{}
	for _, u := range usages {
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
	const tellingLead = 2 // "from" alone does not tell a move from a plan
	if example == nil {
		return false
	}
	usual := example.Wording()
	if e.Doubt == line.Mention {
		return e.IsJoinedLike(&example.Line) && e.Moves[0].IsOpen == example.Moves[0].IsOpen
	}
	return e.Has(usual) && (len(usual.Lead) >= tellingLead || example.Doubt == line.Plan)
}
