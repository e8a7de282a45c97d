package movelist

import (
	"slices"

	"hanoi/internal/movelist/internal/token"
)

// MaxSkipped is the most lines, and the most other lists, that an [Account] names.
const MaxSkipped = 1000

// shortestList is the fewest moves that are named as a list, and not line by line.
const shortestList = 3

func (t text) account(b chosen) Account {
	a := Account{Len: b.length, Lines: t.numbering.lines(b.stretch), WrongCount: b.wrongCount()}
	var others []stretch
	for _, other := range t.blocks {
		if other.begin != b.begin && (other.length >= shortestList || other.isRun) {
			others = append(others, other.stretch)
		}
	}
	for _, other := range others[:min(len(others), MaxSkipped)] {
		a.OtherLists = append(a.OtherLists, t.numbering.lines(other))
	}
	for _, place := range b.skipped(t.whole, others) {
		a.Skipped = append(a.Skipped, t.numbering.line(place))
	}
	a.Skipped = slices.Compact(a.Skipped)
	return a
}

// skipped returns the places that name two pegs and are not counted, besides those of other lists.
// A line that is plainly a move is named wherever it is, and any other if it is in or next to the list.
func (b chosen) skipped(whole stretch, others []stretch) []int {
	const reach = 8 // lines
	remarked := 0
	for _, u := range b.counts {
		if u.hasMoves() && u.HasRemark {
			remarked += u.times
		}
	}
	remarksAreUsual := remarked >= shortestPattern && 2*remarked > b.length // then they are part of the wording
	var places []int
	for place := 0; place < whole.end && len(places) < MaxSkipped; place++ {
		if len(others) > 0 && others[0].begin == place {
			place = others[0].end - 1
			others = others[1:]
			continue
		}
		e := whole.at(place)
		if b.passage.has(place) {
			e = b.at(place)
		}
		var isSkipped bool
		switch {
		case b.passage.header != nil && place == b.passage.begin-1:
		case b.has(place) && e.hasMoves():
			isSkipped = e.HasRemark && !remarksAreUsual
		case e.hasMoves() && (e.IsPlain || b.passage.has(place)):
			isSkipped = e.count == nil || *e.count != b.length
		default:
			isSkipped = e.namesPegs() && place >= b.begin-reach && place < b.end+reach && !e.isCode()
		}
		if isSkipped {
			places = append(places, place)
		}
	}
	return places
}

// nearestLines returns the places of the last line before a block and the first after it that are not empty. Either may be outside its passage.
func (b block) nearestLines() (above, below int) {
	above = b.passage.skip(b.begin-1, -1, (*entry).isSpace)
	below = b.passage.skip(b.end, +1, (*entry).isSpace)
	return above, below
}

// statedCount returns the number that stands alone before a list, or else after it, and its place. It is nil if none does.
func (b block) statedCount() (count *int, place int) {
	above, below := b.nearestLines()
	for _, place := range []int{above, below} {
		if b.passage.has(place) && b.at(place).count != nil {
			return b.at(place).count, place
		}
	}
	return nil, 0
}

func (b block) wrongCount() *int {
	if count, _ := b.statedCount(); count != nil && *count != b.length {
		return count
	}
	return nil
}

// omitsAfter returns how many moves come before the first "..." inside a list, or 0 if it has none.
func (b chosen) omitsAfter() int {
	if len(b.usual.Moves) == 1 && b.usual.MovesBeforeDots > 0 { // every line ends so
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
