package render

import (
	"bytes"
	"image"
	"image/png"
	"strconv"

	"hanoi/solver"
)

const (
	margin = 16
	footer = 58 // below the disks: the base and the pegs' letters
)

// A scene is a puzzle's layout in pixels, with its parts painted.
type scene struct {
	stage *image.Paletted   // the pegs and no disks
	disks []*image.Paletted // each with the middle of its top edge at the origin
	pitch int               // from peg to peg
	level int               // from disk to disk
	floor int
}

// newScene lays out p with some room above the pegs, given in pixels and in disks.
func newScene(p solver.Puzzle, headPixels, headDisks int) *scene {
	n := p.Disks()
	s := &scene{pitch: max(104, 568/p.Pegs), level: min(36, max(14, 270/n))}
	pegTop := headPixels + headDisks*s.level
	s.floor = pegTop + max(n, 2)*s.level + 18
	width := p.Pegs*s.pitch + 2*margin
	s.stage = image.NewPaletted(image.Rect(0, 0, width, s.floor+footer), palette())
	for i := range s.stage.Pix {
		s.stage.Pix[i] = uint8(woodRamp)
	}
	letters := newFace(24)
	for peg := range solver.Peg(p.Pegs) {
		x := s.at(peg, 0).X
		woodRamp.rounded(s.stage, image.Rect(x-5, pegTop, x+5, s.floor+8), 5)
		badge := image.Rect(x-17, s.floor+17, x+17, s.floor+51)
		if p.Goal.IsTower() && p.Goal[0] == peg {
			goalRamp.rounded(s.stage, badge, 17)
			goalInkRamp.text(s.stage, badge, letters, peg.String())
		} else {
			textRamp.text(s.stage, badge, letters, peg.String())
		}
	}
	woodRamp.rounded(s.stage, image.Rect(margin, s.floor, width-margin, s.floor+10), 5)

	numbers := newFace(s.level*2/3 + 3)
	widest := s.pitch - 8
	narrowest := max(s.level+10, widest-44*(n-1))
	if n < 3 {
		widest, narrowest = widest-44*(3-n), widest-88
	}
	for disk := 1; disk <= n; disk++ {
		half := max(s.level+10, narrowest+(widest-narrowest)*(disk-1)/max(1, n-1)) / 2
		sprite := image.NewPaletted(image.Rect(-half, 0, half, s.level-2), palette())
		edge, number := diskRamps(disk)
		edge.rounded(sprite, sprite.Rect, float64(s.level-2)*0.42)
		number.text(sprite, sprite.Rect, numbers, strconv.Itoa(disk))
		s.disks = append(s.disks, sprite)
	}
	return s
}

// at returns where a disk lies that has a number of others beneath it.
func (s *scene) at(peg solver.Peg, beneath int) image.Point {
	return image.Pt(margin+int(peg)*s.pitch+s.pitch/2, s.floor-(beneath+1)*s.level)
}

func (s *scene) paint(pos solver.Position) *image.Paletted {
	img := crop(s.stage, s.stage.Rect)
	var heights [solver.MaxPegs]int
	for i := len(pos) - 1; i >= 0; i-- {
		blit(img, s.disks[i], s.at(pos[i], heights[pos[i]]))
		heights[pos[i]]++
	}
	return img
}

// PNG draws a position of p. If the goal is a tower, its peg is marked.
func PNG(p solver.Puzzle, pos solver.Position) ([]byte, error) {
	var out bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, newScene(p, 24, 0).paint(pos))
	return out.Bytes(), err
}
