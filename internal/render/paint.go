package render

import (
	"image"
	"image/color"
	"math"
	"slices"
	"sync"

	"hanoi/solver"
)

// Everything is painted straight in palette indices. A ramp is a run of the
// palette that blends one colour into another, which is all a smooth edge needs.
type ramp uint8

const (
	shades      = 8               // in a ramp
	transparent = 0               // the palette's first index
	groundIndex = uint8(woodRamp) // that ramp begins at the ground's colour
)

// The ramps, in the order of the palette. Each disk colour has two: its edge, and its number on it.
const (
	woodRamp ramp = 1 + shades*iota
	textRamp
	goalRamp
	goalInkRamp
	firstDiskRamp
)

// The picture brings its own ground, so that it reads the same on dark and light themes.
var (
	ground    = rgb(0x1b2132)
	ink       = rgb(0x151a28)
	wood      = rgb(0x505c7d)
	lettering = rgb(0xc3cbe0)
	goalBadge = rgb(0xf4f6fc)
	hues      = []uint32{0xffd166, 0xff9f5a, 0xff7b84, 0xf58fd0, 0xb79cff, 0x7fa8ff, 0x5fcdf5, 0x4fdcc0, 0x86df7c, 0xcbe566}
)

const opaque = 0xff // as an alpha value

func rgb(c uint32) color.RGBA {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: opaque}
}

var palette = sync.OnceValue(func() color.Palette {
	p := color.Palette{transparent: color.RGBA{}}
	p = appendRamp(p, ground, wood)
	p = appendRamp(p, ground, lettering)
	p = appendRamp(p, ground, goalBadge)
	p = appendRamp(p, goalBadge, ink)
	for _, hue := range hues {
		p = appendRamp(p, ground, rgb(hue))
		p = appendRamp(p, rgb(hue), ink)
	}
	return p
})

// appendRamp adds the shades from one colour to another, both included.
func appendRamp(p color.Palette, from, to color.RGBA) color.Palette {
	const last = shades - 1
	for shade := range shades {
		mix := func(a, b uint8) uint8 { return uint8((int(a)*(last-shade) + int(b)*shade) / last) }
		p = append(p, color.RGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: opaque})
	}
	return p
}

// The places in hues of the colours that have a meaning.
const (
	eitherSideHue = 0
	redHue        = 2
	blueHue       = 5
	greenHue      = 8
)

// diskRamps returns a disk's two ramps. Plain disks have a hue for each size, and the hues repeat when there are more disks.
func diskRamps(disk solver.Disk, rule solver.Rule) (edge, number ramp) {
	hue := (disk.Size - 1) % len(hues)
	if rule.HasColours() {
		hue = [...]int{solver.NoColour: eitherSideHue, solver.Red: redHue, solver.Blue: blueHue}[disk.Colour]
	}
	return hueRamp(hue), hueRamp(hue) + shades
}

func hueRamp(hue int) ramp { return firstDiskRamp + ramp(hue*2*shades) }

// shade returns the ramp's colour for a pixel that is covered by a share from 0 to 1. It is transparent if that is none.
func (r ramp) shade(share float64) uint8 {
	shade := min(int(share*(shades-1)+halfPixel), shades-1)
	if shade <= 0 {
		return transparent
	}
	return uint8(r) + uint8(shade)
}

// fillPixels doubles what it has filled, which is many times quicker than a loop over the pixels.
func fillPixels(pixels []uint8, index uint8) {
	if len(pixels) == 0 {
		return
	}
	pixels[0] = index
	for filled := 1; filled < len(pixels); filled *= 2 {
		copy(pixels[filled:], pixels[:filled])
	}
}

// fill paints a rectangle with sharp corners.
func (r ramp) fill(img *image.Paletted, box image.Rectangle) { r.rounded(img, box, halfPixel) }

const halfPixel = 0.5 // from a pixel's edge to its middle

// rounded paints a rectangle with round corners.
func (r ramp) rounded(img *image.Paletted, box image.Rectangle, radius float64) {
	r.frame(img, box, radius, math.Inf(1))
}

// frame paints the outermost pixels of a rectangle with round corners. That is all which is within radius of a smaller rectangle, its core.
func (r ramp) frame(img *image.Paletted, box image.Rectangle, radius, thickness float64) {
	seen := box.Intersect(img.Rect)
	rim := min(int(math.Ceil(radius)), seen.Dx()/2) // the columns on each side of the core
	colours := make([]uint8, rim+1)                 // from the left edge to the core
	lastDY := -1.0
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		if dy := outsideCore(y, box.Min.Y, box.Max.Y, radius); dy != lastDY {
			for x := range colours {
				dx := outsideCore(x, 0, box.Dx(), radius)
				depth := radius - math.Sqrt(dx*dx+dy*dy)
				colours[x] = r.shade(min(depth, thickness-depth) + halfPixel)
			}
			lastDY = dy
		}
		paintMirrored(pixelRow(img, seen, y), colours)
	}
}

// paintMirrored paints a row from both ends with some colours, and all that is between with the last of them.
func paintMirrored(row, colours []uint8) {
	rim := len(colours) - 1
	for x, colour := range colours[:rim] {
		if colour != transparent {
			row[x] = colour
			row[len(row)-1-x] = colour
		}
	}
	if colours[rim] != transparent {
		fillPixels(row[rim:len(row)-rim], colours[rim])
	}
}

// outsideCore returns how far a pixel's middle lies outside the core, along an axis on which the box spans start to end.
func outsideCore(pixel, start, end int, radius float64) float64 {
	toEdge := min(pixel-start, end-1-pixel)
	return max(0, radius-halfPixel-float64(toEdge))
}

// spareGrounds has pictures that were encoded, whose memory the next can use.
var spareGrounds = sync.Pool{New: func() any { return &image.Paletted{Palette: palette()} }}

// newGround returns a picture with nothing on it yet.
func newGround(width, height int) *image.Paletted {
	img := spareGrounds.Get().(*image.Paletted)
	img.Rect = image.Rect(0, 0, width, height)
	img.Stride = width
	img.Pix = slices.Grow(img.Pix[:0], width*height)[:width*height]
	fillPixels(img.Pix, groundIndex)
	return img
}

// pixelRow returns the pixels of img that lie in row y of box. They are not a copy.
func pixelRow(img *image.Paletted, box image.Rectangle, y int) []uint8 {
	start := img.PixOffset(box.Min.X, y)
	return img.Pix[start : start+box.Dx()]
}

// blit copies the opaque pixels of src, moved by offset, onto dst.
func blit(dst, src *image.Paletted, offset image.Point) {
	dstBox := src.Rect.Add(offset).Intersect(dst.Rect)
	srcBox := dstBox.Sub(offset)
	for y := dstBox.Min.Y; y < dstBox.Max.Y; y++ {
		from := pixelRow(src, srcBox, y-offset.Y)
		to := pixelRow(dst, dstBox, y)
		for i, c := range from {
			if c != transparent {
				to[i] = c
			}
		}
	}
}

// crop returns a copy of part of img.
func crop(img *image.Paletted, box image.Rectangle) *image.Paletted {
	part := image.NewPaletted(box, img.Palette)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		copy(pixelRow(part, box, y), pixelRow(img, box, y))
	}
	return part
}

func clone(img *image.Paletted) *image.Paletted { return crop(img, img.Rect) }
