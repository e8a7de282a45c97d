package notation

import (
	"io"
	"slices"
	"strconv"
	"sync"

	"hanoi/solver"
)

const (
	writeSize     = 32 << 10      // bytes that are gathered before a write
	largeBlock    = writeSize / 2 // bytes from which a block is written without being gathered
	mostKeptMoves = 256 << 10     // in all kept blocks together
)

// A line in the Steps style is put together from three ready-made pieces:
//
//	123      4567     ". Move disk 1 from A to C\n"
//	high     low      tail
//
// The high digits change only once in lowNumbers lines, and the low ones come from a table.
const (
	lowDigits  = 4
	lowNumbers = 10_000 // 10 to the power of lowDigits
	copySize   = 16     // the most bytes that one instruction copies
	tailSize   = 2 * copySize
	lineRoom   = 64  // more than all the copies for one line reach over
	batchLines = 256 // between two looks at whether to write
)

// A blockWriter is the fast path for listings. A solution repeats a few parts,
// so each is formatted once and then written as a block.
type blockWriter struct {
	w         io.Writer
	err       error // the first from w, after which nothing more is written
	style     Style
	buf       []byte // not yet written
	moves     uint64 // written or in buf
	lines     map[solver.Move]string
	blocks    map[solver.Part]block
	keptMoves int // in blocks
}

// A block is a part of a solution, formatted.
type block struct {
	moves int
	text  []byte
	tails []stepTail // in place of text, with Steps
}

// A stepTail is a Steps line without its number, and in its last byte its length. It has room for disk 99,999.
type stepTail [tailSize]byte

func newStepTail(line string) (t stepTail) {
	t[tailSize-1] = byte(copy(t[:], line))
	return t
}

func (t *stepTail) len() int     { return int(t[tailSize-1]) }
func (t *stepTail) text() []byte { return t[:t.len()] }

func (w *blockWriter) writePart(part solver.Part) {
	b, ok := w.blocks[part]
	if !ok {
		b = w.format(part)
		w.keep(part, b)
	}
	if w.style == Steps {
		w.writeSteps(b.tails)
		return
	}
	text := b.text
	if w.style == JSON && w.moves == 0 {
		text = text[len(jsonSeparator):]
	}
	w.moves += uint64(b.moves)
	if len(text) >= largeBlock {
		w.flush()
		w.write(text)
		return
	}
	w.buf = append(w.buf, text...)
	w.flushIfFull()
}

func (w *blockWriter) format(part solver.Part) block {
	var b block
	for m := range part.Moves() {
		line, isKnown := w.lines[m]
		if !isKnown {
			line = w.style.line(m)
			w.lines[m] = line
		}
		if w.style == Steps {
			b.tails = append(b.tails, newStepTail(line))
		} else {
			b.text = append(b.text, line...)
		}
		b.moves++
	}
	return b
}

// keep remembers a block. To bound memory, it forgets all others when there are too many.
func (w *blockWriter) keep(part solver.Part, b block) {
	w.keptMoves += b.moves
	if w.keptMoves > mostKeptMoves {
		clear(w.blocks)
		w.keptMoves = b.moves
	}
	w.blocks[part] = b
}

// lowDigitTable holds "0000" to "9999".
var lowDigitTable = sync.OnceValue(func() *[lowNumbers][lowDigits]byte {
	var table [lowNumbers][lowDigits]byte
	for n := range table {
		table[n] = [lowDigits]byte{'0' + byte(n/1000), '0' + byte(n/100%10), '0' + byte(n/10%10), '0' + byte(n%10)}
	}
	return &table
})

// writeSteps writes each tail after its running number.
func (w *blockWriter) writeSteps(tails []stepTail) {
	// The first numbers have no high digits, and the table would give them leading zeros.
	for len(tails) > 0 && w.moves+1 < lowNumbers {
		w.moves++
		w.buf = strconv.AppendUint(w.buf, w.moves, 10)
		w.buf = append(w.buf, tails[0].text()...)
		tails = tails[1:]
	}
	for len(tails) > 0 {
		w.flushIfFull()
		next := w.moves + 1
		var high [copySize]byte
		highText := strconv.AppendUint(high[:0], next/lowNumbers, 10)
		lows := lowDigitTable()[next%lowNumbers:] // until the high digits change
		n := min(len(lows), len(tails), batchLines)
		w.buf = slices.Grow(w.buf, n*lineRoom)
		w.buf = appendStepLines(w.buf, high, len(highText), lows[:n], tails[:n])
		w.moves += uint64(n)
		tails = tails[n:]
	}
}

// appendStepLines is the inner loop. It needs lineRoom spare bytes in buf for each line.
// Every copy has a fixed size of at most copySize bytes, which is one instruction,
// and what it writes too much is written over.
func appendStepLines(buf []byte, high [copySize]byte, highDigits int, lows [][lowDigits]byte, tails []stepTail) []byte {
	lowAt := highDigits & (copySize - 1) // the mask lets the compiler drop the bounds checks on line
	tailAt := lowAt + lowDigits
	end := len(buf)
	for i := range tails {
		tail := &tails[i]
		line := (*[lineRoom]byte)(buf[end : end+lineRoom])
		*(*[copySize]byte)(line[:]) = high
		*(*[lowDigits]byte)(line[lowAt:]) = lows[i]
		*(*[copySize]byte)(line[tailAt:]) = [copySize]byte(tail[:copySize])
		*(*[copySize]byte)(line[tailAt+copySize:]) = [copySize]byte(tail[copySize:])
		end += tailAt + tail.len()
	}
	return buf[:end]
}

func (w *blockWriter) flushIfFull() {
	if len(w.buf) >= writeSize {
		w.flush()
	}
}

func (w *blockWriter) flush() {
	w.write(w.buf)
	w.buf = w.buf[:0]
}

func (w *blockWriter) write(p []byte) {
	if w.err == nil && len(p) > 0 {
		_, w.err = w.w.Write(p)
	}
}
