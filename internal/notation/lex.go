package notation

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxDepth = 32

// A lexer turns the text of a line into tokens. Punctuation that says nothing
// about moves, Markdown's included, is dropped.
type lexer struct {
	tokens  []token
	depth   int  // of open brackets
	angles  int  // of those, how many are "<"
	letters byte // how many letters may be run together as pegs, as in "acab"
	folded  []byte
}

func (x *lexer) add(k kind, value int) { x.tokens = append(x.tokens, token{kind: k, value: value}) }

func (x *lexer) lex(text []byte) {
	for i := 0; i < len(text) && x.depth <= maxDepth; {
		r, size := utf8.DecodeRune(text[i:])
		rest := text[i+size:]
		switch {
		case r == ' ':
		case r == '\x1b': // a terminal's colour code
			size += bytes.IndexByte(rest[:min(len(rest), 24)], 'm') + 1
		case isDigit(text[i]):
			size = x.number(text[i:])
		case unicode.IsLetter(r):
			size = wordEnd(text[i:])
			x.word(text[i:i+size], i+size < len(text) && isDigit(text[i+size]))
		case r == '<' && len(rest) > 0 && (rest[0] == '-' || rest[0] == '='), strings.ContainsRune("←⟵⇐⬅", r):
			x.add(back, 0)
		case r == '<' || r == '(' || r == '[' || r == '{':
			x.add(open, int(r))
			if x.depth++; r == '<' {
				x.angles++
			}
		case r == '>' && x.angles > 0 && (i == 0 || text[i-1] != '-'):
			x.angles--
			fallthrough
		case r == ')' || r == ']' || r == '}':
			x.add(shut, int(r))
			x.depth = max(0, x.depth-1)
		case r == '>' || isArrow(r):
			x.add(to, 0)
		case r == ':' || r == '=' && (len(rest) == 0 || rest[0] != '>' && rest[0] != '='):
			x.add(colon, 0)
		case r == ';':
			x.add(divide, 0)
		case r == '^' || r == '%':
			x.add(unknown, 0)
		}
		i += size
	}
}

func (x *lexer) number(text []byte) (size int) {
	n := 0
	for ; size < len(text) && isDigit(text[size]); size++ {
		n = min(n*10+int(text[size]-'0'), 1e8)
	}
	rest := text[size:]
	switch {
	case len(rest) > 1 && rest[0] == '.' && isDigit(rest[1]): // a version or a time
		x.add(unknown, 0)
		return len(text) - len(bytes.TrimLeft(rest, ".0123456789"))
	case len(rest) > 0 && (rest[0] == '.' || rest[0] == ')' && x.depth == 0):
		x.add(number, n)
		x.add(dot, 0)
		return size + 1
	}
	x.add(number, n)
	return size
}

func (x *lexer) word(word []byte, beforeDigit bool) {
	w := x.folded[:0]
	for _, c := range word {
		if isUpper(c) {
			c += 'a' - 'A'
		}
		w = append(w, c)
	}
	x.folded = w
	if len(w) == 1 {
		x.letter(word[0], beforeDigit)
		return
	}
	if t, ok := vocabulary[string(w)]; ok {
		if t.kind != filler {
			x.tokens = append(x.tokens, t)
		}
		return
	}
	pegLetters := 0
	for _, c := range w {
		if c-'a' < x.letters {
			pegLetters++
		}
	}
	last := len(w) - 1
	switch verb := vocabulary[string(w[1:])].kind; {
	case pegLetters == len(w) && len(w)%2 == 0:
		for i := 0; i < len(w); i += 2 {
			x.add(letter, int(w[i]-'a'))
			if n := len(x.tokens); n < 2 || x.tokens[n-2].kind != to {
				x.add(to, short)
			}
			x.add(letter, int(w[i+1]-'a'))
		}
	case pegLetters == len(w) || len(w) == 2 && w[0] < utf8.RuneSelf:
		x.add(stray, pegLetters)
	case verb == move || verb == step || verb == disk && isUpper(word[0]): // a lost newline: "to CMove"
		x.letter(word[0], false)
		x.add(verb, 0)
	case isUpper(word[last]) && !isUpper(word[last-1]) && vocabulary[string(w[:last])].kind == peg: // "pegA"
		x.add(peg, 0)
		x.letter(word[last], false)
	default:
		for _, particle := range particles {
			if stem, ok := bytes.CutSuffix(word, []byte(particle)); ok && utf8.RuneCount(stem) < 5 {
				x.word(stem, false)
				x.word([]byte(particle), false)
				return
			}
		}
		x.add(unknown, 0)
	}
}

func (x *lexer) letter(c byte, beforeDigit bool) {
	afterTo := len(x.tokens) > 0 && x.tokens[len(x.tokens)-1].kind == to
	switch small := c | 0x20; {
	case beforeDigit && small == 'd' && !afterTo:
		x.add(disk, 0)
	case beforeDigit && (small == 'p' || small == 't'):
		x.add(peg, 0)
	default:
		x.tokens = append(x.tokens, token{kind: letter, lower: c == small, value: int(small - 'a')})
	}
}

// wordEnd returns the length of the word that text begins with. A word also
// ends where the script changes, as in "A에서".
func wordEnd(text []byte) int {
	first, end := utf8.DecodeRune(text)
	for end < len(text) {
		if small := text[end] | 0x20; small >= 'a' && small <= 'z' && first < 0x250 {
			end++
			continue
		}
		r, size := utf8.DecodeRune(text[end:])
		contraction := (r == '\'' || r == '’') && end+size < len(text) && text[end+size] >= 'a' && text[end+size] <= 'z'
		if !contraction && (!unicode.IsLetter(r) || (r < 0x250) != (first < 0x250)) {
			break
		}
		end += size
	}
	return end
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }
func isUpper(c byte) bool { return c >= 'A' && c <= 'Z' }

func isArrow(r rune) bool {
	return r >= '→' && r <= '⇿' || r >= '➔' && r <= '➾' || r >= '⟶' && r <= '⟿' || r >= '⬀' && r <= '⬍' || strings.ContainsRune("▶►»⮕⭢", r)
}
