package notation

import (
	"iter"
	"slices"
	"strings"

	"hanoi/solver"
)

// Anywhere is the From of a move that names only its disk and where it goes.
const Anywhere solver.Peg = 255

// A Reading is one meaning of a list. Each of its choices holds for the whole list.
type Reading struct {
	Err      *ListError // if set, the list makes no sense this way
	Len      int        // moves
	Pegs     int        // the fewest that the moves need
	Disks    int        // the largest that is named, or 0
	FromZero bool       // pegs are numbers counted from 0
	Turned   bool       // the first number of a move is a peg and not the disk
	Trimmed  bool       // lines unlike the others are left out
	Guess    bool       // nothing in the text suggests this reading

	list       *List
	begin, end int
	after      int  // half moves up to this line do not count
	sift       bool // leave out unlike rows between the others too
	leads      bool // a number beside a move is its disk
	diskShift  int
	pegOf      [256]solver.Peg
}

// Readings returns what the list may mean on at most the given number of pegs, likeliest first.
func (l *List) Readings(pegs int) []*Reading {
	n := l.rows.len()
	begin, end, inner := 0, n, false
	for begin < n-1 && l.unlike(l.rows.at(begin)) {
		begin++
	}
	for end > begin+1 && l.unlike(l.rows.at(end-1)) {
		end--
	}
	for i := begin; i < end && !inner; i++ {
		inner = l.unlike(l.rows.at(i))
	}
	var spans []Reading
	for _, s := range [][2]int{{begin, end}, {0, end}, {begin, n}, {0, n}} {
		if r := (Reading{begin: s[0], end: s[1], Trimmed: s[1]-s[0] < n}); !slices.Contains(spans, r) {
			spans = append(spans, r)
		}
	}
	if inner {
		spans = append(spans, Reading{end: n, sift: true, Trimmed: true, Guess: true})
	}
	// Before a heading there may be a plan or a program, and an answer may give its moves twice.
	for _, h := range l.headings {
		if h.row*2 <= end && (h.row > begin || len(l.broken) > 0) {
			spans = append(spans, Reading{begin: h.row, end: end, after: h.line, Trimmed: true, Guess: true})
		}
	}
	if half := (begin + end) / 2; half > begin+2 && l.lines.seam(half) {
		spans = append(spans, Reading{begin: half, end: end, Trimmed: true, Guess: true})
	}
	counter := l.leads > 1 && l.rising*2 > l.leads-1 || l.leads > 2 && l.same == l.leads-1
	var readings []*Reading
	for _, r := range spans {
		r.list, r.leads = l, !counter && l.leads*2 > r.end-r.begin
		readings = append(readings, r.resolve(pegs)...)
		if r.Turned = true; l.shape == triple || l.shape == aimed {
			readings = append(readings, r.resolve(pegs)...)
		}
	}
	return readings
}

// unlike reports whether a row differs enough from most to be a title or a remark.
func (l *List) unlike(r *row) bool {
	extra := int(r.words) - l.words
	switch {
	case r.shape != l.shape && (r.shape == placed || r.shape == glued || r.shape == triple && l.shape != pair):
		return true
	case r.shape == worded && r.disk == none && l.labels*2 > l.rows.len():
		return true
	case r.shape == l.shape && r.isLabelled():
		return extra >= 3
	default:
		return extra >= 1
	}
}

// cells yields each row's index, with its cells in the order disk, from, to.
func (r *Reading) cells(yield func(int, row) bool) {
	for i := r.begin; i < r.end; i++ {
		c := *r.list.rows.at(i)
		if r.sift && r.list.unlike(&c) {
			continue
		}
		switch {
		case r.Turned && c.shape == triple && c.disk < labelled:
			c.disk, c.from, c.to = c.to, c.disk, c.from
		case r.Turned && c.shape == aimed:
			c.disk, c.from = none, c.disk-labelled
		case c.isLabelled():
			c.disk -= labelled
		case !r.leads:
			c.disk = none
		}
		if !yield(i, c) {
			return
		}
	}
}

// resolve gives the names their pegs. Numbers with no 0 among them count from 1, or by a guess from 0.
func (r Reading) resolve(pegs int) []*Reading {
	var used [256]bool
	for _, c := range r.cells {
		used[c.from], used[c.to] = true, true
		if c.disk == 0 {
			r.diskShift = 1
		}
	}
	r.FromZero = used[0]
	readings := []*Reading{r.named(&used, pegs)}
	if !r.FromZero && slices.Contains(used[:firstLetter], true) && !used[pegs] {
		r.FromZero, r.Guess = true, true
		readings = append(readings, r.named(&used, pegs))
	}
	return readings
}

func (r Reading) named(used *[256]bool, pegs int) *Reading {
	const unknownPeg = solver.MaxPegs
	alphabet := alphabets[0]
	for _, a := range slices.Backward(alphabets) {
		covers := true
		for i, isUsed := range used[firstLetter:firstPlace] {
			covers = covers && (!isUsed || strings.IndexByte(a, 'A'+byte(i)) >= 0)
		}
		if covers {
			alphabet = a
		}
	}
	for c := range none {
		peg := int(c) - 1
		switch {
		case c >= firstPlace:
			peg = int(c - firstPlace)
		case c >= firstLetter:
			peg = strings.IndexByte(alphabet, 'A'+byte(c-firstLetter))
		case r.FromZero:
			peg = int(c)
		}
		if r.pegOf[c] = unknownPeg; peg >= 0 && peg < unknownPeg {
			r.pegOf[c] = solver.Peg(peg)
		}
	}
	r.pegOf[none] = Anywhere
	r.measure(pegs)
	return &r
}

// measure fills in the reading's size, or its first error.
func (r *Reading) measure(pegs int) {
	if i, _ := slices.BinarySearch(r.list.broken, r.after+1); i < len(r.list.broken) {
		r.Err = &ListError{Problem: HalfMove, Line: r.list.broken[i]}
		return
	}
	whole := r.list.shape
	for i, c := range r.cells {
		m := r.move(c)
		need := int(m.To) + 1
		if m.From != Anywhere {
			need = max(need, int(m.From)+1)
		}
		var problem Problem
		wanted := 0
		switch {
		case c.shape != whole && !r.Guess && (c.shape == aimed || c.shape == pair && whole == triple || c.shape == triple):
			problem = HalfMove
		case need > pegs:
			problem, wanted = UnknownPeg, need%(solver.MaxPegs+1)
		case m.Disk > MaxDisks:
			problem = UnknownDisk
		default:
			r.Len, r.Pegs, r.Disks = r.Len+1, max(r.Pegs, need), max(r.Disks, m.Disk)
			continue
		}
		r.Err = &ListError{Problem: problem, Line: r.Line(i), Pegs: wanted, Row: i}
		return
	}
}

func (r *Reading) move(c row) solver.Move {
	m := solver.Move{From: r.pegOf[c.from], To: r.pegOf[c.to]}
	if c.disk != none {
		m.Disk = int(c.disk) + r.diskShift
	}
	return m
}

// Moves yields each move after its row in the list. A disk that is not named is 0.
func (r *Reading) Moves() iter.Seq2[int, solver.Move] {
	return func(yield func(int, solver.Move) bool) {
		r.cells(func(i int, c row) bool { return yield(i, r.move(c)) })
	}
}

// Locate fills in the peg of a move from [Anywhere].
func Locate(pos solver.Position, m solver.Move) solver.Move {
	if m.From == Anywhere {
		m.From = pos[min(m.Disk, len(pos))-1]
	}
	return m
}

// Line returns the line that a row was written on.
func (r *Reading) Line(row int) int { return r.list.lines.of(row) }

// Stated returns a number that stands alone before or after the moves, or 0.
func (r *Reading) Stated() int { return r.list.stated }

// Skipped returns the first few lines that resemble moves and are not read as such.
func (r *Reading) Skipped() []int {
	l := r.list
	passed, _ := slices.BinarySearch(l.broken, r.after+1)
	lines := slices.Concat(l.skipped, l.broken[:passed])
	for i := 0; r.Trimmed && i < l.rows.len() && len(lines) < 2*mostSkipped; i++ {
		c := l.rows.at(i)
		isCount := c.shape == glued && int(c.from*10+c.to) == r.Len
		if !isCount && (i < r.begin || i >= r.end || r.sift && l.unlike(c)) {
			lines = append(lines, r.Line(i))
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}
