// Package notation reads and writes move lists and positions.
package notation

import (
	"bytes"
	"io"
	"math/big"
	"strconv"

	"hanoi/solver"
)

// A Style is a way to write moves, one to a line.
type Style string

// The styles, each with the first move of three disks.
const (
	Steps Style = "steps" // 1. Move disk 1 from A to C
	Plain Style = "plain" // Move from 1 to 3
	Judge Style = "judge" // 1 3, after a line with the count
	JSON  Style = "json"  // [1,0,2], in one array
)

// StepLine returns move number k in the Steps style, without a newline.
func StepLine(k *big.Int, m solver.Move) string {
	return k.String() + string(bytes.TrimSuffix(Steps.append(nil, m), []byte("\n")))
}

// append adds one move. A step lacks its number, and a JSON move begins with
// the comma that follows the one before.
func (s Style) append(b []byte, m solver.Move) []byte {
	number := func(b []byte, n int) []byte { return strconv.AppendInt(b, int64(n), 10) }
	from, to := int(m.From), int(m.To)
	switch s {
	case Plain:
		b = number(append(b, "Move from "...), from+1)
		return append(number(append(b, " to "...), to+1), '\n')
	case Judge:
		return append(number(append(number(b, from+1), ' '), to+1), '\n')
	case JSON:
		b = number(append(b, ",\n["...), m.Disk)
		return append(number(append(number(append(b, ','), from), ','), to), ']')
	default:
		b = number(append(b, ". Move disk "...), m.Disk)
		b = append(append(b, " from "...), 'A'+byte(from))
		return append(append(b, " to "...), 'A'+byte(to), '\n')
	}
}

// A Listing is a solution in a style.
type Listing struct {
	Solution *solver.Solution
	Style    Style
}

// Head returns the text of the first n moves, or the whole text if there are no more.
func (l Listing) Head(n int) string {
	text, k := l.opening(), 0
	for m := range l.Solution.Moves() {
		if k++; k > n {
			if l.Style == JSON {
				text = append(text, ",\n"...)
			}
			return string(text)
		}
		if l.Style == Steps {
			text = strconv.AppendInt(text, int64(k), 10)
		}
		text = l.Style.append(text, m)
		if l.Style == JSON && k == 1 {
			text = append(text[:1], text[len("[,\n"):]...)
		}
	}
	return string(text) + l.closing()
}

// Size returns the length of the text in bytes, if that is at most limit.
func (l Listing) Size(limit int) (size int, ok bool) {
	shortest := int64(len(l.Style.append(nil, solver.Move{})))
	if n := l.Solution.Len(); !n.IsInt64() || n.Int64() > int64(limit)/shortest {
		return 0, false
	}
	var c byteCount
	_ = l.Write(&c, nil) // counting cannot fail
	return int(c), int(c) <= limit
}

type byteCount int

func (c *byteCount) Write(p []byte) (int, error) {
	*c += byteCount(len(p))
	return len(p), nil
}

// Write streams the text in bounded memory. If progress is not nil, it is told
// every few thousand moves how many have been written.
func (l Listing) Write(w io.Writer, progress func(moves uint64)) error {
	out := newBlockWriter(w, l.Style)
	out.buf = append(out.buf, l.opening()...)
	for part := range l.Solution.Parts() {
		if out.part(part); out.err != nil {
			return out.err
		}
		if progress != nil {
			progress(out.moves)
		}
	}
	out.buf = append(out.buf, l.closing()...)
	out.flush()
	return out.err
}

func (l Listing) opening() []byte {
	switch l.Style {
	case Judge:
		return append(l.Solution.Len().Append(nil, 10), '\n')
	case JSON:
		return []byte("[")
	default:
		return nil
	}
}

func (l Listing) closing() string {
	if l.Style == JSON {
		return "]\n"
	}
	return ""
}
