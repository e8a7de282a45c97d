package notation

// A cell is a number or a name as it was written. What it means is settled once the whole list is known.
type cell uint8

const (
	firstLetter cell = 100 // numbers lie below
	firstPlace  cell = 126
	labelled    cell = 130 // added to a number that was called a disk
	none        cell = 255
)

func numberCell(n int) cell { return cell(min(n, int(firstLetter)-1)) }

func (t token) cell() cell {
	switch t.kind {
	case letter:
		return firstLetter + cell(t.value)
	case place:
		return firstPlace + cell(t.value)
	default:
		return numberCell(t.value)
	}
}

// A shape is how a move was written.
type shape uint8

const (
	worded shape = iota // A to C, 1 -> 3, ac
	placed              // left to right
	aimed               // disk 1 to C
	pair                // 1 3
	triple              // 1 1 3
	glued               // 13
	shapeCount
)

const mostWords = 15

// A row is a move as it was written, in five bytes.
type row struct {
	disk, from, to cell
	shape          shape
	words          uint8 // unknown ones on its line
}

func (r *row) isLabelled() bool { return r.disk >= labelled && r.disk != none }

var blank = row{disk: none, from: none, to: none}

const chunkSize = 1 << 14

// rows grows in chunks, so that a long list is never copied.
type rows struct {
	chunks [][]row
	n      int
}

func (r *rows) len() int      { return r.n }
func (r *rows) at(i int) *row { return &r.chunks[i/chunkSize][i%chunkSize] }

func (r *rows) add(next row) {
	chunk := r.n / chunkSize
	if chunk == len(r.chunks) {
		r.chunks = append(r.chunks, make([]row, 0, min(1, chunk)*chunkSize))
	}
	r.chunks[chunk] = append(r.chunks[chunk][:r.n%chunkSize], next)
	r.n++
}

// lines remembers each row's line as runs of rows that lie evenly apart.
type lines []lineRun

type lineRun struct{ row, line, stride int32 }

func (l *lines) add(row, line int) {
	for len(*l) > 0 && int((*l)[len(*l)-1].row) >= row {
		*l = (*l)[:len(*l)-1]
	}
	if n := len(*l); n > 0 {
		last := &(*l)[n-1]
		if row == int(last.row)+1 {
			last.stride = int32(line) - last.line
		}
		if l.of(row) == line {
			return
		}
	}
	*l = append(*l, lineRun{row: int32(row), line: int32(line)})
}

// seam reports whether row begins a line, and the spacing of the rows changes there.
func (l *lines) seam(row int) bool {
	before, at, after := l.of(row-1)-l.of(row-2), l.of(row)-l.of(row-1), l.of(row+1)-l.of(row)
	return at > 0 && (at != before || at != after)
}

func (l *lines) of(row int) int {
	i := len(*l) - 1
	for int((*l)[i].row) > row {
		i--
	}
	run := (*l)[i]
	return int(run.line) + (row-int(run.row))*int(run.stride)
}
