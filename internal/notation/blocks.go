package notation

import (
	"io"
	"slices"
	"strconv"
	"sync"

	"hanoi/solver"
)

const (
	writeSize  = 32 << 10
	keptBlocks = 256 << 10 // in moves
	tailSize   = 32
	lineRoom   = 64 // more than the longest line
)

// A blockWriter is the fast path for listings. A solution repeats a few parts,
// so each is formatted once and then written as a block.
type blockWriter struct {
	w      io.Writer
	err    error
	style  Style
	buf    []byte
	moves  uint64
	blocks map[solver.Part]block
	kept   int
}

type block struct {
	moves int
	text  []byte
	tails []tail // in place of text, with Steps
}

// A tail is a Steps line without its number, and in its last byte its length. It has room for disk 99,999.
type tail [tailSize]byte

func newBlockWriter(w io.Writer, style Style) *blockWriter {
	return &blockWriter{w: w, style: style, blocks: map[solver.Part]block{}}
}

func (w *blockWriter) part(part solver.Part) {
	b, ok := w.blocks[part]
	if !ok {
		b = w.format(part)
	}
	if w.style == Steps {
		w.number(b.tails)
		return
	}
	if w.style == JSON && w.moves == 0 {
		b.text = b.text[len(",\n"):]
	}
	w.moves += uint64(b.moves)
	if len(b.text) >= writeSize/2 {
		w.flush()
		w.write(b.text)
	} else if w.buf = append(w.buf, b.text...); len(w.buf) >= writeSize {
		w.flush()
	}
}

func (w *blockWriter) format(part solver.Part) block {
	var b block
	for m := range part.Moves() {
		if b.moves++; w.style == Steps {
			b.tails = append(b.tails, tail{})
			t := &b.tails[len(b.tails)-1]
			t[tailSize-1] = byte(len(Steps.append(t[:0], m)))
		} else {
			b.text = w.style.append(b.text, m)
		}
	}
	if w.kept += b.moves; w.kept > keptBlocks {
		clear(w.blocks)
		w.kept = b.moves
	}
	w.blocks[part] = b
	return b
}

var fourDigits = sync.OnceValue(func() *[10000][4]byte {
	var table [10000][4]byte
	for n := range table {
		table[n] = [4]byte{'0' + byte(n/1000), '0' + byte(n/100%10), '0' + byte(n/10%10), '0' + byte(n%10)}
	}
	return &table
})

// number puts a running number before each line.
func (w *blockWriter) number(tails []tail) {
	for ; len(tails) > 0 && w.moves < 9999; tails = tails[1:] {
		w.moves++
		w.buf = append(strconv.AppendUint(w.buf, w.moves, 10), tails[0][:tails[0][tailSize-1]]...)
	}
	for len(tails) > 0 {
		if len(w.buf) >= writeSize {
			w.flush()
		}
		var high [16]byte
		digits := len(strconv.AppendUint(high[:0], (w.moves+1)/10000, 10))
		lows := fourDigits()[(w.moves+1)%10000:]
		n := min(len(lows), len(tails), 256)
		w.buf = appendLines(slices.Grow(w.buf, n*lineRoom), high, digits, lows[:n], tails[:n])
		w.moves, tails = w.moves+uint64(n), tails[n:]
	}
}

// appendLines is the inner loop. Every copy has a fixed size of at most 16 bytes,
// which is one instruction, and what it writes too much is written over.
func appendLines(buf []byte, high [16]byte, digits int, lows [][4]byte, tails []tail) []byte {
	at, digits := len(buf), digits&15
	for i := range tails {
		line, t := (*[lineRoom]byte)(buf[at:at+lineRoom]), &tails[i]
		*(*[16]byte)(line[:]) = high
		*(*[4]byte)(line[digits:]) = lows[i]
		*(*[16]byte)(line[digits+4:]) = [16]byte(t[:16])
		*(*[16]byte)(line[digits+20:]) = [16]byte(t[16:])
		at += digits + 4 + int(t[tailSize-1])
	}
	return buf[:at]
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
