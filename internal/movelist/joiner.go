package movelist

import "bytes"

// A joiner joins one move that is spread over several lines, as indented JSON has it:
// a line that ends in an opening bracket, a few lines with no bracket, and a line that closes it.
type joiner struct {
	add  func(raw []byte)
	held [][]byte
}

// joinedAway stands in for each line that was joined to the one before, so that line numbers stay right.
const joinedAway = "\x01"

func (f *joiner) take(raw []byte) {
	const mostHeld = 8
	if len(f.held) == 0 && !endsInOpening(raw) {
		f.add(raw)
		return
	}
	trimmed := bytes.TrimSpace(raw)
	closes := len(trimmed) > 0 && bytes.IndexByte([]byte("]})"), trimmed[0]) >= 0
	switch {
	case closes && len(f.held) > 1:
		f.add(append(bytes.Join(f.held, []byte(" ")), trimmed...))
		for range f.held {
			f.add([]byte(joinedAway))
		}
		f.held = nil
	case endsInOpening(raw):
		f.flush()
		f.held = [][]byte{bytes.Clone(raw)}
	case isOneField(trimmed) && len(f.held) < mostHeld:
		f.held = append(f.held, bytes.Clone(raw))
	default:
		f.flush()
		f.add(raw)
	}
}

func (f *joiner) flush() {
	for _, raw := range f.held {
		f.add(raw)
	}
	f.held = nil
}

func endsInOpening(raw []byte) bool {
	return bytes.HasSuffix(raw, []byte("[")) || bytes.HasSuffix(raw, []byte("{")) || bytes.HasSuffix(raw, []byte("("))
}

// isOneField reports whether a line is one value, perhaps after a key.
func isOneField(trimmed []byte) bool {
	value := trimmed[bytes.IndexByte(trimmed, ':')+1:]
	value = bytes.TrimSpace(bytes.TrimSuffix(value, []byte(",")))
	return len(value) > 0 && !bytes.ContainsAny(value, "[]{}(),>") && len(bytes.Fields(value)) <= 2
}
