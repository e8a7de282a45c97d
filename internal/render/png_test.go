package render

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"testing"
)

func TestAPNGDecodesToTheColoursThatWerePainted(t *testing.T) {
	colours := palette()
	img := newGround(len(colours), 2)
	for x := range colours {
		img.SetColorIndex(x, 1, uint8(x))
	}
	decoded, err := png.Decode(bytes.NewReader(encode(img)))
	if err != nil {
		t.Fatal(err)
	}
	for x := 1; x < len(colours); x++ { // the first is a GIF's transparent one
		if got, want := color.RGBAModel.Convert(decoded.At(x, 1)), color.RGBAModel.Convert(colours[x]); got != want {
			t.Errorf("colour %d is %v, want %v", x, got, want)
		}
	}
}

func TestEachLetterLooksDifferent(t *testing.T) {
	seen := [][]uint8{newGround(40, 40).Pix}
	for _, text := range []string{"A", "B", "1", "10"} {
		img := newGround(40, 40)
		textRamp.text(img, image.Rect(0, 0, 40, 40), 24, text)
		if slices.ContainsFunc(seen, func(pixels []uint8) bool { return bytes.Equal(pixels, img.Pix) }) {
			t.Errorf("%q looks like an empty picture or an earlier text", text)
		}
		seen = append(seen, img.Pix)
	}
}
