package render

import (
	"image"
	"slices"

	"hanoi/solver"
)

// The measures of a scene, in pixels.
const (
	margin     = 16  // left and right
	footer     = 58  // below the disks: the base and the pegs' letters
	pngHeader  = 24  // above the pegs in a still picture
	usualWidth = 568 // shared among the pegs, while each gets minPitch
	minPitch   = 104

	usualHeight = 270 // shared among the disks, while each gets from minLevel to maxLevel
	minLevel    = 14
	maxLevel    = 36

	pegRadius  = 5
	pegTip     = 18 // above a full tower
	pegFoot    = 8  // sunk into the base, which hides its round end
	baseHeight = 10

	badgeDrop   = 17 // from the floor to the circle around a peg's letter
	badgeRadius = 17
	letterSize  = 24

	diskGapAcross = 8  // between the widest disks on neighbouring pegs
	diskGapAbove  = 2  // between a disk and the next one up
	diskStep      = 44 // the most by which a disk is wider than the next smaller
	numberRoom    = 10 // the least by which a disk is wider than a level is high
)

const (
	minPegLevels  = 2    // a peg looks tall enough for this many disks, even with fewer
	minDiskSizes  = 3    // fewer disks are as wide as the smallest of this many
	diskRoundness = 0.42 // the radius of a disk's corners, as a share of its height
	blueRoundness = 0.05 // so that red and blue differ in shape too
)

type sprites map[solver.Disk]*image.Paletted

// A scene is a puzzle's layout in pixels, with its parts painted.
type scene struct {
	puzzle  solver.Puzzle
	stage   *image.Paletted // the pegs and no disks
	sprites sprites
	room    int // across, for the widest disk
	pitch   int // from peg to peg
	level   int // from disk to disk
	floor   int // the y of the base's top edge
}

// newScene lays out p with some room above the pegs, given in pixels and in disks.
func newScene(p solver.Puzzle, headPixels, headDisks int) *scene {
	s := &scene{
		puzzle:  p,
		sprites: sprites{},
		pitch:   max(minPitch, usualWidth/p.Pegs),
		level:   min(maxLevel, max(minLevel, usualHeight/len(p.Start))),
	}
	s.room = s.pitch - diskGapAcross
	pegTop := headPixels + headDisks*s.level
	s.floor = pegTop + pegTip + max(len(p.Start), minPegLevels)*s.level
	s.stage = s.paintStage(p, pegTop)
	return s
}

// paintStage paints the ground, the pegs with their letters, and the base.
func (s *scene) paintStage(p solver.Puzzle, pegTop int) *image.Paletted {
	width := p.Pegs*s.pitch + 2*margin
	height := s.floor + footer
	if slices.ContainsFunc(shownWays(p), passesAPeg) {
		height += detourDrop + wayGap
	}
	stage := newGround(width, height)
	s.paintWays(stage, p)
	badgeTop := s.floor + badgeDrop
	for peg := range solver.Peg(p.Pegs) {
		x := s.pegX(peg)
		pole := image.Rect(x-pegRadius, pegTop, x+pegRadius, s.floor+pegFoot)
		woodRamp.rounded(stage, pole, pegRadius)

		badge := image.Rect(x-badgeRadius, badgeTop, x+badgeRadius, badgeTop+2*badgeRadius)
		isGoal := !DrawsGoal(p) && p.Goal[0] == peg
		if isGoal {
			goalRamp.rounded(stage, badge, badgeRadius)
			goalInkRamp.text(stage, badge, letterSize, peg.String())
		} else {
			textRamp.text(stage, badge, letterSize, peg.String())
		}
	}
	base := image.Rect(margin, s.floor, width-margin, s.floor+baseHeight)
	woodRamp.rounded(stage, base, baseHeight/2)
	return stage
}

// sprite returns a disk with its name, and paints it when it is first needed. The middle of its top edge is at the origin.
func (s *scene) sprite(disk solver.Disk) *image.Paletted {
	if painted, ok := s.sprites[disk]; ok {
		return painted
	}
	height := s.level - diskGapAbove
	half := s.diskWidth(disk.Size) / 2
	sprite := image.NewPaletted(image.Rect(-half, 0, half, height), palette())
	edge, number := diskRamps(disk, s.puzzle.Rule)
	edge.rounded(sprite, sprite.Rect, cornerRadius(disk, height))
	face := sprite.Rect
	if s.puzzle.Rule.TurnsDisks() && disk.Colour != solver.NoColour {
		face.Max.Y -= paintUnderside(sprite, disk, s.puzzle.Rule)
	}
	number.text(sprite, face, s.level*2/3+3, disk.String())
	s.sprites[disk] = sprite
	return sprite
}

// paintUnderside gives the bottom of a disk its other colour, and returns how high that reaches.
func paintUnderside(sprite *image.Paletted, disk solver.Disk, rule solver.Rule) int {
	height := sprite.Rect.Dy() / 4
	underside := sprite.Rect
	underside.Min.Y = underside.Max.Y - height
	edge, _ := diskRamps(solver.Disk{Size: disk.Size, Colour: disk.Colour.Other()}, rule)
	edge.rounded(sprite.SubImage(underside).(*image.Paletted), sprite.Rect, cornerRadius(disk, sprite.Rect.Dy()))
	return height
}

func cornerRadius(disk solver.Disk, height int) float64 {
	if disk.Colour == solver.Blue {
		return float64(height) * blueRoundness
	}
	return float64(height) * diskRoundness
}

// diskWidth spreads the disks evenly from the narrowest to the widest.
func (s *scene) diskWidth(disk int) int {
	disks := s.puzzle.Disks()
	least := s.level + numberRoom
	if disks < minDiskSizes {
		return max(least, s.room-diskStep*(minDiskSizes-disk))
	}
	narrowest := max(least, s.room-diskStep*(disks-1))
	return narrowest + (s.room-narrowest)*(disk-1)/(disks-1)
}

// pegX returns the x of a peg's middle.
func (s *scene) pegX(peg solver.Peg) int { return margin + int(peg)*s.pitch + s.pitch/2 }

// at returns where a disk lies that has a number of others beneath it.
func (s *scene) at(peg solver.Peg, beneath int) image.Point {
	return image.Pt(s.pegX(peg), s.floor-(beneath+1)*s.level)
}

// stack paints the disks of a board onto img.
func (s *scene) stack(img *image.Paletted, board solver.Board) {
	for peg, stack := range board {
		for beneath, disk := range stack {
			blit(img, s.sprite(disk), s.at(solver.Peg(peg), beneath))
		}
	}
}
