package movelist

import (
	"slices"

	"hanoi/internal/movelist/internal/token"
)

func (b block) justAbove() stretch {
	const linesToTitle = 4
	return b.above.from(max(b.above.begin, b.begin-linesToTitle))
}

// title returns the last line of words above a block.
func (b block) title() token.List {
	words := b.justAbove().trimmedTo(func(e *entry) bool { return e.hasWords() && !e.hasMoves() })
	if words.begin == words.end {
		return nil
	}
	return words.at(words.end - 1).Tokens
}

// timesInTitle returns how often a title has a number, other than as a label or before a word such as "moves".
func (b block) timesInTitle(number int) int {
	title := b.title()
	times := 0
	for i, t := range title {
		isOfSomethingElse := t.Sense == token.StepNumber || title.At(i+1).Sense == token.Steps
		if t.Kind == token.Number && int(t.Value) == number && !isOfSomethingElse {
			times++
		}
	}
	return times
}

// haveCountsInTitles reports whether the title of each of some lists has the number of its moves.
func haveCountsInTitles(lists []block) bool {
	return !slices.ContainsFunc(lists, func(b block) bool { return b.timesInTitle(min(b.length, int(token.Large))) == 0 })
}

// isTitledFor reports whether a list's title gives a number of disks.
func (b block) isTitledFor(disks int, titlesHaveCounts bool) bool {
	if titlesHaveCounts && b.length == disks {
		return b.timesInTitle(disks) > 1
	}
	return b.timesInTitle(disks) > 0
}

// isCaption reports whether a line, or what stands before its moves, is a heading with a word of some sense.
func (e *entry) isCaption(senses ...token.Sense) bool {
	const longest = 16 // tokens
	words := e.Tokens
	if e.hasMoves() {
		words = e.Opening()
	}
	isSentence := words.At(len(words)-1).Kind == token.Stop && !words.Has(token.Output)
	return len(words) <= longest && !isSentence && words.Has(senses...)
}

// hasCaption reports whether a list has a caption since the list before.
func (b block) hasCaption(senses ...token.Sense) bool {
	return b.above.upTo(b.begin + 1).contains(func(e *entry) bool { return e.isCaption(senses...) })
}

// captions returns the lines that part what was expected from what came out.
func captions(s stretch) []int {
	if !slices.ContainsFunc(s.tally(), func(u lineCount) bool { return u.isCaption(token.Expected) }) {
		return nil
	}
	var places []int
	wasExpected := false
	for place, e := range s.entries() {
		if e.isCaption(token.Expected, token.Output) && e.isCaption(token.Expected) != wasExpected && len(places) < mostCuts {
			places = append(places, place)
			wasExpected = !wasExpected
		}
	}
	return places
}
