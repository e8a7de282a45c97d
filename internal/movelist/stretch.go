package movelist

import (
	"iter"
	"slices"

	"hanoi/internal/movelist/internal/line"
)

// A sequence is some lines, kept as the distinct ones and their order. A solution repeats a few lines over and
// over, so a long one takes four bytes a move, and each of its lines is understood only once. It changes only in the step that makes it.
type sequence struct {
	first    int // the place of its first line in the whole text
	order    []uint32
	distinct []*entry
}

// add gives a distinct line its number.
func (q *sequence) add(e *entry) uint32 {
	q.distinct = append(q.distinct, e)
	return uint32(len(q.distinct) - 1)
}

// A stretch is the places of a sequence from begin up to end.
type stretch struct {
	lines      *sequence
	begin, end int
}

func (s stretch) from(begin int) stretch { return stretch{lines: s.lines, begin: begin, end: s.end} }
func (s stretch) upTo(end int) stretch   { return stretch{lines: s.lines, begin: s.begin, end: end} }

func (s stretch) has(place int) bool { return place >= s.begin && place < s.end }

func (s stretch) at(place int) *entry { return s.lines.distinct[s.lines.order[place-s.lines.first]] }

func (s stretch) order() []uint32 { return s.lines.order[s.begin-s.lines.first : s.end-s.lines.first] }

// entries yields each line after its place.
func (s stretch) entries() iter.Seq2[int, *entry] {
	return func(yield func(int, *entry) bool) {
		for i, id := range s.order() {
			if !yield(s.begin+i, s.lines.distinct[id]) {
				return
			}
		}
	}
}

// moves yields each move after its place.
func (s stretch) moves() iter.Seq2[int, *line.Move] {
	return func(yield func(int, *line.Move) bool) {
		for place, e := range s.entries() {
			for _, m := range e.Moves {
				if !yield(place, m) {
					return
				}
			}
		}
	}
}

func (s stretch) countMoves() int {
	n := 0
	for _, e := range s.entries() {
		n += len(e.Moves)
	}
	return n
}

// firstMove and lastMove are for a stretch that begins and ends with moves.
func (s stretch) firstMove() *line.Move { return s.at(s.begin).Moves[0] }

func (s stretch) lastMove() *line.Move {
	moves := s.at(s.end - 1).Moves
	return moves[len(moves)-1]
}

// contains reports whether any line passes a test.
func (s stretch) contains(test func(*entry) bool) bool {
	return slices.ContainsFunc(s.order(), func(id uint32) bool { return test(s.lines.distinct[id]) })
}

// skip goes from a place in steps of +1 or -1, and returns the first that is outside the stretch or whose line fails a test.
func (s stretch) skip(place, step int, test func(*entry) bool) int {
	for s.has(place) && test(s.at(place)) {
		place += step
	}
	return place
}

// trimmedTo returns the stretch from the first line that passes a test to the last.
func (s stretch) trimmedTo(test func(*entry) bool) stretch {
	fails := func(e *entry) bool { return !test(e) }
	s.begin = s.skip(s.begin, +1, fails)
	s.end = s.skip(s.end-1, -1, fails) + 1
	return s
}

// first returns a flaw at the first line that passes a test, or nil if none does.
func (s stretch) first(problem Problem, test func(*entry) bool) *flaw {
	if !slices.ContainsFunc(s.lines.distinct, test) || !s.contains(test) { // a long list has few distinct lines
		return nil
	}
	return &flaw{problem: problem, place: s.trimmedTo(test).begin}
}

// trimmed returns the stretch from its first move to its last.
func (s stretch) trimmed() stretch { return s.trimmedTo((*entry).hasMoves) }

// gaps yields what stands before each line of moves but the first, which may be nothing.
func (s stretch) gaps() iter.Seq[stretch] {
	return func(yield func(stretch) bool) {
		s = s.trimmed()
		begin := s.begin + 1
		for place := begin; place < s.end; place++ {
			if !s.at(place).hasMoves() {
				continue
			}
			if !yield(s.from(begin).upTo(place)) {
				return
			}
			begin = place + 1
		}
	}
}

// A lineCount is a distinct line, with how often a stretch has it and where it does first.
type lineCount struct {
	*entry
	times, place int
}

// tally returns the distinct lines in the order of their first use.
func (s stretch) tally() []lineCount {
	var counts []lineCount
	position := make([]int32, len(s.lines.distinct)) // in counts, from 1
	for i, id := range s.order() {
		if position[id] == 0 {
			counts = append(counts, lineCount{entry: s.lines.distinct[id], place: s.begin + i})
			position[id] = int32(len(counts))
		}
		counts[position[id]-1].times++
	}
	return counts
}

// reread returns the stretch with each distinct line as a function reads it.
func (s stretch) reread(read func(*entry) line.Line) stretch {
	revised := &sequence{first: s.begin, order: slices.Clone(s.order())}
	position := make([]uint32, len(s.lines.distinct)) // in revised.distinct, from 1
	for i, id := range revised.order {
		if position[id] == 0 {
			e := *s.lines.distinct[id]
			e.Line = read(&e)
			position[id] = revised.add(&e) + 1
		}
		revised.order[i] = position[id] - 1
	}
	return stretch{lines: revised, begin: s.begin, end: s.end}
}

// copied returns the stretch with lines of its own, which may be changed.
func (s stretch) copied() stretch { return s.reread(func(e *entry) line.Line { return e.Line }) }

// marked returns the stretch with another kind, and no moves, for the lines at some places.
func (s stretch) marked(places []int, kind line.Kind) stretch {
	if len(places) == 0 {
		return s
	}
	s = s.copied()
	twins := map[*entry]uint32{}
	for _, place := range places {
		e := s.at(place)
		if _, isKnown := twins[e]; !isKnown {
			twins[e] = s.lines.add(&entry{Line: e.WithoutMoves(kind), class: e.class})
		}
		s.lines.order[place-s.begin] = twins[e]
	}
	return s
}

// shortestPattern is how many moves or lines show that a wording, a numbering or a drawing is no accident.
const shortestPattern = 3
