package movelist

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// An entry is one distinct line of a text, or the part of one that a tag sets off.
type entry struct {
	line.Line
	class       class
	answer      string // the line that it begins, if that has brackets, and several moves or an escaped line end
	isUndecoded bool   // it is not UTF-8
	isUnfilled  bool   // it has a placeholder such as {n} or %d
	count       *int   // the number, if there is nothing else
}

func (e *entry) hasMoves() bool { return e.Kind == line.Moves }

func (e *entry) namesPegs() bool {
	return e.Kind == line.Talk || e.Kind == line.Suspect || e.hasMoves()
}

func (e *entry) isJSONAnswer() bool { return e.answer != "" && json.Valid([]byte(e.answer)) }

func (e *entry) hasWords() bool { return e.Kind != line.Position && len(e.Tokens) > 0 }

// firstTokens returns enough of a line to tell its wording. One line may hold a whole list.
func (e *entry) firstTokens() token.List {
	const most = 1200
	return e.Tokens[:min(len(e.Tokens), most)]
}

// A class is what a line's characters show it to be, apart from its tokens.
type class uint8

const (
	ordinary class = iota
	blank
	joined // see [joiner]
	fence
	answerBegins
	thoughtBegins
	tagEnds
	definition // of a function, or another line that only a program has
	statement  // a line that is probably a program's
	codeLike   // a line that goes on a program, and may be anything elsewhere
	planning   // PDDL
	drawn      // part of a picture of disks
	crash      // what a runtime prints when the stack runs out
	segfault   // which may be that, or any bad pointer
	complaint  // any other error message of a compiler or a runtime
)

// isSpace reports whether a line says nothing of its own.
func (e *entry) isSpace() bool { return e.class >= blank && e.class <= tagEnds }

type patterns struct{ tag, definition, statement, codeLike, planning, drawn, crash, segfault, placeholder *regexp.Regexp }

// Compiling takes a moment, which a program that reads no list should not spend.
var compiled = sync.OnceValue(func() patterns {
	const printing = `(print|printf|println|puts|log|[Ww]rite|[Ww]riteLine|writeln|Print\w*|format)!?\s*\(`
	return patterns{
		tag: regexp.MustCompile("(?i)</?(answer|final_?answer|final|solution|output|think|thinking|reasoning)>|```+[\\w+#-]*$|```+"),
		definition: regexp.MustCompile(`^\s*(#\s*include\s*[<"]|package \w+;?$|import [\w.*]+;?$|from \w+ import |\(def(un|ine|n) |` +
			`(def|func|fn|fun|function|sub|procedure|void|static|public|private|int)\b[\w\s<>\[\]*]*\w\s*\(|class \w+\s*[:{(]|` +
			`(const|let|var) \w+ = (\(.*\)|\w+) =>|let rec |\w+ :: .*->|\w+\(.*\)\s*:-)`),
		statement: regexp.MustCompile(`^\s*([\w:]+\.)*` + printing + `|\b` + printing + `\s*\$?f?["'` + "`" + `]|\bcout\s*<<|` +
			`^\s*(return\b.*\(.*|(if|for|while)\b.*[(<=].*[:{)])\s*$|\w\s*\(\s*[a-zA-Z]\w*\s*-\s*1\s*,|^("""|'''|/\*|\*+/|=begin|=end)|("""|''')$|^(pass|raise \w+.*)$`),
		codeLike: regexp.MustCompile(`^\s*([{}]|#|//|return\b|else\b|end\b|[\w.]+\(.*\);?\s*$|[\w ]+=.*\(|.*;\s*$)`),
		planning: regexp.MustCompile(`(?i)\(define\s*\((domain|problem)|\(:action|` +
			`\(\s*move\S*\s+d\w*\d\s+(d\w*\d\s+\S+|\S+\s+d\w*\d)\s*\)`),
		drawn:       regexp.MustCompile(`^[\s|]*([=#*█▇■▄oO_+-]{1,40}\|?\d?[=#*█▇■▄oO_+-]{0,40}\s+|\|\s+){2,}[|=#*█▇■▄oO_+-]*\s*$`),
		placeholder: regexp.MustCompile(`%\d*[di]\b|^[^%]*%s[^%]*$|\{(|[d-wN]|[a-zA-Z_][\w.]+|n ?- ?1)(:\d*d)?\}|\$(n|[a-z_]{3,})\b|\\\(\w+\)`),
		crash: regexp.MustCompile(`^[E\s]*RecursionError: |RuntimeError: maximum recursion|java\.lang\.StackOverflowError|` +
			`Error: (Maximum call stack size exceeded|too much recursion)|fatal error: stack overflow|Sanitizer: stack-overflow|` +
			`\(SystemStackError\)|has overflowed its stack|StackOverflowException|^Stack overflow\.|(?i:0xC\d+FD)`),
		segfault: regexp.MustCompile(`(^|[:?>\d]\s*)[Ss]egmentation [Ff]ault(\s*\(core dumped\)|: \d+|\s+\S*/\S+|\s*$)|\bSIGSEGV\b`),
	}
})

// cutAtTags returns the pieces of a line. Each tag or fence is one of its own.
func cutAtTags(text string) []string {
	if !strings.ContainsAny(text, "<`") {
		return []string{text}
	}
	const mostTags = 10_000
	var pieces []string
	begin := 0
	for _, tag := range compiled().tag.FindAllStringIndex(text, mostTags) {
		pieces = append(pieces, text[begin:tag[0]], text[tag[0]:tag[1]])
		begin = tag[1]
	}
	return slices.DeleteFunc(append(pieces, text[begin:]), func(piece string) bool { return strings.TrimSpace(piece) == "" })
}

// parse returns the entries of a line.
func parse(text string, reader *line.Reader) []*entry {
	var entries []*entry
	moves := 0
	for _, piece := range cutAtTags(text) {
		e, piece := newEntry(piece)
		if !e.isSpace() {
			e.Line = reader.ReadText(piece)
		}
		if beginsAsAMove := e.hasMoves() && e.Doubt == line.NoDoubt && e.Opening().Count(token.Open) == 0; beginsAsAMove && e.class == statement {
			e.class = codeLike
		}
		if e.isCode() && e.namesPegs() {
			e.Line = e.WithoutMoves(line.Suspect)
		}
		e.isUnfilled = len(e.Stacks) == 0 && hasPlaceholder(piece)
		entries = append(entries, e)
		moves += len(e.Moves)
	}
	hasSeveral := moves > 1 || strings.Contains(text, `\n`)
	if hasSeveral && strings.ContainsAny(text, "{[") {
		entries[0].answer = strings.TrimRight(text, ", ")
	}
	return entries
}

func hasPlaceholder(text string) bool {
	objects := strings.Count(text, `{"`) + strings.Count(text, `{'`) // whose braces need not be searched
	hasASign := strings.ContainsAny(text, `%$\`) || strings.Count(text, "{") > objects
	return hasASign && !strings.Contains(text, `\text`) && compiled().placeholder.MatchString(text)
}

var notASCII = regexp.MustCompile(`[^\x00-\x7f]+`)

// newEntry returns an entry that has not been read yet, and its text. In a line that is not UTF-8,
// each run of bytes beyond ASCII becomes one unknown word, so that the pegs and disks can still be read.
func newEntry(text string) (*entry, string) {
	isUTF8 := utf8.ValidString(text)
	e := &entry{class: classOf(text), isUndecoded: !isUTF8 || strings.Contains(text, "\x00")}
	if !isUTF8 {
		text = notASCII.ReplaceAllLiteralString(text, string(utf8.RuneError))
	}
	if count, err := strconv.ParseUint(strings.TrimSpace(text), 10, 31); err == nil {
		e.count = new(int(count))
	}
	return e, text
}

func (e *entry) isCode() bool {
	return e.class == definition || e.class == statement || e.class == planning
}

func classOf(raw string) class {
	const longestLookedAt = 300
	text := strings.TrimSpace(raw)
	text = text[:min(len(text), longestLookedAt)]
	trimmed := strings.ToLower(text)
	mayBeAStatement := strings.ContainsAny(text, `(<=*"'`) || text == "pass" || strings.HasPrefix(text, "raise")
	p := compiled()
	switch {
	case trimmed == "":
		return blank
	case text == joinedAway:
		return joined
	case strings.HasPrefix(trimmed, "```"):
		return fence
	case trimmed[0] == '<' && p.tag.FindString(trimmed) == trimmed:
		return classOfTag(trimmed)
	case mayTellOfACrash(trimmed) && p.crash.MatchString(text):
		return crash
	case strings.Contains(trimmed, "seg") && p.segfault.MatchString(text):
		return segfault
	case isErrorMessage(raw[:min(len(raw), longestLookedAt)]):
		return complaint
	case !strings.ContainsAny(text, `(<:;|={}/#*█▇■▄"'`) && !strings.Contains(text, "import") && text != "pass":
		return ordinary // most lines, quickly
	case strings.Contains(text, "(") && p.planning.MatchString(text):
		return planning
	case p.definition.MatchString(text):
		return definition
	case mayBeAStatement && p.statement.MatchString(text):
		return statement
	case p.drawn.MatchString(text):
		return drawn
	case p.codeLike.MatchString(text):
		return codeLike
	default:
		return ordinary
	}
}

func mayTellOfACrash(lower string) bool {
	return strings.Contains(lower, "error") || strings.Contains(lower, "overflow") || strings.Contains(lower, "0xc")
}

func classOfTag(tag string) class {
	switch {
	case strings.HasPrefix(tag, "</"):
		return tagEnds
	case strings.Contains(tag, "think"), strings.Contains(tag, "reasoning"):
		return thoughtBegins
	default:
		return answerBegins
	}
}
