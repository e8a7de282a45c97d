package notation

// Once a value has its role, it goes into the line's draft of a move.

func (l *line) disk(n int) {
	if l.draft.disk != none {
		l.settle()
	}
	l.draft.disk, l.pending, l.labelled = labelled+numberCell(n), unknown, true
	if l.moves() == 0 || !l.wordless || l.draft.from != none {
		return
	}
	// "A to C (disk 1)": the disk follows its move, unless it leads the next.
	if last := l.list.rows.at(l.list.rows.len() - 1); last.disk == none {
		last.disk, l.draft.disk = l.draft.disk, none
	}
}

func (l *line) value(t, next token) {
	role, d := l.pending, &l.draft
	l.pending, l.started = unknown, true
	source, hasSource := value{}, len(l.loose) > 0 && d.from == none
	if hasSource {
		source = l.loose[len(l.loose)-1]
	}
	switch {
	case role == from:
		if d.from != none {
			l.settle()
		}
		d.from = t.cell()
	case role == back && hasSource:
		d.from, d.to, l.loose = t.cell(), source.cell(), l.loose[:len(l.loose)-1]
	case role == to && next.kind == to && d.from == none && t.kind != number && source.kind != t.kind, // "1 -> A -> C"
		role != to && (d.from == none || t.kind == number):
		l.loose = append(l.loose, value{token: t, line: l.list.line})
	default:
		if d.to != none {
			l.settle()
		}
		if d.to = t.cell(); hasSource {
			l.loose = l.loose[:len(l.loose)-1]
			if source.kind != number || t.kind == number {
				d.from = source.cell()
			} else if d.disk == none { // "Move 1 to C"
				d.disk = labelled + source.cell()
			}
		}
	}
	if d.from != none && d.from >= firstLetter && d.to < firstLetter { // "B → | 1": that number is no peg
		l.settle()
	} else if d.from != none && d.to != none {
		l.complete()
	}
}

// complete adds the drafted move, after any that the loose letters before it spell.
func (l *line) complete() {
	r := l.draft
	if l.words == 0 && !l.state {
		l.pairNames()
	}
	if rows := &l.list.rows; !l.aside || rows.at(l.firstRow).from != r.from || rows.at(l.firstRow).to != r.to { // "A to C (A→C)"
		l.add(r, l.loose, l.list.line)
	}
	l.aside = false
	l.draft, l.loose, l.wordless = blank, l.loose[:0], true
}

// add adds a move. A number among the values before it is its disk or its step.
func (l *line) add(r row, before []value, line int) {
	if n := len(before); n > 0 && before[n-1].kind == number && !before[n-1].last && r.disk == none && !l.state {
		r.disk = l.list.lead(before[n-1].value)
	}
	if r.shape == worded && r.to >= firstPlace {
		r.shape = placed
	}
	l.list.add(r, line)
}

// settle deals with a draft that will get no further.
func (l *line) settle() {
	d := l.draft
	l.draft = blank
	switch {
	case d.from == none && d.to == none:
	case d.from == none && d.disk != none && !l.list.marked():
		d.shape = aimed
		l.add(d, nil, l.list.line)
	case d.from == none && d.to < firstLetter && d.disk == none && l.words > 0: // "Height -> 3"
	default:
		l.markBroken()
	}
}

func (l *line) markBroken() {
	if l.broken == 0 {
		l.broken = l.list.line
	}
}
