package notation

// A line gathers the moves of one line of text. Words such as "from" and arrows
// give values their roles. Values with no role stay loose until the line ends.
type line struct {
	list      *List
	firstRow  int
	pending   kind // the role of the next value
	draft     row  // the move so far
	loose     []value
	previous  token
	started   bool // a value has been seen
	words     int  // unknown ones
	wordless  bool // no unknown word has come since the last move
	broken    int  // the line of the first half of a move that got no second half
	strays    int
	slip      bool // a stray word has a peg's letter in it
	aside     bool // a round bracket has opened after a move that had none
	bracketed bool
	short     bool // it has a move like "ac"
	pile      bool // it is about the puzzle and no move: it speaks of several disks, or heads a table
	state     bool // it shows a position, whose numbers are no moves
	keyed     bool // a role came from a word like "source:"
	named     bool // it has a peg's letter
	labelled  bool // it has a disk's number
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
	case ordinal:
		if next.kind == peg {
			l.place(token{kind: place, value: t.value}, next, then)
		}
	case steps:
		if next.kind == colon && then.kind == open { // "moves": [ follows whatever else a JSON object says
			l.list.truncate(l.firstRow)
			l.list.heading(l.list.line - 1)
			l.reset(l.list)
		}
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
		l.arrow(t, next, then)
	case peg, move:
		l.state = l.state || t.kind == peg && next.kind == number && then.kind == colon && !l.started && l.pending == unknown
		if l.pending == disk || l.pending == step {
			l.pending = unknown
		}
	case open:
		l.open(t, next, then)
	case shut, divide:
		if t.kind == shut && l.previous.kind == to && len(l.loose) > 0 {
			l.markBroken()
		}
		if n := len(l.loose); n > 1 && !l.loose[n-2].last {
			l.loose[n-1].last = true
		}
	case disks:
		l.pile = l.pile || l.words > 0 || l.previous != token{kind: number, value: 1}
	case stray:
		l.strays++
		l.slip = l.slip || t.value > 0
	case unknown:
		l.word()
	default:
	}
	if t.kind != colon || l.previous.kind != disks {
		l.previous = t
	}
}

func (l *line) arrow(t, next, then token) {
	l.pending, l.short = t.kind, l.short || t.value == short
	switch n := len(l.loose); {
	case t.value == postfix && n > 0 && l.draft.from == none:
		l.draft.from, l.loose = l.loose[n-1].cell(), l.loose[:n-1]
	case !l.started && l.previous.kind == from && l.list.rows.len() == 0: // a table's header
		l.pile = true
	case !l.started && next.kind != letter && next.kind != place && next.kind != peg: // "> " quotes a line
		l.pending = unknown
	case l.wordless && next.kind == letter && then.kind == colon && n == 0 && l.draft.from == none: // "A to C → A=[3]"
		l.pending = unknown
	}
}

func (l *line) open(t, next, then token) {
	if next.kind == open {
		l.pending = unknown
		if n := len(l.loose); n > 0 && l.loose[n-1].last { // "[1,0,2] -> [[3,2],[],[1]]"
			l.drain(true)
			l.state = true
		}
	}
	oneDisk := t.value == '[' && l.previous.kind == shut && next.kind == number && then.kind == shut
	l.state = l.state || next.kind == shut || oneDisk
	l.aside = t.value == '(' && !l.bracketed && l.moves() == 1
	l.bracketed = true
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
	case next.kind == disk && l.pending == unknown && len(l.loose) == 0: // "the middle disk"
	case !l.started && l.pending == unknown && next.kind == divide: // "Start" or "End" as a heading
	case leads && l.pending == unknown && t.value != 1:
		l.pending, l.keyed = [...]kind{0: from, 2: to}[t.value], true
		l.words++ // so that "Goal: A -> C" differs from the moves below it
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
	case free && next.kind == colon && t.value >= 10: // "X = [a-c, …]"
	case free && (t.lower || t.value > 7) && (l.words > 0 || next.kind == unknown || next.kind == move && !l.started):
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
