package render

import (
	"cmp"
	"image"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

var typeface = sync.OnceValue(func() *opentype.Font {
	f, _ := opentype.Parse(gobold.TTF) // the font is compiled in
	return f
})

// A letter is a character at a size in pixels.
type letter struct {
	character rune
	size      int
}

// A glyph is how a letter looks. The origin of its mask is at its left, and halfway up a capital.
type glyph struct {
	mask  *image.Alpha
	width int
}

// glyphs has each letter that has been drawn, since drawing one takes longer than the rest of a board. Pictures have only a few hundred.
var glyphs = struct {
	sync.Mutex
	of map[letter]glyph
}{of: map[letter]glyph{}}

func (l letter) glyph() glyph {
	const pointsPerInch = 72 // as the resolution, this makes a point one pixel
	glyphs.Lock()
	defer glyphs.Unlock()
	if known, ok := glyphs.of[l]; ok {
		return known
	}
	face, _ := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(l.size), DPI: pointsPerInch}) // never fails
	d := font.Drawer{Src: image.Opaque, Face: face, Dot: fixed.P(0, face.Metrics().CapHeight.Round()/2)}
	bounds, width := d.BoundString(string(l.character))
	mask := image.NewAlpha(image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil(), bounds.Max.Y.Ceil()))
	d.Dst = mask
	d.DrawString(string(l.character))
	glyphs.of[l] = glyph{mask: mask, width: width.Round()}
	return glyphs.of[l]
}

func textWidth(size int, text string) (width int) {
	for _, character := range text {
		width += letter{character: character, size: size}.glyph().width
	}
	return width
}

// text writes in the middle of box.
func (r ramp) text(img *image.Paletted, box image.Rectangle, size int, text string) {
	origin := image.Pt(box.Min.X+box.Max.X-textWidth(size, text), box.Min.Y+box.Max.Y).Div(2)
	for _, character := range text {
		g := letter{character: character, size: size}.glyph()
		seen := g.mask.Rect.Add(origin).Intersect(box).Intersect(img.Rect)
		for y := seen.Min.Y; y < seen.Max.Y; y++ {
			row := pixelRow(img, seen, y)
			for i := range row {
				alpha := g.mask.AlphaAt(seen.Min.X+i-origin.X, y-origin.Y).A
				row[i] = cmp.Or(r.shade(float64(alpha)/opaque), row[i])
			}
		}
		origin.X += g.width
	}
}
