package render

import (
	"image"

	"hanoi/solver"
)

// A Branch is one call of the recursion, and the move that it prints. The texts are in Latin letters.
type Branch struct {
	Disk       int
	Call, Move string
}

// The measures of a call tree, in pixels.
const (
	treeWidth  = 600
	rowHeight  = 56
	callWidth  = 290
	callHeight = 42
	callIndent = 72 // from a call to those that it makes
	moveWidth  = 120
	lineWidth  = 4
)

// CallTree draws a whole recursion on its side, so that its moves read from top to bottom.
// The branches come in the order of their moves.
func CallTree(branches []Branch) []byte {
	img := newGround(treeWidth, len(branches)*rowHeight+2*margin)
	largest := branches[len(branches)/2].Disk
	for row, branch := range branches {
		left := margin + (largest-branch.Disk)*callIndent
		middle := margin + row*rowHeight + rowHeight/2
		if branch.Disk > 1 {
			rowsToChild := 1 << (branch.Disk - 2)
			paintFork(img, image.Pt(left+callIndent/2, middle), rowsToChild*rowHeight)
		}
		box := image.Rect(left, middle-callHeight/2, left+callWidth, middle+callHeight/2)
		edge, lettering := diskRamps(solver.Disk{Size: branch.Disk}, solver.Classic)
		edge.rounded(img, box, callHeight*diskRoundness)
		lettering.text(img, box, letterSize, branch.Call)
		move := image.Rect(treeWidth-margin-moveWidth, box.Min.Y, treeWidth-margin, box.Max.Y)
		edge.text(img, move, letterSize, branch.Move)
	}
	return encode(img)
}

// paintFork joins a call to the two that it makes, which lie as far above it as below.
func paintFork(img *image.Paletted, at image.Point, reach int) {
	const half = lineWidth / 2
	textRamp.rounded(img, image.Rect(at.X-half, at.Y-reach, at.X+half, at.Y+reach), half)
	for _, y := range []int{at.Y - reach, at.Y + reach} {
		textRamp.rounded(img, image.Rect(at.X-half, y-half, at.X+callIndent/2, y+half), half)
	}
}
