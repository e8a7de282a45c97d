package learn

import (
	"embed"
	"fmt"
	"strconv"
	"strings"

	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/internal/view"
	"hanoi/solver"
)

// The programs are indented by two spaces, so that they fit a phone. A statement that goes on is indented by two more.
// The Python function has a hole for all that can vary in a [judge.Function].
//
//go:embed programs
var programs embed.FS

// programDisks is what every program is run with.
const programDisks = 3

// A listing is a program's text, perhaps with holes that are still to fill.
type listing struct{ language, text string }

// newListing takes one of the programs' folders, and a place in [languages].
func newListing(program string, language int) listing {
	name := strings.ToLower(languages[language])
	text, _ := programs.ReadFile("programs/" + program + "/" + name + ".txt") // a test runs each
	return listing{language: name, text: string(text)}
}

func python() listing { return newListing("function", inPython) }

func (s listing) fill(holesAndValues ...string) listing {
	s.text = strings.NewReplacer(holesAndValues...).Replace(s.text)
	return s
}

// withPegs fills in the eight pegs of the first call, the print and the second call.
func (s listing) withPegs(names []string) listing {
	return s.fill(
		"{first}", strings.Join(names[:3], ", "),
		"{from}", names[3],
		"{to}", names[4],
		"{second}", strings.Join(names[5:], ", "),
	)
}

// withFunction fills in all that is still open of the function.
func (s listing) withFunction(f judge.Function) listing {
	pegs := [...]solver.Peg{judge.Source: start, judge.Target: goal, judge.Spare: spare}
	outer := fmt.Sprintf(`"%v", "%v", "%v"`, pegs[f.Outer[0]], pegs[f.Outer[1]], pegs[f.Outer[2]])
	return s.withPegs(draftOf(f).names()).fill("{stop}", strconv.Itoa(f.StopsAt), "{outer}", outer)
}

func (s listing) withComments(l *lang.Language) listing {
	return s.fill("{aside}", l.Say("learn.tapAside"), "{across}", l.Say("learn.tapAcross"), "{onTop}", l.Say("learn.tapOnTop"))
}

// bare leaves out Python's comments and empty lines.
func (s listing) bare() listing {
	var kept strings.Builder
	for line := range strings.Lines(s.text) {
		if code := strings.TrimSpace(line); code != "" && !strings.HasPrefix(code, "#") {
			kept.WriteString(line)
		}
	}
	s.text = kept.String()
	return s
}

// onlyTaps keeps Python's three statements that have comments.
func (s listing) onlyTaps() listing {
	s.text = s.text[strings.Index(s.text, "  #") : strings.Index(s.text, "\n\n")+1]
	return s
}

// statements returns each of Python's with its line ends. The first is the def.
func (s listing) statements() []string {
	var statements []string
	for line := range strings.Lines(s.bare().text) {
		if goesOn := strings.HasPrefix(line, "    "); goesOn {
			statements[len(statements)-1] += line
		} else {
			statements = append(statements, line)
		}
	}
	return statements
}

// withMargin puts a character before each of Python's statements, by its index.
func (s listing) withMargin(mark func(statement int) string) listing {
	var text strings.Builder
	for i, statement := range s.statements() {
		margin := mark(i)
		for line := range strings.Lines(statement) {
			text.WriteString(margin + " " + line)
			margin = " "
		}
	}
	s.text = text.String()
	return s
}

// numbered counts the statements after the def.
func (s listing) numbered() listing {
	return s.withMargin(func(statement int) string {
		if statement == 0 {
			return " "
		}
		return strconv.Itoa(statement)
	})
}

// pointingAt marks one of the numbered statements.
func (s listing) pointingAt(marked int) listing {
	return s.withMargin(func(statement int) string {
		if statement != marked {
			return " "
		}
		return ">"
	})
}

func (s listing) block() string { return "```" + s.language + "\n" + s.text + "```" }

// printed shows what a function has printed.
func printed(l *lang.Language, moves []solver.Move) string {
	return l.Say("learn.prints", lang.Text(view.Arrows(moves, ", ")))
}
