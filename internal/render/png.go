package render

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// A PNG is put together here, since image/png cannot be given another compressor, and the one that it has takes longer than all the rest of a tap.

// compressors are used again, since making one takes longer than using it.
var compressors = sync.Pool{New: func() any {
	w, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // the level is valid
	return w
}}

var paletteChunk = sync.OnceValue(func() (rgb []byte) {
	for _, colour := range palette() {
		r, g, b, _ := colour.RGBA()
		rgb = append(rgb, byte(r), byte(g), byte(b))
	}
	return rgb
})

// encode returns a picture that has no transparent pixel as a PNG file. The picture must not be used afterwards.
func encode(img *image.Paletted) []byte {
	const (
		signature        = "\x89PNG\r\n\x1a\n"
		eightBitsIndexed = "\x08\x03\x00\x00\x00"
	)
	defer spareGrounds.Put(img)
	var pixels bytes.Buffer // writing to it cannot fail
	compressor := compressors.Get().(*zlib.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(&pixels)
	noFilter := []byte{0}
	for y := range img.Rect.Dy() {
		_, _ = compressor.Write(noFilter)
		_, _ = compressor.Write(pixelRow(img, img.Rect, y))
	}
	_ = compressor.Close()

	size := binary.BigEndian.AppendUint32(nil, uint32(img.Rect.Dx()))
	size = binary.BigEndian.AppendUint32(size, uint32(img.Rect.Dy()))
	file := appendChunk([]byte(signature), "IHDR", append(size, eightBitsIndexed...))
	file = appendChunk(file, "PLTE", paletteChunk())
	file = appendChunk(file, "IDAT", pixels.Bytes())
	return appendChunk(file, "IEND", nil)
}

func appendChunk(file []byte, name string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, name...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
