package render

import (
	"fmt"
	"image"
	"math"

	"hanoi/solver"
)

// MaxAnimatedMoves is the most moves that a GIF shows.
const MaxAnimatedMoves = 255

// GIFMemory is the most bytes that drawing a GIF takes, with the result.
const GIFMemory = 6 << 20

// Delays, in hundredths of a second.
const (
	minDelay   = 2 // viewers slow down anything shorter
	frameDelay = 3
	firstDelay = 120
	lastDelay  = 300
)

// A move takes 0.9 s in a short film and 0.2 s in the longest.
const (
	mostFramesPerMove   = 24
	fewestFramesPerMove = 6
	frameBudget         = 80 // divided by the square root of the number of positions shown
)

// The measures of a film, in pixels.
const (
	header   = 48         // above the pegs: the counter and the progress bar
	flightY  = header + 4 // the top edge of a disk on its way across
	headroom = header + 8 // above the pegs, besides the height of that disk

	counterSize    = 24
	counterTop     = 6
	counterPadding = 8
	barTop         = 24
	barHeight      = 6
	barGap         = 12 // between the bar and the counter
)

// A film makes frames, each holding only the pixels that differ from what is on screen.
type film struct {
	*scene
	reel     reel
	still    *image.Paletted // everything but the disk in the air
	screen   *image.Paletted // what a viewer shows after the frames so far
	setbacks []int
}

// GIF animates legal moves from the start of p, in a loop. The moves that have a setback, if any are given, are marked in red.
func GIF(p solver.Puzzle, moves []solver.Move, setbacks []int) ([]byte, error) {
	f := newFilm(p, len(moves), setbacks)
	frames := framesPerMove(len(moves))
	pause := max(minDelay, frames*frameDelay/4) // a quarter of the time in the air
	board := p.StartBoard()
	for i, m := range moves {
		lifted := board.Top(m.From)
		landed, err := p.Rule.Play(board, m)
		if err != nil {
			return nil, err
		}
		from := f.at(m.From, len(board[m.From]))
		to := f.at(m.To, len(board[m.To])-1)
		f.erase(f.sprite(lifted).Rect.Add(from))
		f.carry(f.inFlight(lifted, i), f.inFlight(landed, i), from, to, frames)
		blit(f.still, f.sprite(landed), to)
		if f.isWasted(i) { // its cross goes
			f.show(crop(f.still, f.inFlight(landed, i).Rect.Add(to)), minDelay)
		}
		progress := f.paintProgress(i+1, len(moves))
		if i == len(moves)-1 {
			pause = lastDelay
		}
		f.show(crop(f.still, progress), pause)
	}
	return f.reel.finish()
}

// newFilm returns a film with its first frame, which shows the start of p in full.
func newFilm(p solver.Puzzle, moves int, setbacks []int) *film {
	f := &film{scene: newScene(p, headroom, 1), setbacks: setbacks}
	f.still = clone(f.stage)
	f.stack(f.still, p.StartBoard())
	f.paintProgress(0, moves)
	f.screen = clone(f.still)
	f.reel.config = image.Config{ColorModel: palette(), Width: f.still.Rect.Dx(), Height: f.still.Rect.Dy()}
	f.reel.add(f.still, firstDelay)
	return f
}

func framesPerMove(moves int) int {
	frames := int(frameBudget / math.Sqrt(float64(moves+1)))
	return min(mostFramesPerMove, max(fewestFramesPerMove, frames))
}

func (f *film) isWasted(move int) bool { return move < len(f.setbacks) && f.setbacks[move] > 0 }

// inFlight returns a disk as a move shows it: with a cross beside it if the move is wasted.
func (f *film) inFlight(disk solver.Disk, move int) *image.Paletted {
	plain := f.sprite(disk)
	if !f.isWasted(move) {
		return plain
	}
	height := plain.Rect.Dy()
	badge := image.Rect(plain.Rect.Max.X-height/2, 0, plain.Rect.Max.X+height/2, height)
	marked := image.NewPaletted(plain.Rect.Union(badge), palette())
	blit(marked, plain, image.Point{})
	hueRamp(redHue).rounded(marked, badge, float64(height)/2)
	(hueRamp(redHue) + shades).text(marked, badge, counterSize, "×")
	return marked
}

// carry lifts a disk clear of its peg, takes it across and lowers it, slowing at the end of each leg.
// Halfway across, it becomes the disk that lands, which is how a magnet turns over.
func (f *film) carry(disk, landed *image.Paletted, from, to image.Point, frames int) {
	legEnds := []image.Point{image.Pt(from.X, flightY), image.Pt(to.X, flightY), to}
	steps := frames / len(legEnds)
	at := from
	for leg, end := range legEnds {
		begin := at
		for step := 1; step <= steps; step++ {
			if isPastHalfway := 2*(leg*steps+step) > len(legEnds)*steps; isPastHalfway {
				disk = landed
			}
			next := ease(begin, end, step, steps)
			changed := disk.Rect.Add(at).Union(disk.Rect.Add(next))
			frame := crop(f.still, changed)
			blit(frame, disk, next)
			f.show(frame, frameDelay)
			at = next
		}
	}
}

// ease returns the point reached after some of the steps from begin to end. The first and last steps are shortest.
func ease(begin, end image.Point, step, steps int) image.Point {
	const scale = 1024 // a point can be multiplied only by a whole number
	share := (1 - math.Cos(math.Pi*float64(step)/float64(steps))) / 2
	travelled := end.Sub(begin).Mul(int(share * scale)).Div(scale)
	return begin.Add(travelled)
}

// erase puts the empty stage back in a part of the still.
func (f *film) erase(box image.Rectangle) {
	blit(f.still, crop(f.stage, box), image.Point{})
}

// paintProgress repaints the progress bar and the counter, and returns where they are.
func (f *film) paintProgress(done, total int) image.Rectangle {
	width := f.still.Rect.Dx()
	box := image.Rect(0, 0, width, header)
	f.erase(box)

	// The counter has room for its longest text, so that the bar keeps its length.
	counterWidth := textWidth(counterSize, counterText(total, total)) + counterPadding
	counter := image.Rect(width-margin-counterWidth, counterTop, width-margin, header)
	textRamp.text(f.still, counter, counterSize, counterText(done, total))

	bar := image.Rect(margin, barTop, counter.Min.X-barGap, barTop+barHeight)
	woodRamp.rounded(f.still, bar, barHeight/2)
	filled := bar
	filled.Max.X = bar.Min.X + bar.Dx()*done/max(1, total)
	textRamp.rounded(f.still, filled, barHeight/2)
	for move := range done {
		if f.isWasted(move) {
			stretch := image.Rect(bar.Dx()*move/total, -barHeight/2, bar.Dx()*(move+1)/total, barHeight*3/2)
			hueRamp(redHue).fill(f.still, stretch.Add(bar.Min))
		}
	}
	return box
}

func counterText(done, total int) string { return fmt.Sprintf("%d / %d", done, total) }

// show adds a frame, after making transparent those of its pixels that are on screen already.
func (f *film) show(frame *image.Paletted, delay int) {
	box := frame.Rect
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := pixelRow(frame, box, y)
		shown := pixelRow(f.screen, box, y)
		for i, c := range row {
			if c == shown[i] {
				row[i] = transparent
			}
			shown[i] = c
		}
	}
	f.reel.add(frame, delay)
}
