// Package notation writes move lists, and reads and writes positions.
package notation

import (
	"fmt"
	"io"
	"strconv"
	"strings"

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

// String returns the style's name.
func (s Style) String() string { return string(s) }

// jsonSeparator stands between two moves in the JSON style.
const jsonSeparator = ",\n"

// line writes one move. A step lacks its number, and a JSON move begins with
// jsonSeparator, so that the text of a move is the same wherever it stands.
func (s Style) line(m solver.Move) string {
	switch s {
	case Plain:
		return fmt.Sprintf("Move from %d to %d\n", m.From+1, m.To+1)
	case Judge:
		return fmt.Sprintf("%d %d\n", m.From+1, m.To+1)
	case JSON:
		return fmt.Sprintf(jsonSeparator+"[%d,%d,%d]", m.Disk, m.From, m.To)
	default:
		return fmt.Sprintf(". Move disk %d from %v to %v\n", m.Disk, m.From, m.To)
	}
}

// A Listing is a solution in a style.
type Listing struct {
	Solution *solver.Solution
	Style    Style
}

// Head returns the text of the first n moves, or the whole text if there are no more.
func (l Listing) Head(n int) string {
	text := l.opening()
	written := 0
	for m := range l.Solution.Moves() {
		if written >= n {
			if l.Style == JSON {
				text = append(text, jsonSeparator...)
			}
			return string(text)
		}
		written++
		line := l.Style.line(m)
		switch {
		case l.Style == Steps:
			line = strconv.Itoa(written) + line
		case l.Style == JSON && written == 1:
			line = strings.TrimPrefix(line, jsonSeparator)
		}
		text = append(text, line...)
	}
	return string(text) + l.closing()
}

// Size returns the length of the text in bytes, if that is at most limit.
func (l Listing) Size(limit int) (size int, ok bool) {
	// Counting takes as long as writing, so first rule out what cannot fit.
	shortestLine := len(l.Style.line(solver.Move{}))
	mostMoves := int64(limit / shortestLine)
	moves := l.Solution.Len()
	if !moves.IsInt64() || moves.Int64() > mostMoves {
		return 0, false
	}
	var count byteCount
	_ = l.Write(&count, nil) // counting cannot fail
	return int(count), int(count) <= limit
}

// A byteCount is a writer that only counts.
type byteCount int

func (c *byteCount) Write(p []byte) (int, error) {
	*c += byteCount(len(p))
	return len(p), nil
}

// Write streams the text in bounded memory. If progress is not nil, it is told
// every few thousand moves how many have been written.
func (l Listing) Write(w io.Writer, progress func(moves uint64)) error {
	out := blockWriter{w: w, style: l.Style, buf: l.opening(), blocks: map[solver.Part]block{}, lines: map[solver.Move]string{}}
	for part := range l.Solution.Parts() {
		out.writePart(part)
		if out.err != nil {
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

// opening returns what stands before the first move.
func (l Listing) opening() []byte {
	switch l.Style {
	case Judge:
		count := l.Solution.Len().Append(nil, 10)
		return append(count, '\n')
	case JSON:
		return []byte("[")
	default:
		return nil
	}
}

// closing returns what stands after the last move.
func (l Listing) closing() string {
	if l.Style == JSON {
		return "]\n"
	}
	return ""
}
