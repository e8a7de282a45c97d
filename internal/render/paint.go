package render

import (
	"image"
	"image/color"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Everything is painted straight in palette indices. A ramp is a run of the
// palette that blends one colour into another, which is all a smooth edge needs.
type ramp uint8

const (
	shades      = 8
	transparent = 0
)

// The ramps. Each disk colour has two: its edge, and its number on it.
const (
	woodRamp ramp = 1 + shades*iota
	textRamp
	goalRamp
	goalInkRamp
	firstDiskRamp
)

// The picture brings its own ground, so that it reads the same on dark and light themes.
var (
	ground = rgb(0x1b2132)
	ink    = rgb(0x151a28)
	hues   = []uint32{0xffd166, 0xff9f5a, 0xff7b84, 0xf58fd0, 0xb79cff, 0x7fa8ff, 0x5fcdf5, 0x4fdcc0, 0x86df7c, 0xcbe566}
)

func rgb(c uint32) color.RGBA { return color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 255} }

var palette = sync.OnceValue(func() color.Palette {
	p := color.Palette{color.RGBA{}}
	blend := func(from, to color.RGBA) {
		for i := range shades {
			mix := func(a, b uint8) uint8 { return uint8((int(a)*(shades-1-i) + int(b)*i) / (shades - 1)) }
			p = append(p, color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 255})
		}
	}
	blend(ground, rgb(0x505c7d))
	blend(ground, rgb(0xc3cbe0))
	blend(ground, rgb(0xf4f6fc))
	blend(rgb(0xf4f6fc), ink)
	for _, hue := range hues {
		blend(ground, rgb(hue))
		blend(rgb(hue), ink)
	}
	return p
})

func diskRamps(disk int) (edge, number ramp) {
	edge = firstDiskRamp + ramp((disk-1)%len(hues)*2*shades)
	return edge, edge + shades
}

// set paints a pixel that is covered by a share from 0 to 1.
func (r ramp) set(img *image.Paletted, x, y int, share float64) {
	if shade := math.Round(min(share, 1) * (shades - 1)); shade > 0 {
		img.SetColorIndex(x, y, uint8(r)+uint8(shade))
	}
}

// rounded paints a rectangle with round corners.
func (r ramp) rounded(img *image.Paletted, box image.Rectangle, radius float64) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		dy := max(0, radius-0.5-float64(min(y-box.Min.Y, box.Max.Y-1-y)))
		for x := box.Min.X; x < box.Max.X; x++ {
			dx := max(0, radius-0.5-float64(min(x-box.Min.X, box.Max.X-1-x)))
			r.set(img, x, y, radius+0.5-math.Sqrt(dx*dx+dy*dy))
		}
	}
}

var typeface = sync.OnceValue(func() *opentype.Font {
	f, err := opentype.Parse(gobold.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return f
})

func newFace(size int) font.Face {
	face, _ := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(size), DPI: 72}) // never fails
	return face
}

// text writes digits or capitals in the middle of box.
func (r ramp) text(img *image.Paletted, box image.Rectangle, face font.Face, s string) {
	mask := image.NewAlpha(box)
	d := font.Drawer{Dst: mask, Src: image.Opaque, Face: face}
	d.Dot.X = (fixed.I(box.Min.X+box.Max.X) - d.MeasureString(s)) / 2
	d.Dot.Y = fixed.I((box.Min.Y + box.Max.Y + face.Metrics().CapHeight.Round()) / 2)
	d.DrawString(s)
	for i, alpha := range mask.Pix {
		if alpha > 0 {
			r.set(img, box.Min.X+i%mask.Stride, box.Min.Y+i/mask.Stride, float64(alpha)/255)
		}
	}
}

// blit copies the opaque pixels of src, moved by offset, onto dst.
func blit(dst, src *image.Paletted, offset image.Point) {
	box := src.Rect.Add(offset).Intersect(dst.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		to := dst.Pix[dst.PixOffset(box.Min.X, y):][:box.Dx()]
		for i, c := range src.Pix[src.PixOffset(box.Min.X-offset.X, y-offset.Y):][:len(to)] {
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
		copy(part.Pix[part.PixOffset(box.Min.X, y):][:box.Dx()], img.Pix[img.PixOffset(box.Min.X, y):])
	}
	return part
}
