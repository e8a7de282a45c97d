package render

import (
	"image"
	"image/color"
	"math"
	"sync"

	"hanoi/solver"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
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

// set paints a pixel that is covered by a share from 0 to 1.
func (r ramp) set(img *image.Paletted, x, y int, share float64) {
	shade := math.Round(min(share, 1) * (shades - 1))
	if shade > 0 {
		img.SetColorIndex(x, y, uint8(r)+uint8(shade))
	}
}

// fill paints a rectangle with sharp corners.
func (r ramp) fill(img *image.Paletted, box image.Rectangle) { r.rounded(img, box, halfPixel) }

const halfPixel = 0.5 // from a pixel's edge to its middle

// rounded paints a rectangle with round corners: all that is within radius of a smaller rectangle, its core.
func (r ramp) rounded(img *image.Paletted, box image.Rectangle, radius float64) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		dy := outsideCore(y, box.Min.Y, box.Max.Y, radius)
		for x := box.Min.X; x < box.Max.X; x++ {
			dx := outsideCore(x, box.Min.X, box.Max.X, radius)
			distance := math.Sqrt(dx*dx + dy*dy)
			r.set(img, x, y, radius+halfPixel-distance)
		}
	}
}

// frame paints the outermost pixels of a rectangle with round corners.
func (r ramp) frame(img *image.Paletted, box image.Rectangle, radius, thickness float64) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		dy := outsideCore(y, box.Min.Y, box.Max.Y, radius)
		for x := box.Min.X; x < box.Max.X; x++ {
			depth := radius - math.Hypot(outsideCore(x, box.Min.X, box.Max.X, radius), dy)
			r.set(img, x, y, min(depth, thickness-depth)+halfPixel)
		}
	}
}

// outsideCore returns how far a pixel's middle lies outside the core, along an axis on which the box spans start to end.
func outsideCore(pixel, start, end int, radius float64) float64 {
	toEdge := min(pixel-start, end-1-pixel)
	return max(0, radius-halfPixel-float64(toEdge))
}

var typeface = sync.OnceValue(func() *opentype.Font {
	f, err := opentype.Parse(gobold.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return f
})

// newFace returns the typeface at a size in pixels.
func newFace(size int) font.Face {
	const pointsPerInch = 72 // as the resolution, this makes a point one pixel
	options := opentype.FaceOptions{Size: float64(size), DPI: pointsPerInch}
	face, _ := opentype.NewFace(typeface(), &options) // never fails
	return face
}

// text writes in the middle of box.
func (r ramp) text(img *image.Paletted, box image.Rectangle, face font.Face, s string) {
	mask := image.NewAlpha(box)
	d := font.Drawer{Dst: mask, Src: image.Opaque, Face: face}
	d.Dot.X = (fixed.I(box.Min.X+box.Max.X) - d.MeasureString(s)) / 2
	d.Dot.Y = fixed.I((box.Min.Y + box.Max.Y + face.Metrics().CapHeight.Round()) / 2)
	d.DrawString(s)
	for i, alpha := range mask.Pix {
		if alpha > 0 {
			x := box.Min.X + i%mask.Stride
			y := box.Min.Y + i/mask.Stride
			r.set(img, x, y, float64(alpha)/opaque)
		}
	}
}

// newGround returns a picture with nothing on it yet.
func newGround(width, height int) *image.Paletted {
	img := image.NewPaletted(image.Rect(0, 0, width, height), palette())
	for i := range img.Pix {
		img.Pix[i] = groundIndex
	}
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
