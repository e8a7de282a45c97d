package movelist

import (
	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// choose returns the block to judge. It goes by place and form alone.
func choose(blocks []block) block {
	chosen := blocks[0]
	for _, b := range blocks[1:] {
		if b.beats(chosen) {
			chosen = b
		}
	}
	return chosen
}

// beats reports whether a list is to be judged rather than an earlier one.
func (b block) beats(earlier block) bool {
	setting := b.passage.setting
	isALoneExample := b.length == 1 && earlier.length > 1
	switch {
	case b.isRun && earlier.passage.begin == b.passage.begin:
		return true
	case setting == inThought && earlier.passage.setting != inThought:
		return false
	case earlier.passage.setting == inAnswer && setting != inAnswer:
		return false
	case setting == inAnswer && earlier.passage.begin != b.passage.begin:
		return true
	case isALoneExample:
		return false
	case earlier.passage.setting == inThought && setting != inThought:
		return true
	case setting == inFence && earlier.passage.begin != b.passage.begin:
		return true
	case earlier.passage.setting == inFence && setting == inProse:
		return b.length >= earlier.length || 2*b.length > earlier.length && earlier.isCorrectedBy(b)
	default:
		return 2*b.length >= earlier.length
	}
}

// isRivalOf reports whether a block is another answer to the task that the chosen one answers, and not an example or a draft.
func (b block) isRivalOf(chosen block) bool {
	hasSameStanding := b.passage.setting == chosen.passage.setting && b.passage.history == nil && chosen.passage.history == nil
	if !hasSameStanding || b.begin == chosen.begin || b.length < telling {
		return false
	}
	// Numbers in two notations may be the same pegs, counted in two ways.
	own, its := b.at(b.begin).Moves[0], chosen.at(chosen.begin).Moves[0]
	isWrittenAlike := own.Notation == its.Notation || own.Cells[line.Second].IsLetter() && its.Cells[line.Second].IsLetter()
	isForSameTask := b.length == chosen.length || chosen.passage.setting == inAnswer
	return isWrittenAlike && isForSameTask && !b.isCorrectedBy(chosen) && !b.hasMovesOf(chosen.stretch)
}

// isCorrectedBy reports whether the text between two lists speaks of a correction, or talks on, as one author does and a class does not.
func (b block) isCorrectedBy(later block) bool {
	const wordsInTitle = 5
	between := stretch{text: b.text, begin: b.end, end: max(b.end, later.begin)}
	return between.contains(func(e *entry) bool {
		talksOn := b.length == later.length && e.Tokens.Count(token.Word) > wordsInTitle
		return e.Tokens.Has(token.Correction) || talksOn
	})
}
