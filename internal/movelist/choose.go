package movelist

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
	case earlier.passage.setting == inAnswer && setting != inAnswer:
		return false
	case setting == inAnswer && earlier.passage.begin != b.passage.begin:
		return true
	case isALoneExample:
		return false
	case setting == inFence && earlier.passage.begin != b.passage.begin:
		return true
	case earlier.passage.setting == inFence && setting == inProse:
		return b.length >= earlier.length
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
	isWrittenAlike := b.at(b.begin).Moves[0].Notation == chosen.at(chosen.begin).Moves[0].Notation
	isForSameTask := b.length == chosen.length || chosen.passage.setting == inAnswer
	return isWrittenAlike && isForSameTask && !b.hasMovesOf(chosen.stretch)
}
