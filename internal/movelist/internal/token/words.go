package token

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Words numbers the distinct words of one text. The zero value is ready to use.
type Words struct {
	Names        []string // of the pegs, if they are known; each is one token, whatever it is made of
	HasColours   bool     // the r of "1r" and the b of "1b" are part of the disk, and no peg
	KeepsNumbers bool     // long ones too, which are otherwise masked

	values    map[string]Value // by the word in lower case
	spellings []string         // as first written, by value less firstWord
	splits    map[string]List
	masked    []byte
}

// allOthers is the value of every word after there are too many to number. No list has so many.
const allOthers = math.MaxUint16

// Spelling returns a number's digits, a letter as a capital, and a word as the text first wrote it. It is empty for [Large].
func (w *Words) Spelling(v Value) string {
	switch {
	case v == Large || v == allOthers:
		return ""
	case v < Large:
		return strconv.Itoa(int(v))
	case v < firstWord:
		return string(rune('A' + v - LetterA))
	default:
		return w.spellings[v-firstWord]
	}
}

func (w *Words) valueOf(spelling string) Value {
	lower := strings.ToLower(spelling)
	if v, ok := w.values[lower]; ok {
		return v
	}
	v := firstWord + Value(len(w.spellings))
	if v == allOthers {
		return allOthers
	}
	w.values[lower] = v
	w.spellings = append(w.spellings, spelling)
	return v
}

func (w *Words) token(spelling string) Token {
	switch first := spelling[0]; {
	case len(spelling) > 1:
		return Token{Kind: Word, Sense: senseOf(spelling), Value: w.valueOf(spelling)}
	case first < 'a':
		return Token{Kind: Capital, Value: LetterA + Value(first-'A')}
	default:
		return Token{Kind: Small, Value: LetterA + Value(first-'a')}
	}
}

// ScanValue returns the one token for a value such as "3", "peg_A" or "NorthEast".
func (w *Words) ScanValue(text string) Token {
	tokens := slices.DeleteFunc(w.Scan(text), func(t Token) bool { return t.Means(Peg, Disk) })
	if len(tokens) == 1 && (tokens[0].IsText() || tokens[0].Kind == Number) {
		return tokens[0]
	}
	return Token{Kind: Word, Value: w.valueOf(text)}
}

func senseOf(spelling string) Sense { return vocabulary()[strings.ToLower(spelling)] }

// split returns the tokens of some letters that have no space between them.
func (w *Words) split(letters string) List {
	const mostRemembered = 10_000
	if tokens, ok := w.splits[letters]; ok {
		return tokens
	}
	var tokens List
	for i, part := range cutAtCase(letters) {
		for _, word := range restoreSpaces(part, i > 0) {
			tokens = append(tokens, w.token(word))
		}
	}
	if len(w.splits) < mostRemembered {
		w.splits[letters] = tokens
	}
	return tokens
}

// cutAtCase parts "fromPeg", and a "BMove" that lost its line end.
func cutAtCase(letters string) []string {
	var parts []string
	begin := 0
	var before rune
	for i, r := range letters {
		next, _ := utf8.DecodeRuneInString(letters[i+utf8.RuneLen(r):])
		touchesLower := unicode.IsLower(before) || unicode.IsLower(next)
		if i > 0 && unicode.IsUpper(r) && touchesLower {
			parts = append(parts, letters[begin:i])
			begin = i
		}
		before = r
	}
	return append(parts, letters[begin:])
}

// restoreSpaces parts a word that a print statement ran together, such as "Ato", "fromatoc" or the end of "rodAthen".
func restoreSpaces(word string, followsWord bool) []string {
	const longest = 40
	if len(word) == 1 || len(word) > longest || senseOf(word) != Unknown {
		return []string{word}
	}
	parts := knownParts(word, true)
	joinsPegs := func(part string) bool {
		isBesideCapital := strings.ContainsAny(word[:1], "ABC") && len(parts) == 2
		return slices.Contains([]Sense{From, To, Peg}, senseOf(part)) || (senseOf(part) == MaybeTo && isBesideCapital)
	}
	switch {
	case slices.ContainsFunc(parts, joinsPegs):
		return parts
	case followsWord && strings.ContainsAny(word[:1], "ABC"):
		return []string{word[:1], word[1:]}
	default:
		return []string{word}
	}
}

// knownParts returns the known words and single pegs that make up a word, or nil.
func knownParts(word string, mayBeginWithPeg bool) []string {
	for size := len(word); size > 0; size-- {
		part := word[:size]
		isPeg := size == 1 && mayBeginWithPeg && strings.ContainsAny(part, "abcABC")
		isShortForeignWord := senseOf(part) == MaybeFrom && size <= 2
		isKnown := senseOf(part) != Unknown && !isShortForeignWord
		if !isPeg && !isKnown {
			continue
		}
		if size == len(word) {
			return []string{part}
		}
		if rest := knownParts(word[size:], !isPeg); rest != nil {
			return append([]string{part}, rest...)
		}
	}
	return nil
}
