package movelist

import (
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// choose returns the block to judge. It goes by place and form alone.
func choose(blocks []block, hints Hints) block {
	best := blocks[0]
	for _, b := range blocks[1:] {
		if b.beats(best) {
			best = b
		}
	}
	if hints.Disks == 0 || (!best.isRun && !hints.IsOneOutput) {
		return best
	}
	runs := blocks
	if !hints.IsOneOutput {
		runs = slices.DeleteFunc(slices.Clone(blocks), func(b block) bool { return !b.isRun || b.passage.begin != best.passage.begin })
	}
	titlesHaveCounts := haveCountsInTitles(runs)
	for _, run := range slices.Backward(runs) {
		if run.isTitledFor(hints.Disks, titlesHaveCounts) {
			return run
		}
	}
	for _, run := range slices.Backward(runs) {
		if size, _ := sizeOfSolution(run.length); size == hints.Disks {
			return run
		}
	}
	return best
}

// beats reports whether a list is to be judged rather than an earlier one. The first rule that applies decides.
func (b block) beats(earlier block) bool {
	own, its := b.passage.setting, earlier.passage.setting
	isSamePassage := b.passage.begin == earlier.passage.begin
	switch {
	case its == inAnswer && own != inAnswer, own == inThought && its != inThought:
		return false
	case b.isRun && isSamePassage, own == inAnswer && !isSamePassage, b.isAnnounced(earlier):
		return true
	case b.length == 1 && earlier.length > 1: // an example of the notation
		return false
	case its == inThought && own != inThought, own == inFence && !isSamePassage:
		return true
	case its == inFence && own == inProse: // prose after a fence mostly explains a part of it
		return b.length >= earlier.length
	default:
		return 2*b.length >= earlier.length
	}
}

// isAnnounced reports whether the text gives a list as the final answer, or takes back an earlier one just above it.
func (b block) isAnnounced(earlier block) bool {
	above := b.justAbove()
	isJustMoves := b.at(b.begin).IsPlain || b.length > 1
	takesItBack := above.contains(func(e *entry) bool { return e.Tokens.Has(token.Retraction) })
	earlierIsFinal := namesFinalAnswer(&entry{Line: line.Line{Tokens: earlier.title()}})
	return namesFinalAnswer(b.at(b.begin)) || (isJustMoves && (above.contains(namesFinalAnswer) || takesItBack && !earlierIsFinal))
}

func namesFinalAnswer(e *entry) bool {
	const longestTitle = 40 // tokens
	for i, t := range e.Tokens[:min(len(e.Tokens), longestTitle)] {
		if t.Means(token.Final, token.Retraction) && e.Tokens.At(i+1).Sense == token.Author {
			return true
		}
	}
	return false
}
