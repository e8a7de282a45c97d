// Package render draws positions as text, PNG and GIF.
package render

import (
	"bytes"
	"slices"
	"strings"

	"hanoi/solver"
)

const (
	columns   = 32 // what a phone shows of a code block without wrapping
	wideGap   = 2
	narrowGap = 1

	// MaxTextDisks is the largest disk that Text draws.
	MaxTextDisks = 10
)

// Text draws a board in ASCII, at most 32 columns wide and with no final newline.
// Disks are centred on three pegs, and on more where there is room. Otherwise they are bars that grow to the right.
// A disk with a colour has its letter, and a blue one is drawn with # in place of =.
func Text(board solver.Board) string { return textOfHeight(board, board.Count(), noPeg) }

// BoardText is Text with the goal's letter in brackets, where the goal of p is one peg.
func BoardText(p solver.Puzzle, board solver.Board) string {
	if DrawsGoal(p) {
		return Text(board)
	}
	return textOfHeight(board, board.Count(), p.Goal[0])
}

const noPeg solver.Peg = solver.MaxPegs

// LowText is Text with pegs no higher than the highest stack.
func LowText(board solver.Board) string { return textOfHeight(board, tallestStack(board), noPeg) }

func tallestStack(board solver.Board) (disks int) {
	for _, stack := range board {
		disks = max(disks, len(stack))
	}
	return disks
}

func textOfHeight(board solver.Board, height int, goal solver.Peg) string {
	layout := newTextLayout(board)
	if goal != noPeg {
		layout.cellWidth = max(layout.cellWidth, len("[A]"))
	}
	letters := make([]string, len(board))
	for peg := range letters {
		letters[peg] = solver.Peg(peg).String()
		if solver.Peg(peg) == goal {
			letters[peg] = "[" + letters[peg] + "]"
		}
	}

	var lines []string
	cells := make([]string, len(board))
	for level := height - 1; level >= 0; level-- {
		for peg, stack := range board {
			if level < len(stack) {
				cells[peg] = layout.disk(stack[level])
			} else {
				cells[peg] = "|"
			}
		}
		lines = append(lines, layout.row(cells))
	}
	base := strings.Repeat("-", layout.width())
	lines = append(lines, base, layout.row(letters))
	return strings.Join(lines, "\n")
}

// A textLayout gives each peg a cell in every row. Its measures are in columns.
type textLayout struct {
	disks, pegs int
	cellWidth   int
	gap         int // between two cells
	style       diskStyle
}

// A diskStyle is how a disk shows its size.
type diskStyle uint8

const (
	wholeSteps diskStyle = iota // 1  =2=  ==3==
	halfSteps                   // 1  -2-  =3=  -=4=-
	bars                        // 1  2=  3==, which are not centred
)

// newTextLayout returns the roomiest layout that fits.
func newTextLayout(board solver.Board) textLayout {
	largest := slices.MaxFunc(slices.Concat(board...), func(a, b solver.Disk) int { return a.Size - b.Size })
	l := textLayout{disks: largest.Size, pegs: len(board), gap: wideGap}
	widestCell := (columns - (l.pegs-1)*narrowGap) / l.pegs
	for l.style < bars && len(l.disk(largest)) > widestCell {
		l.style++
		l.cellWidth = min(l.disks, widestCell)
	}
	if l.style != bars {
		l.cellWidth = len(l.disk(largest))
	}
	if l.width() > columns {
		l.gap = narrowGap
	}
	return l
}

func (l textLayout) width() int { return l.pegs*l.cellWidth + (l.pegs-1)*l.gap }

func (l textLayout) disk(disk solver.Disk) string {
	name := disk.String()
	fill := "="
	if disk.Colour == solver.Blue {
		fill = "#"
	}
	switch l.style {
	case wholeSteps:
		side := strings.Repeat(fill, disk.Size-1)
		return side + name + side
	case halfSteps:
		side := strings.Repeat(fill, (disk.Size-1)/2)
		if disk.Size%2 == 0 && disk.Size < 10 { // a second digit makes disk 10 wider than disk 9 already
			return "-" + side + name + side + "-"
		}
		return side + name + side
	default:
		length := (disk.Size*l.cellWidth + l.disks - 1) / l.disks // the disk's share of the cell, rounded up
		return name + strings.Repeat(fill, max(0, length-len(name)))
	}
}

// row sets one text for each peg side by side.
func (l textLayout) row(cells []string) string {
	pitch := l.cellWidth + l.gap
	line := bytes.Repeat([]byte(" "), l.pegs*pitch)
	for peg, text := range cells {
		at := peg * pitch
		if l.style != bars {
			at += (l.cellWidth - len(text)) / 2
		}
		copy(line[at:], text)
	}
	return strings.TrimRight(string(line), " ")
}
