package movelist

import (
	"math/bits"
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// A block is one list: every move from its first line to its last.
type block struct {
	stretch
	passage passage
	above   stretch  // the text since the list before
	length  int      // in moves
	isRun   bool     // one of several runs of a program
	history *history // set if it is written as positions
}

// A chosen block is the one to judge.
type chosen struct {
	block
	counts []lineCount
	usual  *entry // a line in the wording that most of its moves have
}

func newChosen(b block) chosen {
	c := chosen{block: b, counts: b.tally()}
	c.usual, _ = commonestWording(c.counts, func(lineCount) bool { return true })
	return c
}

// mostCuts bounds the blocks that each kind of cut makes of a passage, and those of a whole text that are compared.
const mostCuts = 200

// blocks cuts a passage where its text says that another list begins.
func (p passage) blocks(hints Hints) []block {
	var blocks []block
	for _, h := range p.histories {
		lines := p.from(h.places[0]).upTo(h.places[len(h.places)-1] + 1)
		blocks = append(blocks, block{stretch: lines, passage: p, length: len(h.moves), isRun: len(p.histories) > 1, history: h})
	}
	if p.example == nil {
		return blocks
	}
	cuts := slices.Concat(restarts(p.stretch), captions(p.stretch))
	slices.Sort(cuts)
	for _, part := range p.cutAt(cuts) {
		body := withoutTalk(part, p.example)
		if body.begin == body.end {
			continue
		}
		runs := runStarts(body, part.upTo(body.begin), hints)
		for _, run := range body.cutAt(runs) {
			blocks = append(blocks, block{stretch: run.trimmed(), passage: p, length: run.countMoves(), isRun: len(runs) > 0})
		}
	}
	return slices.DeleteFunc(blocks, block.isAMention)
}

func (s stretch) cutAt(places []int) []stretch {
	var parts []stretch
	for _, place := range places {
		parts = append(parts, s.upTo(place))
		s.begin = place
	}
	return append(parts, s)
}

// isAMention reports whether a list is one move in passing, in a text that is about something else.
func (b block) isAMention() bool {
	const linesRoundOneMove = 8
	isInPassing := !b.at(b.begin).IsPlain && b.firstMove().Disk.Kind == token.None
	return b.length == 1 && isInPassing && b.passage.end-b.passage.begin > linesRoundOneMove
}

// restarts returns the gaps that announce a final answer, and those after which a list is numbered from 1 and begins afresh.
func restarts(s stretch) []int {
	var places []int
	list := s.trimmed()
	for gap := range s.gaps() {
		isOwnTitle := len(s.at(gap.end).Moves) > 1 && namesFinalAnswer(s.at(gap.end))
		if (gap.begin == gap.end && !isOwnTitle) || len(places) == mostCuts {
			continue
		}
		before, after := list.upTo(gap.begin), list.from(gap.end)
		if isOwnTitle || gap.contains(namesFinalAnswer) || (isNumberedFromOne(after) && beginsAfresh(before, after.firstMove())) {
			places = append(places, gap.begin)
			list = after
		}
	}
	return places
}

// isNumberedFromOne reports whether the first lines of moves are numbered 1, 2, 3, as no disks are.
func isNumberedFromOne(s stretch) bool {
	want := token.Value(1)
	for place := range s.moves() {
		opening := s.at(place).Opening()
		number := opening.At(slices.IndexFunc(opening, func(t token.Token) bool { return t.Kind == token.Number }))
		if number.IsDisk() || number.Value != want || want == shortestPattern {
			return !number.IsDisk() && number.Value == want
		}
		want++
	}
	return false
}

// beginsAfresh reports whether a move leaves the peg that a list began on, with a disk that the list did not leave there.
// The next stage of a solution, however it is numbered, goes on from where the one before has ended.
func beginsAfresh(list stretch, next *line.Move) bool {
	first := list.firstMove()
	source := next.Cells[line.First].Value
	if first.Notation != next.Notation {
		return true
	}
	if source != first.Cells[line.First].Value || next.Disk.Value > first.Disk.Value {
		return false
	}
	for place := list.end - 1; place >= list.begin && next.Disk.Kind != token.None; place-- {
		for _, m := range slices.Backward(list.at(place).Moves) {
			if m.Disk.Value == next.Disk.Value {
				return m.Cells[line.Second].Value != source
			}
		}
	}
	return true
}

// runStarts returns the gaps where a program is run again. Each has a title that is worded like one above the list.
// Failing that, the gaps with words, or else all gaps, are such if the parts have the lengths of runs.
func runStarts(s, above stretch, hints Hints) []int {
	const reach = 6 // lines
	above = above.from(max(above.begin, above.end-reach))
	isTitle := func(e *entry) bool {
		isAlike := func(title *entry) bool { return e.Tokens.IsWordedLike(title.Tokens) }
		return e.hasWords() && e.Tokens.Count(token.Number) > 0 && !e.Tokens.Has(token.Author, token.Student) && above.contains(isAlike)
	}
	if places := freshStarts(s, isTitle); places != nil {
		return places
	}
	for _, isTitle := range []func(*entry) bool{(*entry).hasWords, func(*entry) bool { return true }} {
		if places := freshStarts(s, isTitle); places != nil && haveLengthsOfRuns(s.cutAt(places), hints) {
			return places
		}
	}
	return nil
}

// haveLengthsOfRuns reports whether some lists are equally long, or as long as whole solutions.
// In one program's output, it is enough that one is as long as the task's solution.
func haveLengthsOfRuns(lists []stretch, hints Hints) bool {
	first := lists[0].countMoves()
	areEqual, areWhole := first >= shortestList, true
	for i, list := range lists {
		length := list.countMoves()
		size, isWhole := sizeOfSolution(length)
		if isWhole && hints.IsOneOutput && size == hints.Disks {
			return true
		}
		areEqual = areEqual && length == first
		mayBeOneDisk := len(lists) > 2 && (i == 0 || i == len(lists)-1)
		areWhole = areWhole && isWhole && (size > 1 || mayBeOneDisk)
	}
	return areEqual || areWhole
}

// sizeOfSolution returns the disks of a classic solution of about some length, and whether it has just that length.
func sizeOfSolution(moves int) (disks int, isExact bool) {
	disks = bits.Len(uint(moves))
	return disks, moves == 1<<disks-1
}

// freshStarts returns the gaps that have a title or lead to a last line of many moves, provided that the list begins afresh after each.
func freshStarts(s stretch, isTitle func(*entry) bool) []int {
	var places []int
	run := s
	for gap := range s.gaps() {
		isSummary := gap.end == s.end-1 && len(s.at(gap.end).Moves) >= shortestList && len(s.at(gap.begin-1).Moves) == 1
		if !isSummary && (gap.begin == gap.end || !gap.contains(isTitle)) {
			continue
		}
		if !beginsAfresh(run.upTo(gap.begin), s.at(gap.end).Moves[0]) || len(places) == mostCuts {
			return nil
		}
		places = append(places, gap.begin)
		run = s.from(gap.end)
	}
	return places
}
