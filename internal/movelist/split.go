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
