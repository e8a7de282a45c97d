package token

import (
	"cmp"
	"html"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// decoration matches colours, HTML, a format's placeholders, LaTeX's commands and escaped line ends.
var decoration = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\x1b\[[0-9;]*[A-Za-z]|</?(br|p|li|ol|ul|div|span|b|i|td|tr|pre|code) ?/?>|%[cds]\b|` +
		`\\(text|mathrm|textbf|mathbf|quad|boxed|left|right)\b|\\[()]|\\[\[\]](\s|$)|(\\r)?\\n|\\t\b`)
})

// Scan returns the tokens of a line.
func (w *Words) Scan(text string) List {
	if w.values == nil {
		w.values = map[string]Value{}
		w.splits = map[string]List{}
	}
	if strings.ContainsAny(text, "\x1b<%\\") {
		text = decoration().ReplaceAllLiteralString(text, " ")
	}
	text = strings.ReplaceAll(text, "ー>", "->") // as a Japanese keyboard types it
	text = norm.NFKC.String(html.UnescapeString(text))

	// Room for every token spares a long line the copies that a growing list leaves behind.
	const longLine = 1 << 16
	s := scanner{rest: text, words: w}
	if len(text) > longLine {
		s.tokens = make(List, 0, len(text)-strings.Count(text, " "))
	}
	for s.rest != "" {
		s.next()
	}
	w.labelValues(s.tokens)
	return s.tokens
}

type scanner struct {
	rest      string
	words     *Words
	tokens    List
	openAngle bool // a < has begun a tuple, so the next > is no arrow
}

const shafts = "-=~—–−─_"

func (s *scanner) next() {
	r, size := utf8.DecodeRuneInString(s.rest)
	switch {
	case s.givenName():
	case s.isBeforeMinus():
		s.rest = strings.TrimLeft(s.rest, " -")
		s.takeWhile(unicode.IsDigit)
		s.add(Number, Large)
	case r == ' ':
		s.rest = s.rest[size:]
	case unicode.IsDigit(r):
		s.number()
	case !unicode.IsLetter(r) && s.arrow():
	case isUnspaced(r):
		s.unspacedWord()
	case unicode.IsLetter(r):
		s.word()
	default:
		s.rest = s.rest[size:]
		s.sign(r)
	}
}

// isBeforeMinus tells the negative numbers of "2 -1" and "[-1]", which are no peg or disk, from the dashes of "2 - 1" and "2-1".
func (s *scanner) isBeforeMinus() bool {
	afterSpace, hasSpace := strings.CutPrefix(s.rest, " ")
	digits, hasMinus := strings.CutPrefix(afterSpace, "-")
	if !hasMinus || !beginsWith(digits, unicode.IsDigit) {
		return false
	}
	last := s.last()
	isAfterSpace := hasSpace && last.Kind != Capital || last.Kind == Word && beginsWith(s.words.Spelling(last.Value), isUnspaced)
	return isAfterSpace || last.Is(None, Open, Comma, Colon, Arrow) || last.Means(From, To)
}

// givenName takes the longest of the pegs' names that comes next. A lone letter or a small number stays what it is.
func (s *scanner) givenName() bool {
	goesOn := func(r rune) bool { return isInWord(r) || unicode.IsDigit(r) }
	found := ""
	for _, name := range s.words.Names {
		isOrdinary := len(name) == 1 || len(name) == 2 && strings.Trim(name, "0123456789") == ""
		isNext := len(name) <= len(s.rest) && strings.EqualFold(name, s.rest[:len(name)]) && !beginsWith(s.rest[len(name):], goesOn)
		if isNext && !isOrdinary && len(name) > len(found) {
			found = name
		}
	}
	if found != "" {
		s.tokens = append(s.tokens, Token{Kind: Word, Sense: Given, Value: s.words.valueOf(s.take(len(found)))})
	}
	return found != ""
}

func (s *scanner) add(kind Kind, value Value) {
	s.tokens = append(s.tokens, Token{Kind: kind, Value: value})
}

func (s *scanner) last() Token { return s.tokens.At(len(s.tokens) - 1) }

func (s *scanner) take(size int) string {
	taken := s.rest[:size]
	s.rest = s.rest[size:]
	return taken
}

func (s *scanner) takeWhile(fits func(rune) bool) string {
	return s.take(len(s.rest) - len(strings.TrimLeftFunc(s.rest, fits)))
}

func beginsWith(text string, fits func(rune) bool) bool {
	r, size := utf8.DecodeRuneInString(text)
	return size > 0 && fits(r)
}

func (s *scanner) number() {
	value := valueOfDigits(s.takeWhile(unicode.IsDigit))

	// At the start of a line, "1.0 -> 2" is a step and a peg. Elsewhere 2.0 is 2, and 2.5 is no peg or disk.
	fraction, hasPoint := strings.CutPrefix(s.rest, ".")
	isStepAndPeg := len(s.tokens) == 0 && !strings.Contains(fraction, ".0")
	if hasPoint && beginsWith(fraction, unicode.IsDigit) && !isStepAndPeg {
		s.rest = fraction
		if valueOfDigits(s.takeWhile(unicode.IsDigit)) != 0 {
			value = Large
		}
	}
	number := Token{Kind: Number, Value: value}
	if s.words.HasColours && s.isAtColour() {
		number.Sense = map[string]Sense{"r": RedDisk, "b": BlueDisk}[strings.ToLower(s.take(1))]
	}
	s.tokens = append(s.tokens, number)
	s.suffix("", "'", "’", "-")
}

func (s *scanner) isAtColour() bool {
	isColour := func(r rune) bool { return strings.ContainsRune("rbRB", r) }
	return beginsWith(s.rest, isColour) && !beginsWith(s.rest[1:], isInWord)
}

func valueOfDigits(digits string) Value {
	var value Value
	for _, digit := range digits {
		// Each script's digits stand together, from its zero up.
		zero := digit
		for zero > digit-9 && unicode.IsDigit(zero-1) {
			zero--
		}
		value = min(10*value+Value(digit-zero), Large)
	}
	return value
}

// suffix takes an ending that one of the links joins to the value before it.
func (s *scanner) suffix(links ...string) {
	const longest = 4
	for _, link := range links {
		after, isLinked := strings.CutPrefix(s.rest, link)
		if !isLinked || !beginsWith(after, unicode.IsLower) {
			continue
		}
		rest := strings.TrimLeftFunc(after, unicode.IsLower)
		ending := after[:len(after)-len(rest)]
		mayBePegs := strings.Trim(ending, "abcd") == "" || (len(ending) == 1 && (link == "" || link == "-"))
		isWord := link == "" && senseOf(ending) != Unknown
		if mayBePegs || isWord || utf8.RuneCountInString(ending) > longest {
			return
		}
		if link == "-" {
			s.addOnce(Dash)
		}
		s.add(Suffix, 0)
		s.rest = rest
		return
	}
}

// arrow takes an arrow or a long dash that is drawn with several characters, if one comes next.
func (s *scanner) arrow() bool {
	afterHead, hasBackHead := strings.CutPrefix(s.rest, "<")
	afterShaft := strings.TrimLeft(afterHead, shafts)
	shaft := afterHead[:len(afterHead)-len(afterShaft)]
	afterTip := strings.TrimLeft(afterShaft, ">")
	switch {
	case shaft == "":
		return false
	case hasBackHead && afterTip != afterShaft: // it points both ways
		s.add(Mark, '↔')
	case hasBackHead:
		s.add(BackArrow, 0)
	case afterTip != afterShaft:
		s.add(Arrow, 0)
	case utf8.RuneCountInString(shaft) > 2:
		s.addOnce(Dash)
	default:
		return false
	}
	s.rest = afterTip
	return true
}

func (s *scanner) sign(r rune) {
	switch {
	case r == '<':
		s.openAngle = true
		s.add(Open, '<')
	case r == '>' && s.openAngle:
		s.openAngle = false
		s.add(Close, 0)
	case strings.ContainsRune("←⟵⇐⟸⬅", r):
		s.add(BackArrow, 0)
	case isArrow(r):
		s.add(Arrow, 0)
	case strings.ContainsRune("([{", r):
		s.add(Open, Value(r))
	case strings.ContainsRune(")]}", r):
		s.add(Close, 0)
	case strings.ContainsRune("-—–−", r):
		s.addOnce(Dash)
	case r == '#' && (strings.HasPrefix(s.rest, " ") || s.last() == Token{Kind: Comma, Value: ','} && s.tokens.At(len(s.tokens)-2).Kind == Close), r == '/' && strings.HasPrefix(s.rest, "/"):
		s.rest = strings.TrimPrefix(s.rest, "/")
		s.add(Comment, 0)
	case r == '\t' && s.last().Kind == Comma: // it only lines up a column
	case strings.ContainsRune(",;|/\t、│", r):
		s.add(Comma, Value(r))
	case strings.ContainsRune(":=?", r):
		s.addOnce(Colon)
	case r == '.' && strings.HasPrefix(s.rest, ".."):
		s.rest = strings.TrimLeft(s.rest, ".")
		s.add(Dots, 0)
	case strings.ContainsRune(".!。", r):
		s.add(Stop, 0)
	case !isDecoration(r):
		s.add(Mark, Value(r))
	}
}

func (s *scanner) addOnce(kind Kind) {
	if s.last().Kind != kind {
		s.add(kind, 0)
	}
}

func isArrow(r rune) bool {
	isInArrows := r >= '←' && r <= '⇿'
	isInDingbats := r >= '➔' && r <= '➾'
	return isInArrows || isInDingbats || strings.ContainsRune(">»⟶⟹⟼⮕▶►👉", r)
}

func isDecoration(r rune) bool {
	isInvisible := unicode.IsSpace(r) || unicode.In(r, unicode.C, unicode.M)
	return isInvisible || strings.ContainsRune("\"'`‘’“”「」『』【】«*_$#\\~", r)
}

// isUnspaced reports whether a character is of a script with no space round its words. One that could not be decoded may be.
func isUnspaced(r rune) bool {
	return r == utf8.RuneError || r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
}

func isInWord(r rune) bool {
	return unicode.IsLetter(r) && !isUnspaced(r) || r > unicode.MaxASCII && unicode.In(r, unicode.Mn, unicode.Mc)
}

func (s *scanner) word() {
	letters := s.takeWhile(isInWord)
	isLetter := len(letters) == 1
	// In "A->BA->C", the two letters between the arrows are two pegs.
	isBetweenArrows := s.last().Kind == Arrow && strings.HasPrefix(strings.TrimLeft(s.rest, shafts), ">")
	switch {
	case len(letters) == 2 && letters[0] < utf8.RuneSelf && isBetweenArrows:
		s.tokens = append(s.tokens, s.words.token(letters[:1]), s.words.token(letters[1:]))
	case isLetter && beginsWith(s.rest, unicode.IsDigit) && !strings.ContainsAny(letters, "abcABC"):
		s.tokens = append(s.tokens, Token{Kind: Word, Sense: prefixes[strings.ToLower(letters)], Value: s.words.valueOf(letters)})
	case senseOf(letters) == Spare && beginsWith(strings.TrimPrefix(s.rest, "_"), unicode.IsDigit): // one of several, such as "aux2"
		s.rest = strings.TrimPrefix(s.rest, "_")
		s.tokens = append(s.tokens, Token{Kind: Word, Sense: Given, Value: s.words.valueOf(letters + s.takeWhile(unicode.IsDigit))})
	case isLetter:
		s.tokens = append(s.tokens, s.words.token(letters))
		s.suffix("'", "’", "-")
	default:
		s.tokens = append(s.tokens, s.words.split(letters)...)
		s.suffix("'", "’")
	}
}

// prefixes are what the letter of a name such as D1 or P3 stands for.
var prefixes = map[string]Sense{"d": Disk, "p": Peg, "t": Peg}

// unspacedWord takes a known word of a script with no spaces, or else the characters up to the next one.
func (s *scanner) unspacedWord() {
	unknown := 0
	for beginsWith(s.rest[unknown:], isUnspaced) && knownPrefix(s.rest[unknown:]) == 0 {
		_, size := utf8.DecodeRuneInString(s.rest[unknown:])
		unknown += size
	}
	word := s.take(cmp.Or(unknown, knownPrefix(s.rest)))
	s.tokens = append(s.tokens, s.words.token(word))
}

// knownPrefix returns the length of the known word of one to three such characters that a text begins with, or 0.
func knownPrefix(text string) int {
	const bytesPerCharacter = 3
	for size := min(len(text), 3*bytesPerCharacter); size >= bytesPerCharacter; size-- {
		if text[0] >= utf8.RuneSelf && vocabulary()[text[:size]] != Unknown {
			return size
		}
	}
	return 0
}
