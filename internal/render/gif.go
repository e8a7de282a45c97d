package render

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"math"
	"slices"

	"golang.org/x/image/font"

	"hanoi/solver"
)

// MaxAnimatedMoves is the most moves that a GIF shows.
const MaxAnimatedMoves = 255

// Delays, in hundredths of a second. Viewers slow down anything under 2.
const (
	frameDelay = 3
	firstDelay = 120
	lastDelay  = 300
)

const header = 48 // above the pegs: the counter

// A film collects frames, each holding only the pixels that differ from what is on screen.
type film struct {
	*scene
	gif    gif.GIF
	still  *image.Paletted // everything but the disk in the air
	screen *image.Paletted
	digits font.Face
}

// GIF animates legal moves from the start of p, in a loop.
func GIF(p solver.Puzzle, moves []solver.Move) ([]byte, error) {
	f := &film{scene: newScene(p, header+8, 1), digits: newFace(24)}
	f.still = f.paint(p.Start)
	f.count(0, len(moves))
	f.screen = crop(f.still, f.still.Rect)
	f.gif.Config = image.Config{ColorModel: palette(), Width: f.still.Rect.Dx(), Height: f.still.Rect.Dy()}
	f.add(crop(f.still, f.still.Rect), firstDelay)

	// A move takes 0.9 s in a short film and 0.2 s in the longest.
	frames := min(24, max(6, int(80/math.Sqrt(float64(len(moves)+1)))))
	pos := slices.Clone(p.Start)
	for i, m := range moves {
		from, to := f.at(m.From, len(pos.Stack(m.From))-1), f.at(m.To, len(pos.Stack(m.To)))
		disk, err := p.Play(pos, m)
		if err != nil {
			return nil, err
		}
		f.carry(f.disks[disk-1], from, to, frames)
		f.show(f.count(i+1, len(moves)), nil, image.Point{}, max(2, frames*3/4))
	}
	f.gif.Delay[len(f.gif.Delay)-1] = lastDelay
	var out bytes.Buffer
	err := gif.EncodeAll(&out, &f.gif)
	return out.Bytes(), err
}

// carry lifts a disk clear of its peg, takes it across and lowers it, slowing at the end of each leg.
func (f *film) carry(disk *image.Paletted, from, to image.Point, frames int) {
	blit(f.still, crop(f.stage, disk.Rect.Add(from)), image.Point{})
	at := from
	for _, corner := range []image.Point{{from.X, header + 4}, {to.X, header + 4}, to} {
		begin, n := at, frames/3
		for i := 1; i <= n; i++ {
			share := (1 - math.Cos(math.Pi*float64(i)/float64(n))) / 2
			next := begin.Add(corner.Sub(begin).Mul(int(share * 1024)).Div(1024))
			f.show(disk.Rect.Add(at).Union(disk.Rect.Add(next)), disk, next, frameDelay)
			at = next
		}
	}
	blit(f.still, disk, to)
}

// count repaints the progress bar and the counter, and returns where they are.
func (f *film) count(done, total int) image.Rectangle {
	width := f.still.Rect.Dx()
	box := image.Rect(0, 0, width, header)
	blit(f.still, crop(f.stage, box), image.Point{})
	counter := image.Rect(width-margin-font.MeasureString(f.digits, fmt.Sprintf("%d / %d", total, total)).Ceil()-8, 6, width-margin, header)
	textRamp.text(f.still, counter, f.digits, fmt.Sprintf("%d / %d", done, total))
	bar := image.Rect(margin, 24, counter.Min.X-12, 30)
	woodRamp.rounded(f.still, bar, 3)
	bar.Max.X = bar.Min.X + bar.Dx()*done/max(1, total)
	textRamp.rounded(f.still, bar, 3)
	return box
}

// show adds a frame that brings box up to date, with a disk in the air if there is one.
func (f *film) show(box image.Rectangle, disk *image.Paletted, at image.Point, delay int) {
	frame := crop(f.still, box)
	if disk != nil {
		blit(frame, disk, at)
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		line := frame.Pix[frame.PixOffset(box.Min.X, y):][:box.Dx()]
		shown := f.screen.Pix[f.screen.PixOffset(box.Min.X, y):][:len(line)]
		for i, c := range line {
			if c == shown[i] {
				line[i] = transparent
			}
			shown[i] = c
		}
	}
	f.add(frame, delay)
}

func (f *film) add(frame *image.Paletted, delay int) {
	f.gif.Image = append(f.gif.Image, frame)
	f.gif.Delay = append(f.gif.Delay, delay)
	f.gif.Disposal = append(f.gif.Disposal, gif.DisposalNone)
}
