package token

import (
	"bytes"
	"regexp"
)

// Masked returns a line with 999 in place of each long number, date and clock time, since no peg or disk is one.
// A number that stands alone may be the count of moves, and is kept. The next call may overwrite the result.
func (w *Words) Masked(raw []byte) []byte {
	if w.KeepsNumbers {
		return raw
	}
	masked := w.masked[:0]
	copied := 0
	for i := 0; i < len(raw); i++ {
		if !isDigit(raw[i]) {
			continue
		}
		end := i + 1
		for end < len(raw) && isDigit(raw[end]) {
			end++
		}
		mayBeATime := end-i == 2 && end+3 < len(raw) && raw[end] == ':' && raw[end+3] == ':'
		mayBeADate := end-i == 4 && end < len(raw) && (raw[end] == '-' || raw[end] == '/')
		if mayBeATime || mayBeADate {
			end = max(end, i+len(timeStamp.Find(raw[i:])))
		}
		isPadded := raw[i] == '0' && len(bytes.TrimLeft(raw[i:end], "0")) <= 2
		if end-i > 2 && end-i < len(raw) && !isPadded {
			masked = append(masked, raw[copied:i]...)
			masked = append(masked, "999"...)
			copied = end
		}
		i = end
	}
	w.masked = append(masked, raw[copied:]...)
	return w.masked
}

var timeStamp = regexp.MustCompile(`^(\d\d:\d\d:\d\d|\d{4}-\d\d-\d\d|\d{4}/\d\d/\d\d)`)

func isDigit(c byte) bool { return c >= '0' && c <= '9' }
