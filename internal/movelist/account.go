package movelist

import (
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// MaxSkipped is the most lines that an [Account] names.
const MaxSkipped = 1000

// list reads the chosen block, and accounts for the text round it.
func (b block) list(all []block) (*List, *Error) {
	list := &List{text: b.text}
	list.Len = b.length
	list.Lines = b.lines()
	var others []stretch
	for _, other := range all {
		if other.begin != b.begin && (other.length >= telling || other.isRun) {
			others = append(others, other.stretch)
			list.OtherLists = append(list.OtherLists, other.lines())
		}
		if list.Objection == nil && other.isRivalOf(b) {
			list.Objection = b.errorAt(max(b.begin, other.begin), SeveralAnswers)
		}
	}
	if b.passage.setting == inThought {
		list.Objection = b.errorAt(b.end-1, NoAnswer)
	}
	list.Stated = b.statedCount()
	list.Skipped = b.skipped(others)

	if h := b.passage.history; h != nil {
		list.OtherLists = append(list.OtherLists, h.earlier...)
		list.Readings = []*Reading{h.reading()}
		list.CutOff = h.disorder
		return list, h.jump
	}
	var half *Error
	half, list.CutOff = b.halfMoves()
	list.OmitsAfter = b.omitsAfter()
	list.Readings = b.readings(b.passage.example.Moves[0].Notation)
	return list, half
}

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
		hasRemark := e.Kind == line.Moves && (e.HasMore && namesMore || e.HasRemark && namesRemarks)
		if isLeftOut || hasRemark || e.Kind == line.Suspect && near.has(place) {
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
			if e := b.at(place); e.Kind == line.Prose && isText(e) {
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
	return lines < telling || 2*passing <= lines
}

// neighbours returns the places just before and after a block. Either may be outside its passage.
func (b block) neighbours() (before, after int) {
	after = b.end
	for b.passage.has(after) && b.at(after).role == folded {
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
