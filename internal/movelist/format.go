package movelist

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// MaxFormat is the most characters in a [Format].
const MaxFormat = 200

// A Format is the text of a move with holes for its values, such as "Move {disk} from {from} to {to}".
// Every match within a line is a move, and nothing else is. Case does not matter, and a space stands for any spaces.
type Format struct {
	holes []string
	texts []string // before each hole, and after the last
}

// The holes.
const (
	DiskHole = "{disk}"
	FromHole = "{from}"
	ToHole   = "{to}"
	AnyHole  = "{_}"
)

// A FormatFlaw is what is wrong with a format.
type FormatFlaw uint8

// The flaws.
const (
	UnknownHole FormatFlaw = iota
	RepeatedHole
	UnclosedHole
	NoTarget
	NoSource // it has neither the source nor the disk
	SeveralLines
)

// A FormatError says what is wrong with a format.
type FormatError struct {
	Flaw FormatFlaw
	Hole string // that it is about, if any; it has only letters, digits, underscores and braces
}

func (e *FormatError) Error() string { return fmt.Sprintf("format: flaw %d %s", e.Flaw, e.Hole) }

// Other braces, as JSON has them, are text.
var holePattern = regexp.MustCompile(`\{ *[\pL\d_]* *\}`)

// ParseFormat reads a format. Its error is a [*FormatError].
func ParseFormat(pattern string) (*Format, error) {
	pattern = strings.TrimSpace(norm.NFKC.String(pattern))
	if strings.ContainsAny(pattern, "\r\n") {
		return nil, &FormatError{Flaw: SeveralLines}
	}
	f := &Format{texts: holePattern.Split(pattern, -1)}
	for _, hole := range holePattern.FindAllString(pattern, -1) {
		hole = strings.ToLower(strings.ReplaceAll(hole, " ", ""))
		switch {
		case !slices.Contains([]string{DiskHole, FromHole, ToHole, AnyHole}, hole):
			return nil, &FormatError{Flaw: UnknownHole, Hole: hole}
		case hole != AnyHole && slices.Contains(f.holes, hole):
			return nil, &FormatError{Flaw: RepeatedHole, Hole: hole}
		}
		f.holes = append(f.holes, hole)
	}
	for _, hole := range []string{DiskHole, FromHole, ToHole} {
		hasOneBrace := strings.Contains(pattern, hole[:len(hole)-1]) || strings.Contains(pattern, hole[1:])
		if hasOneBrace && !slices.Contains(f.holes, hole) {
			return nil, &FormatError{Flaw: UnclosedHole, Hole: hole}
		}
	}
	switch {
	case !slices.Contains(f.holes, ToHole):
		return nil, &FormatError{Flaw: NoTarget}
	case !slices.Contains(f.holes, FromHole) && !slices.Contains(f.holes, DiskHole):
		return nil, &FormatError{Flaw: NoSource}
	default:
		return f, nil
	}
}

// expression returns the regular expression of a format, with a group for each hole.
func (f *Format) expression(names Names) *regexp.Regexp {
	const (
		character = `[\pL\d]`
		value     = `-\d+|\d+\.\d+|[\p{Latin}\pM\d_]+|[\pL\pM\d]+` // the C of "C로" ends where its script does
	)
	peg := value
	for _, name := range names {
		if strings.ContainsFunc(name, func(r rune) bool { return !isLetterOrDigit(r) }) {
			peg = regexp.QuoteMeta(name) + "|" + peg
		}
	}
	literal := func(text string) string { return spaces.ReplaceAllLiteralString(regexp.QuoteMeta(text), `\s+`) }
	source := "(?i)" + literal(f.texts[0])
	for i, hole := range f.holes {
		group := map[string]string{DiskHole: value, FromHole: peg, ToHole: peg, AnyHole: value + `|\S+?`}[hole]
		if (hole == FromHole || hole == ToHole) && (f.touchesTheNext(i-1) || f.touchesTheNext(i)) {
			group = character
		}
		source += "(" + group + ")" + literal(f.texts[i+1])
	}
	return regexp.MustCompile(source)
}

var spaces = regexp.MustCompile(`\s+`)

func (f *Format) touchesTheNext(hole int) bool {
	return hole >= 0 && hole < len(f.holes)-1 && f.texts[hole+1] == ""
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// read is [Read] with no guess about what a line is.
func (f *Format) read(r io.Reader, hints Hints, reader *line.Reader, words *token.Words) (*List, error) {
	m := matcher{holes: f.holes, expression: f.expression(hints.Names), reader: reader, words: words}
	l := &loader{parse: m.parse, words: words}
	words.KeepsNumbers = words.KeepsNumbers || slices.ContainsFunc(f.texts, longNumber.MatchString) || slices.Contains(f.texts[1:len(f.holes)], "")
	if err := l.load(r, l.add); err != nil {
		return nil, err
	}
	t := text{whole: l.whole(), words: words}
	body := t.whole.trimmed()
	unmatched := t.whole.trimmedTo(func(e *entry) bool { return e.class != blank && (!e.hasMoves() || !e.IsPlain) })
	switch {
	case hints.Strict && unmatched.begin < unmatched.end:
		return nil, t.errorOf(&flaw{problem: NoMatch, place: unmatched.begin})
	case body.begin == body.end:
		return nil, t.errorOf(&flaw{problem: NoMatch})
	}
	b := newChosen(block{stretch: body, length: body.countMoves(), passage: passage{stretch: t.whole}})
	list := &List{Account: Account{Len: b.length, Lines: t.numbering.lines(body), WrongCount: b.wrongCount()}}
	t.addReadings(list, b, []assignment{asKeyed}, hints)
	return list, nil
}

// A matcher finds a format's moves in lines.
type matcher struct {
	holes      []string
	expression *regexp.Regexp
	reader     *line.Reader
	words      *token.Words
}

func (m matcher) parse(text string) []*entry {
	e, text := newEntry(text)
	e.Tokens = m.words.Scan(text[:min(len(text), MaxFormat)]) // enough to tell the loader that the line says something
	rest := norm.NFKC.String(text)
	e.IsPlain = true
	for {
		at := m.expression.FindStringSubmatchIndex(rest)
		if at == nil {
			break
		}
		e.Kind = line.Moves
		e.Moves = append(e.Moves, m.move(rest, at))
		e.IsPlain = e.IsPlain && !strings.ContainsFunc(rest[:at[0]], isLetterOrDigit)
		rest = rest[at[1]:]
	}
	e.IsPlain = e.IsPlain && !strings.ContainsFunc(rest, isLetterOrDigit)
	return []*entry{e}
}

func (m matcher) move(text string, at []int) *line.Move {
	move := line.Move{Notation: line.Keyed}
	into := map[string]*token.Token{DiskHole: &move.Disk, FromHole: &move.Cells[line.First], ToHole: &move.Cells[line.Second]}
	for i, hole := range m.holes {
		if hole != AnyHole {
			*into[hole] = m.words.ScanValue(text[at[2*i+2]:at[2*i+3]])
		}
	}
	return m.reader.Shared(move)
}
