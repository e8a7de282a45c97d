// Package render draws positions as text, PNG and GIF.
package render

import (
	"strconv"
	"strings"

	"hanoi/solver"
)

const (
	columns = 32 // what a phone shows of a code block without wrapping

	// MaxTextDisks is the tallest tower that Text draws.
	MaxTextDisks = 10
)

// Text draws pos in ASCII, at most 32 columns wide and with no final newline.
// Disks are centred where there is room for that, and otherwise bars that grow to the right.
func Text(pos solver.Position, pegs int) string {
	n := len(pos)
	width, gap, centred := 2*n-1, 2, true
	if pegs*width+pegs-1 > columns {
		width, centred = min(n, (columns-pegs+1)/pegs), false
	}
	if pegs*(width+gap)-gap > columns {
		gap = 1
	}
	stacks := make([][]int, pegs)
	for peg := range stacks {
		stacks[peg] = pos.Stack(solver.Peg(peg))
	}
	var b strings.Builder
	row := func(cell func(peg int) string) {
		line := []byte(strings.Repeat(" ", pegs*(width+gap)))
		for peg := range pegs {
			text, at := cell(peg), peg*(width+gap)
			if centred {
				at += (width - len(text)) / 2
			}
			copy(line[at:], text)
		}
		b.WriteString(strings.TrimRight(string(line), " "))
	}
	for level := n - 1; level >= 0; level-- {
		row(func(peg int) string {
			if level >= len(stacks[peg]) {
				return "|"
			}
			disk := stacks[peg][level]
			number := strconv.Itoa(disk)
			if centred {
				return strings.Repeat("=", disk-1) + number + strings.Repeat("=", disk-1)
			}
			return number + strings.Repeat("=", max(0, (disk*width+n-1)/n-len(number)))
		})
		b.WriteByte('\n')
	}
	b.WriteString(strings.Repeat("-", pegs*(width+gap)-gap) + "\n")
	row(func(peg int) string { return solver.Peg(peg).String() })
	return b.String()
}
