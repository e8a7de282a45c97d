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

// beats reports whether a list is to be judged rather than an earlier one. The first rule that applies decides.
func (b block) beats(earlier block) bool {
	own, its := b.passage.setting, earlier.passage.setting
	isSamePassage := b.passage.begin == earlier.passage.begin
	switch {
	case b.isRun && isSamePassage: // the last run counts, however short
		return true
	case its == inAnswer && own != inAnswer, own == inThought && its != inThought:
		return false
	case own == inAnswer && !isSamePassage:
		return true
	case b.length == 1 && earlier.length > 1: // an example of the notation
		return false
	case its == inThought && own != inThought, own == inFence && !isSamePassage:
		return true
	case its == inFence && own == inProse: // prose after a fence mostly explains a part of it
		isCorrection := 2*b.length > earlier.length && earlier.upToNext(b).contains(speaksOfCorrection)
		return b.length >= earlier.length || isCorrection
	default:
		return 2*b.length >= earlier.length
	}
}

// upToNext returns the text between a block and a later one.
func (b block) upToNext(later block) stretch {
	return stretch{text: b.text, begin: b.end, end: max(b.end, later.begin)}
}

func speaksOfCorrection(e *entry) bool { return e.Tokens.Has(token.Correction) }

// isRivalOf reports whether a block is another answer to the task that the chosen one answers, and not an example or a draft.
func (b block) isRivalOf(chosen block) bool {
	const wordsInTitle = 5
	areWrittenOut := b.passage.history == nil && chosen.passage.history == nil
	if !areWrittenOut || b.passage.setting != chosen.passage.setting || b.begin == chosen.begin || b.length < shortestList {
		return false
	}
	between := b.upToNext(chosen)
	if between.contains(speaksOfCorrection) || b.mayHaveMovesOf(chosen) {
		return false
	}
	if b.title().namesAnAuthorLike(chosen.title()) {
		return true
	}
	// One author talks on between a draft and the answer. Answers that were pasted together have at most a title.
	talksOn := between.contains(func(e *entry) bool { return e.Tokens.Count(token.Word) > wordsInTitle })
	return !talksOn && (b.length == chosen.length || chosen.passage.setting == inAnswer)
}

// mayHaveMovesOf reports whether two lists are the same. Numbers in two notations may be the same pegs, counted in two ways.
func (b block) mayHaveMovesOf(other block) bool {
	own, its := b.at(b.begin).Moves[0], other.at(other.begin).Moves[0]
	areLetters := own.Cells[line.Second].IsLetter() && its.Cells[line.Second].IsLetter()
	canBeCompared := own.Notation == its.Notation || areLetters
	return !canBeCompared || b.hasMovesOf(other.stretch)
}

// A title is the last line of words above a block.
type title token.List

func (b block) title() title {
	above := stretch{text: b.text, end: b.begin}
	above = above.from(max(0, b.begin-shortestPattern)).trimmedTo(func(place int) bool { return hasWords(b.at(place)) })
	if above.begin == above.end {
		return nil
	}
	return title(b.at(above.end - 1).Tokens)
}

// namesAnAuthorLike reports whether two titles are such as "Student 1:" and "Student 2:", which differ in one word or number.
func (t title) namesAnAuthorLike(other title) bool {
	if len(t) != len(other) || !token.List(t).Has(token.Author) || !token.List(other).Has(token.Author) {
		return false
	}
	differences := 0
	for i := range t {
		if t[i] != other[i] {
			differences++
		}
	}
	return differences == 1
}
