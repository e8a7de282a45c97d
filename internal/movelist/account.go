package movelist

import (
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// MaxSkipped is the most lines, and the most other lists, that an [Account] names.
const MaxSkipped = 1000

// shortestList is the fewest moves that are named as a list, and not line by line.
const shortestList = 3

// skipped returns the lines that name two pegs and are not counted, besides those of other lists.
// A line that reads as a move is named wherever it is, and a suspect if it is in or next to the list.
func (b block) skipped(others []stretch) []int {
	near := b.surroundings()
	namesMore := b.isException(func(e *entry) bool { return e.HasMore })
	namesRemarks := b.isException(func(e *entry) bool { return e.HasRemark })
	var lines []int
	for place := 0; place < len(b.order) && len(lines) < MaxSkipped; place++ {
		if len(others) > 0 && others[0].begin == place {
			place = others[0].end - 1
			others = others[1:]
			continue
		}
		e := b.at(place)
		isCounted := b.has(place) && b.passage.history == nil
		isLeftOut := e.Kind == line.Moves && !isCounted && int(e.count) != b.length
		isPartlyLeftOut := e.Kind == line.Moves && e.HasMore && namesMore
		hasRemark := e.HasRemark && namesRemarks
		isNearSuspect := e.Kind == line.Suspect && near.has(place)
		if isLeftOut || isPartlyLeftOut || hasRemark || isNearSuspect {
			lines = append(lines, b.lineNumber(place))
		}
	}
	return slices.Compact(lines)
}

// surroundings returns the block with the lines next to it, up to the third line of prose on either side.
func (b block) surroundings() stretch {
	reachFrom := func(place, step int) int {
		const reach = 3
		for prose := 0; place >= 0 && place < len(b.order) && prose < reach; place += step {
			if e := b.at(place); e.Kind == line.Prose && hasWords(e) {
				prose++
			}
		}
		return place
	}
	return stretch{text: b.text, begin: reachFrom(b.begin-1, -1) + 1, end: reachFrom(b.end, +1)}
}

// isException reports whether few of the block's lines of moves pass a test. What most of them have is part of their wording.
func (b block) isException(test func(*entry) bool) bool {
	var lines, passing int
	for _, u := range b.tally() {
		if u.Kind == line.Moves {
			lines += u.times
		}
		if u.Kind == line.Moves && test(u.entry) {
			passing += u.times
		}
	}
	return lines < shortestPattern || 2*passing <= lines
}

// neighbours returns the places just before and after a block. Either may be outside its passage.
func (b block) neighbours() (before, after int) {
	after = b.end
	for b.passage.has(after) && b.at(after).role == joined {
		after++
	}
	return b.begin - 1, after
}

func (b block) countAt(place int) int {
	if !b.passage.has(place) {
		return 0
	}
	return int(b.at(place).count)
}

func (b block) statedCount() int {
	before, after := b.neighbours()
	if count := b.countAt(before); count > 0 {
		return count
	}
	return b.countAt(after)
}

// omitsAfter returns how many moves come before the first "..." inside a list, or 0 if it has none.
func (b block) omitsAfter() int {
	if example := b.passage.example; len(example.Moves) == 1 && example.MovesBeforeDots > 0 { // every line ends so
		return 0
	}
	moves := 0
	for _, e := range b.entries() {
		if e.MovesBeforeDots > 0 || (len(e.Moves) == 0 && e.Tokens.Count(token.Dots) > 0) {
			return moves + int(e.MovesBeforeDots)
		}
		moves += len(e.Moves)
	}
	return 0
}
