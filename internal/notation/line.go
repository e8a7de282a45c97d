package notation

// A line gathers the moves of one line of text. Words such as "from" and arrows
// give values their roles. Values with no role stay loose until the line ends.
type line struct {
	list     *List
	firstRow int
	pending  kind // the role of the next value
	draft    row  // the move so far
	loose    []value
	previous token
	started  bool // a value has been seen
	words    int  // unknown ones
	wordless bool // no unknown word has come since the last move
	broken   int  // the line of the first half of a move that got no second half
	stray    int  // 1 more than the most peg letters in a stray word
	short    bool // it has a move like "ac"
	pile     bool // it speaks of several disks
	state    bool // it shows a position, whose numbers are no moves
	keyed    bool // a role came from a word like "source:"
	named    bool // it has a peg's letter
	labelled bool // it has a disk's number
}

type value struct {
	token
	line int
	last bool // of its group
}

func (l *line) reset(list *List) {
	*l = line{list: list, firstRow: list.rows.len(), draft: blank, loose: l.loose[:0]}
}

func (l *line) moves() int { return l.list.rows.len() - l.firstRow }

// take reads one token. The two after it, if there are any, are next and then.
func (l *line) take(t, next, then token) {
	switch t.kind {
	case place:
		l.place(t, next, then)
	case letter:
		l.letter(t, next, then)
	case number:
		l.number(t, next, then)
	case from, disk, step:
		if t.kind != disk || l.previous.kind != nth {
			l.pending = t.kind
		}
	case to, back:
		l.short = l.short || t.value == short
		if l.pending = t.kind; t.kind == to && !l.started && next.kind != letter && next.kind != place && next.kind != peg {
			l.pending = unknown // "> " quotes a line
		}
	case peg, move:
		if l.pending == disk || l.pending == step {
			l.pending = unknown
		}
	case open:
		if next.kind == open {
			l.pending = unknown
		}
		l.state = l.state || next.kind == shut
	case shut, divide:
		if n := len(l.loose); n > 1 && !l.loose[n-2].last {
			l.loose[n-1].last = true
		}
	case disks:
		l.pile = l.pile || l.previous != token{kind: number, value: 1}
	case stray:
		l.stray = max(l.stray, 1+t.value)
	case unknown:
		l.word()
	default:
	}
	if t.kind != colon || l.previous.kind != disks {
		l.previous = t
	}
}

func (l *line) word() {
	l.words++
	l.wordless = false
	if l.pending == step {
		l.pending = unknown
	}
}

// place reads a word that may be a peg ("to the target") or lead up to one ("to target C").
func (l *line) place(t, next, then token) {
	leads := next.kind == colon && then.kind != open || next.kind == letter || next.kind == number && then.kind != dot && l.pending != unknown ||
		(next.kind == peg || next.kind == open) && then.kind == letter
	switch {
	case leads && l.pending == unknown && t.value != 1:
		l.pending, l.keyed = [...]kind{0: from, 2: to}[t.value], true
	case !leads && !l.named && !l.isAlias(next):
		l.value(t, next)
	}
}

// isAlias reports whether a name in brackets only repeats a peg, as in "to peg 3 (C)".
func (l *line) isAlias(next token) bool {
	return l.previous == token{kind: open, value: '('} && next.kind == shut && l.pending == unknown && (l.moves() > 0 || l.draft.from != none)
}

func (l *line) letter(t, next, then token) {
	free := l.pending != from && l.pending != to && l.pending != back && next.kind != to && next.kind != back
	switch {
	case t.value == 0 && next.kind == disk && free:
	case free && (next.kind == colon && then.kind != letter || next == token{kind: open, value: '['} && l.previous.kind != letter) && t.value < 10:
		l.state = true
	case free && (t.lower || t.value > 7) && (l.words > 0 || next.kind == unknown || next.kind == colon):
		l.word()
	case !l.isAlias(next):
		l.named = true
		l.value(t, next)
	}
}

func (l *line) number(t, next, then token) {
	isPeg := l.pending == from || l.pending == to || l.pending == back
	switch {
	case next.kind == nth && then.kind == disk || l.pending == disk:
		l.disk(t.value)
	case isPeg:
		l.value(t, next)
	case l.pending == step || next.kind == dot && (!l.started || l.list.step > 0 && t.value == l.list.step+1):
		l.list.step, l.pending = t.value, unknown
	case next.kind == disks || next.kind == steps || l.previous.kind == disks && next.kind != number: // a count
	default:
		l.value(t, next)
	}
	l.started = true
}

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
	if d.from != none && d.to != none {
		l.complete()
	}
}

// complete adds the drafted move, after any that the loose letters before it spell.
func (l *line) complete() {
	r := l.draft
	if l.words == 0 && !l.state {
		l.pairNames()
	}
	l.add(r, l.loose, l.list.line)
	l.draft, l.loose, l.wordless = blank, l.loose[:0], true
}

// add adds a move. A number among the values before it is its disk or its step.
func (l *line) add(r row, before []value, line int) {
	if n := len(before); n > 0 && before[n-1].kind == number && r.disk == none && !l.state {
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
	case d.from == none && d.disk != none && l.list.shapes[worded]+l.list.shapes[placed] == 0:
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
