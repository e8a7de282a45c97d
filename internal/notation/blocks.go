package notation

import (
	"io"
	"strconv"
	"sync"

	"hanoi/solver"
)

const (
	writeSize  = 32 << 10  // half a pipe's usual capacity, so that its reader works while we do
	keptBlocks = 256 << 10 // in moves
	lineRoom   = 64        // more than the longest line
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
	text  []byte // with Steps, the lines without their numbers
	sizes []byte // with Steps, the length of each line in text
}

func newBlockWriter(w io.Writer, style Style) *blockWriter {
	return &blockWriter{w: w, style: style, blocks: map[solver.Part]block{}}
}

func (w *blockWriter) part(part solver.Part) {
	b, ok := w.blocks[part]
	if !ok {
		b = w.format(part)
	}
	if w.style == Steps {
		w.number(b)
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
		before := len(b.text)
		b.text = w.style.append(b.text, m)
		b.sizes = append(b.sizes, byte(len(b.text)-before))
		b.moves++
	}
	b.text = append(b.text, make([]byte, lineRoom)...)[:len(b.text)]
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

// number puts a running number before each line. Every copy has a fixed size,
// which compiles to a few instructions; what it writes too much is written over.
func (w *blockWriter) number(b block) {
	text, sizes := b.text[:cap(b.text)], b.sizes
	for ; len(sizes) > 0 && w.moves < 9999; text, sizes = text[sizes[0]:], sizes[1:] {
		w.moves++
		w.buf = append(strconv.AppendUint(w.buf, w.moves, 10), text[:sizes[0]]...)
	}
	for len(sizes) > 0 {
		if len(w.buf) >= writeSize {
			w.flush()
		}
		if cap(w.buf) < writeSize+lineRoom {
			w.buf = append(make([]byte, 0, writeSize+lineRoom), w.buf...)
		}
		var high [16]byte
		digits := len(strconv.AppendUint(high[:0], (w.moves+1)/10000, 10))
		lows := fourDigits()[(w.moves+1)%10000:]
		buf, at, from, i := w.buf[:cap(w.buf)], len(w.buf), 0, 0
		for n := min(len(lows), len(sizes)); i < n && at < writeSize; i++ {
			line := (*[lineRoom]byte)(buf[at:])
			*(*[16]byte)(line[:]) = high
			*(*[4]byte)(line[digits&15:]) = lows[i]
			*(*[32]byte)(line[digits&15+4:]) = [32]byte(text[from:])
			at += digits + 4 + int(sizes[i])
			from += int(sizes[i])
		}
		w.buf, text, sizes = buf[:at], text[from:], sizes[i:]
		w.moves += uint64(i)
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
