package notation

import "slices"

// A List is a move list as it was written. [List.Readings] says what it may mean.
type List struct {
	rows  rows
	lines lines
	pegs  int // at most

	// While reading:
	line   int
	step   int // the last step number
	width  int // how many numbers make a move in a run of them
	halves [mostWords + 1][]int
	lone   []loneNumber

	// What the list is like as a whole:
	shapes              [shapeCount]int
	wordiness           [mostWords + 1]int
	leads, rising, same int // of the numbers before moves, and how each compares with the last
	lastLead            int
	shape               shape
	words               int
	skipped             []int
	labels              int       // moves that name their disk
	broken              []int     // the lines with half a move, in order
	headings            []heading // near the top, where the list proper may begin
	stated              int       // the number of moves, if the list gives it
}

type heading struct{ row, line int }

type loneNumber struct{ value, line, row int }

func (l *List) add(r row, line int) {
	l.lines.add(l.rows.len(), line)
	l.rows.add(r)
	l.shapes[r.shape]++
	if r.isLabelled() {
		l.labels++
	}
}

func (l *List) truncate(n int) {
	for ; l.rows.n > n; l.rows.n-- {
		l.shapes[l.rows.at(l.rows.n-1).shape]--
	}
}

// lead notes a number that stands beside a move.
func (l *List) lead(n int) cell {
	if l.leads > 0 && n == l.lastLead+1 {
		l.rising++
	} else if l.leads > 0 && n == l.lastLead {
		l.same++
	}
	l.leads, l.lastLead = l.leads+1, n
	return numberCell(n)
}

// isGlued reports whether n could be two pegs with no space between them.
func (l *List) isGlued(n int) bool {
	return n > 10 && n/10 <= l.pegs && n%10 <= l.pegs && n%10 > 0 && n/10 != n%10
}

// marked reports whether any move so far joins its pegs with a word or an arrow, or names them.
func (l *List) marked() bool { return l.shapes[worded]+l.shapes[placed] > 0 }

func (l *List) usualWords() int { return slices.Index(l.wordiness[:], slices.Max(l.wordiness[:])) }

// heading notes a line of words alone.
func (l *List) heading(line int) {
	const nearTheTop = 8
	if h := (heading{l.rows.len(), line}); h.row <= nearTheTop {
		l.headings = append(slices.DeleteFunc(l.headings, func(old heading) bool { return old.row == h.row }), h)
	}
}

func (l *List) skip(line int) {
	if len(l.skipped) < mostSkipped {
		l.skipped = append(l.skipped, line)
	}
}

// finish settles what the list's moves are like. Half a move that is written
// like them is an error; in a wordier line it is taken for talk.
func (l *List) finish() error {
	l.shape = shape(slices.Index(l.shapes[:], slices.Max(l.shapes[:])))
	l.words = l.usualWords()
	var halves []int
	for words, lines := range l.halves {
		if words < l.words+2 {
			halves = append(halves, lines...)
		} else {
			l.skipped = append(l.skipped, lines...)
		}
	}
	n := l.rows.len()
	for _, lone := range l.lone {
		switch {
		case lone.value == n && (lone.row == 0 || lone.row == n) && l.lone[0].value == n:
		case l.shape >= pair && lone.row > 0 && (lone.row < n || lone.value <= l.pegs):
			halves = append(halves, lone.line)
		case lone.row == 0 || lone.row == n:
			l.stated = lone.value
		default:
			l.skip(lone.line)
		}
	}
	switch l.broken = slices.Sorted(slices.Values(halves)); {
	case n > 0:
		return nil
	case len(halves) > 0:
		return &ListError{Problem: HalfMove, Line: l.broken[0]}
	default:
		return &ListError{Problem: NoMoves, Line: 1}
	}
}
