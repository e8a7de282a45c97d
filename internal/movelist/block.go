package movelist

import (
	"iter"
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// A block is one list: every move from its first line to its last.
type block struct {
	stretch
	passage settled
	length  int  // in moves
	isRun   bool // one of several runs of a program, each under its title
}

// mostCuts bounds the blocks that each kind of cut makes of a passage.
const mostCuts = 200

// blocks cuts a passage where its text says that another list begins.
func (p settled) blocks() []block {
	if p.history != nil {
		return []block{{stretch: p.history.stretch(p.text), passage: p, length: len(p.history.moves)}}
	}
	if p.example == nil {
		return nil
	}
	var blocks []block
	for _, part := range p.cutAt(p.restarts()) {
		body := p.withoutTalk(part)
		if body.begin == body.end {
			continue
		}
		titles := part.upTo(body.end).runTitles(body.begin)
		for _, run := range body.cutAt(titles) {
			for _, list := range run.cutAt(run.repetition()) {
				list = list.trimmed()
				blocks = append(blocks, block{stretch: list, passage: p, length: list.countMoves(), isRun: len(titles) > 0})
			}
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
	only := b.at(b.begin)
	isInPassing := !only.IsPlain && only.Moves[0].Disk.Kind == token.None
	return b.length == 1 && isInPassing && b.passage.end-b.passage.begin > linesRoundOneMove
}

func hasWords(e *entry) bool { return !e.isSpace() && e.Kind != line.Position && len(e.Tokens) > 0 }

// restarts returns the gaps where the moves' numbers begin or begin again, or where the notation changes for good.
func (s stretch) restarts() []int {
	var places []int
	begin := s.begin
	for gap := range s.gaps() {
		if gap.begin == gap.end {
			continue
		}
		before := s.from(begin).upTo(gap.begin)
		after := s.from(gap.end)
		if len(places) < mostCuts && (numberingRestarts(before, gap, after) || notationChanges(before, gap, after)) {
			places = append(places, gap.begin)
			begin = gap.begin
		}
	}
	return places
}

func numberingRestarts(before, gap, after stretch) bool {
	last, isNumbered := before.at(before.end - 1).stepNumber()
	next, goesOnNumbered := after.at(after.begin).stepNumber()
	goesOnCounting := next == token.Large || (isNumbered && next > last)
	switch {
	case !goesOnNumbered || goesOnCounting:
		return false
	case after.beginsNumbering():
		return isNumbered || gap.contains(hasWords)
	default:
		return isNumbered && gap.contains(hasWords) && before.trimmed().beginsNumbering()
	}
}

// stepNumber returns the number that leads a line of moves.
func (e *entry) stepNumber() (number token.Value, ok bool) {
	opening := e.Opening()
	i := slices.IndexFunc(opening, func(t token.Token) bool { return t.Kind == token.Number })
	return opening.At(i).Value, i >= 0 && !opening[i].Means(token.DiskNumber, token.Amount)
}

// beginsNumbering reports whether the first lines of moves are numbered 1, 2, 3, as no disks are.
func (s stretch) beginsNumbering() bool {
	want := token.Value(1)
	for place := range s.moves() {
		number, ok := s.at(place).stepNumber()
		if !ok || number != want || want == shortestPattern {
			return ok && number == want
		}
		want++
	}
	return false
}

func notationChanges(before, gap, after stretch) bool {
	former := before.at(before.end - 1).Moves[0].Notation
	latter := after.at(after.begin).Moves[0].Notation
	if former == latter || !gap.contains(hasWords) {
		return false
	}
	return before.beginsIn(former) && after.beginsIn(latter)
}

func (s stretch) beginsIn(notation line.Notation) bool {
	seen := 0
	for _, m := range s.moves() {
		seen++
		if m.Notation != notation || seen == shortestPattern {
			return m.Notation == notation
		}
	}
	return false
}

// runTitles returns the gaps where a program is run again. Each run has a title with a number, and starts as the first one does.
func (s stretch) runTitles(firstMove int) []int {
	const reach = 3 // lines
	isTitle := func(e *entry) bool {
		return e.Kind != line.Moves && hasWords(e) && e.Tokens.Count(token.Number) > 0 && !e.Tokens.Has(token.Author)
	}
	var titles []*entry
	for place := firstMove - 1; place >= s.begin && firstMove-place <= 2*reach && len(titles) < reach; place-- {
		if isTitle(s.at(place)) {
			titles = append(titles, s.at(place))
		}
	}
	if len(titles) == 0 {
		return nil
	}
	isWordedAlike := func(e *entry) bool {
		return isTitle(e) && slices.ContainsFunc(titles, func(t *entry) bool { return e.Tokens.IsWordedLike(t.Tokens) })
	}
	givesASize := func(e *entry) bool {
		isOfOneMove := e.Tokens.Has(token.DiskNumber, token.PegNumber, token.StepNumber)
		heads := e.Tokens.Has(token.Pile) || e.Tokens[max(0, len(e.Tokens)-1):].Count(token.Colon) > 0
		return isTitle(e) && heads && !isOfOneMove
	}
	if places := s.from(firstMove).freshStarts(isWordedAlike); places != nil {
		return places
	}
	return s.from(firstMove).freshStarts(givesASize)
}

// freshStarts returns the gaps that have a title, provided that the same disk leaves the same peg after each.
func (s stretch) freshStarts(isTitle func(*entry) bool) []int {
	first := s.at(s.begin).Moves[0]
	var places []int
	shortRuns, moves := 0, 0
	for gap := range s.gaps() {
		moves += len(s.at(gap.begin - 1).Moves)
		if gap.begin == gap.end || !gap.contains(isTitle) {
			continue
		}
		next := s.at(gap.end).Moves[0]
		startsAfresh := next.Cells[line.First].Value == first.Cells[line.First].Value && next.Disk.Value == first.Disk.Value
		if !startsAfresh || len(places) == mostCuts {
			return nil
		}
		places = append(places, gap.begin)
		if moves < shortestPattern {
			shortRuns++
		}
		moves = 0
	}
	if lastRun := moves + len(s.at(s.end-1).Moves); lastRun < shortestPattern {
		shortRuns++
	}
	// Only a run with one disk is short. Titles over single moves are a trace of the calls.
	if shortRuns > 1 {
		return nil
	}
	return places
}

// repetition returns the gap after which a list is given once more, move for move.
func (s stretch) repetition() []int {
	total := s.countMoves()
	if total%2 != 0 || total < 2*shortestPattern {
		return nil
	}
	s = s.trimmed()
	moves := 0
	for gap := range s.gaps() {
		moves += len(s.at(gap.begin - 1).Moves)
		if 2*moves < total {
			continue
		}
		next := s.at(gap.end)
		isAnnounced := gap.begin < gap.end || (len(next.Moves) > 1 && next.Opening().Count(token.Word) > 0)
		if 2*moves == total && isAnnounced && s.upTo(gap.begin).hasMovesOf(s.from(gap.end)) {
			return []int{gap.begin}
		}
		break
	}
	return nil
}

// hasMovesOf reports whether two stretches name the same pegs in the same order.
func (s stretch) hasMovesOf(other stretch) bool {
	next, stop := iter.Pull2(other.moves())
	defer stop()
	for _, m := range s.moves() {
		if _, twin, ok := next(); !ok || !m.HasPegsOf(twin) {
			return false
		}
	}
	_, _, hasMore := next()
	return !hasMore
}
