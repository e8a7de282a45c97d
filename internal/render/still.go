package render

import (
	"image"
	"math/rand/v2"

	"hanoi/solver"
)

// The measures of what only a still picture has, in pixels.
const (
	markWidth = 4 // of the outline round the disk that moved last

	flagHeight = 24

	goalLevel   = 26 // from disk to disk in the small board
	goalPadding = 12
	frameWidth  = 2
	frameRadius = 12
)

// PNG draws a board of p, with an outline round the disk that the last move put down unless that is nil.
// The goal has a flag: on its peg, or else beside a small drawing of it under the board. A solved board has confetti.
func PNG(p solver.Puzzle, board solver.Board, last *solver.Move) []byte {
	s := newScene(p, pngHeader, 0)
	img := s.stage
	if !DrawsGoal(p) {
		paintFlag(img, image.Pt(s.pegX(p.Goal[0])+pegRadius, pngHeader-flagHeight/2))
	}
	if p.IsSolvedBy(board) {
		s.celebrate(img)
		s.stack(img, board)
		return encode(img)
	}
	s.stack(img, board)
	if last != nil {
		s.mark(img, board, last.To)
	}
	if DrawsGoal(p) {
		img = s.withGoal(img, p)
	}
	return encode(img)
}

// paintFlag paints a chequered flag, given its top left corner.
func paintFlag(img *image.Paletted, corner image.Point) {
	const square = flagHeight / 3
	goalRamp.fill(img, image.Rect(0, 0, 4*square, flagHeight).Add(corner).Inset(-1))
	for row := range 3 {
		for column := row % 2; column < 4; column += 2 {
			goalInkRamp.fill(img, image.Rect(0, 0, square, square).Add(corner).Add(image.Pt(column, row).Mul(square)))
		}
	}
}

// celebrate scatters confetti above the base, and frames the picture in green.
func (s *scene) celebrate(img *image.Paletted) {
	const pieces, size = 70, 9
	random := rand.New(rand.NewPCG(1, 1))
	for piece := range pieces {
		corner := image.Pt(margin+random.IntN(img.Rect.Dx()-3*margin), margin+random.IntN(s.floor-3*margin))
		hueRamp(piece%len(hues)).rounded(img, image.Rect(0, 0, size, size).Add(corner), 1+float64(piece%4))
	}
	hueRamp(greenHue).frame(img, img.Rect, frameRadius, 3*frameWidth)
}

// DrawsGoal reports whether a mark on one peg is too little to show the goal of p.
func DrawsGoal(p solver.Puzzle) bool { return !p.Goal.IsTower() || p.GoalColours != nil }

// mark outlines the top disk of a peg.
func (s *scene) mark(img *image.Paletted, board solver.Board, peg solver.Peg) {
	at := s.at(peg, len(board[peg])-1)
	disk := board.Top(peg)
	sprite := s.sprite(disk)
	outline := sprite.Rect.Add(at).Inset(-markWidth)
	goalRamp.rounded(img, outline, cornerRadius(disk, sprite.Rect.Dy())+markWidth)
	blit(img, sprite, at)
}

// withGoal returns a taller picture that has the goal under the board, each stack beneath its peg's letter. The board must not be used afterwards.
func (s *scene) withGoal(board *image.Paletted, p solver.Puzzle) *image.Paletted {
	goal := p.GoalBoard()
	top := board.Rect.Dy() + flagHeight/2
	frame := image.Rect(margin, top, board.Rect.Dx()-margin, top+tallestStack(goal)*goalLevel+2*goalPadding)
	img := newGround(board.Rect.Dx(), frame.Max.Y+margin)
	copy(img.Pix, board.Pix)
	spareGrounds.Put(board)
	goalRamp.frame(img, frame, frameRadius, frameWidth)
	paintFlag(img, frame.Min.Add(image.Pt(goalPadding, -flagHeight/2)))

	small := scene{puzzle: p, sprites: sprites{}, room: s.room * 3 / 4, pitch: s.pitch, level: goalLevel, floor: frame.Max.Y - goalPadding}
	small.stack(img, goal)
	return img
}
