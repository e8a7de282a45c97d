package movelist

import (
	"iter"

	"hanoi/internal/movelist/internal/line"
)

// A stretch is the places of a text from begin up to end.
type stretch struct {
	*text
	begin, end int
}

func (s stretch) from(begin int) stretch { return stretch{text: s.text, begin: begin, end: s.end} }
func (s stretch) upTo(end int) stretch   { return stretch{text: s.text, begin: s.begin, end: end} }

func (s stretch) has(place int) bool { return place >= s.begin && place < s.end }

func (s stretch) lines() Lines {
	return Lines{First: s.lineNumber(s.begin), Last: s.lineNumber(s.end - 1)}
}

// entries yields each line after its place.
func (s stretch) entries() iter.Seq2[int, *entry] {
	return func(yield func(int, *entry) bool) {
		for i, id := range s.order[s.begin:s.end] {
			if !yield(s.begin+i, s.distinct[id]) {
				return
			}
		}
	}
}

// moves yields each move after its place.
func (s stretch) moves() iter.Seq2[int, *line.Move] {
	return func(yield func(int, *line.Move) bool) {
		for i, id := range s.order[s.begin:s.end] {
			for _, m := range s.distinct[id].Moves {
				if !yield(s.begin+i, m) {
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

// contains reports whether any line passes a test.
func (s stretch) contains(test func(*entry) bool) bool {
	for _, e := range s.entries() {
		if test(e) {
			return true
		}
	}
	return false
}

// trimmedTo returns the stretch from the first line that passes a test to the last.
func (s stretch) trimmedTo(test func(place int) bool) stretch {
	for s.begin < s.end && !test(s.begin) {
		s.begin++
	}
	for s.begin < s.end && !test(s.end-1) {
		s.end--
	}
	return s
}

// trimmed returns the stretch from its first move to its last.
func (s stretch) trimmed() stretch {
	return s.trimmedTo(func(place int) bool { return s.at(place).Kind == line.Moves })
}

// gaps yields what stands before each line of moves but the first, which may be nothing.
func (s stretch) gaps() iter.Seq[stretch] {
	return func(yield func(stretch) bool) {
		s = s.trimmed()
		begin := s.begin + 1
		for place := begin; place < s.end; place++ {
			if s.at(place).Kind != line.Moves {
				continue
			}
			if !yield(stretch{text: s.text, begin: begin, end: place}) {
				return
			}
			begin = place + 1
		}
	}
}

// A lineCount is a distinct line, with how often a stretch has it.
type lineCount struct {
	*entry
	id    uint32
	times int
}

// tally returns the distinct lines in the order of their first use.
func (s stretch) tally() []lineCount {
	s.times = append(s.times, make([]int, len(s.distinct)-len(s.times))...)
	var lineCounts []lineCount
	for _, id := range s.order[s.begin:s.end] {
		if s.times[id] == 0 {
			lineCounts = append(lineCounts, lineCount{entry: s.distinct[id], id: id})
		}
		s.times[id]++
	}
	for i, u := range lineCounts {
		lineCounts[i].times = s.times[u.id]
		s.times[u.id] = 0
	}
	return lineCounts
}

// revise gives some of the tallied lines another reading, within the stretch alone. It returns the new tally.
func (s stretch) revise(lineCounts []lineCount, reread func(*entry) (revised line.Line, isRevised bool)) []lineCount {
	replacements := map[uint32]uint32{}
	for _, u := range lineCounts {
		if revised, isRevised := reread(u.entry); isRevised {
			replacements[u.id] = s.newID(&entry{Line: revised, role: u.role, count: u.count})
		}
	}
	if len(replacements) == 0 {
		return lineCounts
	}
	for place := s.begin; place < s.end; place++ {
		if id, isReplaced := replacements[s.order[place]]; isReplaced {
			s.order[place] = id
		}
	}
	return s.tally()
}

// mark gives each line of the stretch that passes a test another kind, and takes its moves out.
func (s stretch) mark(kind line.Kind, test func(*entry) bool) {
	for place, e := range s.entries() {
		if test(e) {
			s.markAt(place, kind)
		}
	}
}

// A markedLine names a distinct line that has been given another kind somewhere.
type markedLine struct {
	id   uint32
	kind line.Kind
}

func (t *text) markAt(place int, kind line.Kind) {
	key := markedLine{id: t.order[place], kind: kind}
	if _, isKnown := t.marked[key]; !isKnown {
		e := t.at(place)
		t.marked[key] = t.newID(&entry{Line: e.WithoutMoves(kind), role: e.role, count: e.count})
	}
	t.order[place] = t.marked[key]
}

// shortestPattern is how many moves or lines show that a wording, a numbering or a drawing is no accident.
const shortestPattern = 3
