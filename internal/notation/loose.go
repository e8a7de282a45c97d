package notation

import "slices"

// end finds the moves among the line's loose values, and files what is left of the line.
func (l *line) end() {
	list := l.list
	dangling := (l.previous.kind == to || l.previous.kind == back) && (len(l.loose) > 0 || l.moves() > 0)
	l.drain(true)
	l.settle()
	if dangling || l.labelled && l.moves() == 0 && l.previous.kind != colon {
		l.markBroken()
	}
	if l.words == 0 && (l.strays > 0 && l.short || l.slip && !l.started) {
		l.markBroken()
	}
	if n := l.moves(); l.pile && !l.labelled && n > 0 && n <= 2 { // "Move 2 disks from A to B"
		list.truncate(l.firstRow)
		list.skip(list.line)
		l.broken = 0
	}
	if l.moves() == 0 && (l.words > 0 || l.previous.kind == colon) && l.broken == 0 {
		list.heading(list.line)
	}
	if !l.short && l.started {
		l.words += l.strays
	}
	words := uint8(min(l.words/max(1, l.moves()), mostWords))
	for i := l.firstRow; i < list.rows.len(); i++ {
		list.rows.at(i).words = words
	}
	list.wordiness[words] += l.moves()
	switch {
	case l.broken == 0:
	case l.pile && !l.labelled, l.state && l.moves() == 0 && !l.labelled, l.keyed && list.rows.len() == 0:
		list.skip(l.broken)
	case len(list.halves[words]) < mostSkipped:
		list.halves[words] = append(list.halves[words], l.broken)
	}
	l.reset(list)
}

// drain turns loose values into moves. Before the end of the line it keeps back those that may have company coming.
func (l *line) drain(atEnd bool) {
	names := 0
	for _, v := range l.loose {
		if v.kind != number {
			names++
		}
	}
	marked := l.list.marked()
	talk := l.words > 0 && atEnd && (names%2 == 1 || marked && (names == 0 || l.moves() > 0 || l.words > l.list.usualWords()+1))
	switch {
	case len(l.loose) == 0:
	case l.state && (names != 2 || l.words > 0) || l.draft.from != none || l.draft.to != none:
	case talk:
		if l.moves() == 0 && len(l.loose) > 1 && !l.state {
			l.list.skip(l.list.line)
		}
	case names > 0:
		if atEnd && l.isLegend(names) {
			break
		}
		if !atEnd {
			l.pairEven()
			return
		}
		l.pairNames()
		l.trailing()
	case l.moves() > 0 && marked:
		l.trailing()
	default:
		l.numbers(atEnd)
		return
	}
	l.loose = l.loose[:0]
}

// isLegend reports whether the line only names the pegs: before the moves, or in order as under a drawing.
func (l *line) isLegend(names int) bool {
	for i, v := range l.loose {
		if l.list.rows.len() > 0 && (v.kind == number || v.value != i) {
			return false
		}
	}
	return names == 3 && l.moves() == 0
}

// pairNames takes the loose names two at a time. One left over is half a move.
func (l *line) pairNames() {
	l.pairEven()
	if slices.ContainsFunc(l.loose, func(v value) bool { return v.kind != number }) {
		l.markBroken()
	}
}

func (l *line) pairEven() {
	done := 0
	for i := 0; i+1 < len(l.loose); i++ {
		if a, b := l.loose[i], l.loose[i+1]; a.kind != number && b.kind != number {
			if slices.ContainsFunc(l.loose[done:i], func(v value) bool { return v.kind != number }) {
				l.markBroken()
			}
			r := row{disk: none, from: a.cell(), to: b.cell()}
			if l.draft.from == none {
				r.disk, l.draft.disk = l.draft.disk, none
			}
			before := l.loose[done:i]
			if i++; i+1 < len(l.loose) && !b.last && l.loose[i+1].last && l.loose[i+1].kind == number && !l.state { // "(A, C, 1)"
				i++
				before = []value{{token: l.loose[i].token}}
			}
			l.add(r, before, b.line)
			done = i + 1
		}
	}
	l.loose = slices.Delete(l.loose, 0, done)
	l.wordless = l.wordless || done > 0
}

// trailing reads the numbers after the line's last move.
func (l *line) trailing() {
	switch {
	case l.moves() == 0 || !l.wordless || l.state:
	case len(l.loose) == 1 && l.moves() == 1: // "A, C, 1"
		if last := l.list.rows.at(l.firstRow); !last.isLabelled() {
			last.disk = l.list.lead(l.loose[0].value)
		}
	case len(l.loose) == 2 && !l.loose[1].last: // "A->C 1 2"
		l.tuple(l.loose)
	}
}

// numbers reads a line that has nothing but numbers to go by.
func (l *line) numbers(atEnd bool) {
	rest := l.loose
	if l.words == 0 && !slices.ContainsFunc(rest, func(v value) bool { return !l.list.isGlued(v.value) }) {
		for _, v := range rest {
			l.list.add(row{disk: none, from: cell(v.value / 10), to: cell(v.value % 10), shape: glued}, v.line)
		}
		rest = nil
	}
	for len(rest) > 0 {
		n := slices.IndexFunc(rest, func(v value) bool { return v.last }) + 1
		if n == 0 && !atEnd {
			if len(rest) > 4 {
				rest = l.flat(rest, false)
			}
			break
		} else if n == 0 {
			n = len(rest)
		}
		switch group := rest[:n]; {
		case n == 1:
			l.lone(group[0])
		case n == 3 && l.list.shapes[worded] > 0:
			l.list.skip(group[0].line)
		case n <= 3 && (l.list.width == 0 || n == l.list.width):
			l.tuple(group)
		default:
			for _, v := range l.flat(group, true) {
				l.lone(v)
			}
		}
		rest = rest[n:]
	}
	l.loose = append(l.loose[:0], rest...)
}

// flat cuts a run of numbers into moves and returns what is left over. The first
// run of a list settles how many numbers make a move, and may begin with the count.
func (l *line) flat(run []value, whole bool) []value {
	fits := func(run []value, width int) bool {
		for i := width; i <= len(run); i += width {
			a, b := run[i-2].value, run[i-1].value
			if a == b && width == 4 { // the disk may come last
				b = run[i-3].value
			}
			if a == b || max(a, b) > 10 {
				return false
			}
		}
		return !whole || len(run)%width == 0 || len(run)%width == 1 && run[len(run)-1].value == len(run)/width && len(run) > 2*width
	}
	width := l.list.width
	for try := 2; width == 0 && try <= 4; try++ {
		count := run[0].value
		if count > 1 && fits(run[1:], try) && (count*try == len(run)-1 || !whole && count*try > len(run)) {
			width, run = try, run[1:]
		} else if fits(run, try) {
			width = try
		}
	}
	if l.words == 0 || len(run) > 8 {
		l.list.width = width
	}
	for width = max(width, 2); len(run) >= width; run = run[width:] {
		l.tuple(run[:width])
	}
	return run
}

func (l *line) tuple(group []value) {
	n := len(group)
	r := row{disk: l.draft.disk, from: group[n-2].cell(), to: group[n-1].cell(), shape: pair}
	if l.draft.disk = none; n > 2 {
		r.shape = triple
	}
	l.add(r, group[:n-2], group[n-1].line)
}

// lone files a number on its own, which is the count or half a move.
func (l *line) lone(v value) {
	if l.words == 0 && len(l.list.lone) < mostSkipped {
		l.list.lone = append(l.list.lone, loneNumber{v.value, v.line, l.list.rows.len()})
	}
}
