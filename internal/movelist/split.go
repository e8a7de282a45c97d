package movelist

import "bytes"

// A splitter cuts lines that end in LF, CRLF or CR.
type splitter struct {
	searched int // bytes of a long line, which are not searched again each time that more of it arrives
}

func (s *splitter) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := s.searched + lineEnd(data[s.searched:])
	rest := data[end:]
	isCut := len(rest) == 0 || string(rest) == "\r"
	if isCut && (!atEOF || len(data) == 0) {
		s.searched = end
		return 0, nil, nil
	}
	s.searched = 0
	if bytes.HasPrefix(rest, []byte("\r\n")) {
		return end + 2, data[:end], nil
	}
	return min(end+1, len(data)), data[:end], nil
}

// lineEnd returns the index of the first LF or CR, or the length.
func lineEnd(data []byte) int {
	for _, ending := range []byte("\n\r") {
		if i := bytes.IndexByte(data, ending); i >= 0 {
			data = data[:i]
		}
	}
	return len(data)
}

// appendMasked copies a line with 999 in place of each long number, date and clock time, since no peg or disk is one.
// A number that stands alone may be the count of moves, and is kept.
func appendMasked(masked, raw []byte) []byte {
	copied := 0
	for i := 0; i < len(raw); i++ {
		if !isDigit(raw[i]) {
			continue
		}
		end := i + 1
		for end < len(raw) && isDigit(raw[end]) {
			end++
		}
		if end-i == 2 || end-i == 4 {
			end = max(end, i+timeStampLength(raw[i:]))
		}
		if end-i > 2 && end-i < len(raw) {
			masked = append(masked, raw[copied:i]...)
			masked = append(masked, "999"...)
			copied = end
		}
		i = end
	}
	return append(masked, raw[copied:]...)
}

// timeStampLength returns the length of the date or time that a text begins with, or 0.
func timeStampLength(text []byte) int {
	for _, shape := range []string{"00:00:00", "0000-00-00", "0000/00/00"} {
		if hasShape(text, shape) {
			return len(shape)
		}
	}
	return 0
}

func hasShape(text []byte, shape string) bool {
	if len(text) < len(shape) {
		return false
	}
	for i := range len(shape) {
		isWantedDigit := shape[i] == '0' && isDigit(text[i])
		if text[i] != shape[i] && !isWantedDigit {
			return false
		}
	}
	return true
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }
