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
// The Python one has a hole for all that can vary in a [judge.Function].
//
//go:embed programs
var programs embed.FS

// programDisks is what every program is run with.
const programDisks = 3

// A listing is a program's text, perhaps with holes that are still to fill.
type listing struct{ language, text string }

// newListing takes the name of one of the programs' files.
func newListing(language string) listing {
	text, _ := programs.ReadFile("programs/" + language + ".txt") // a test runs each
	return listing{language: language, text: string(text)}
}

func python() listing { return newListing("python") }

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

// numbered puts a number before each of Python's statements, other than the def.
func (s listing) numbered() listing {
	var text strings.Builder
	number := 0
	for line := range strings.Lines(s.bare().text) {
		margin := " "
		goesOn := strings.HasPrefix(line, "    ")
		if !goesOn && !strings.HasPrefix(line, "def ") {
			number++
			margin = strconv.Itoa(number)
		}
		text.WriteString(margin + " " + line)
	}
	s.text = text.String()
	return s
}

func (s listing) block() string { return "```" + s.language + "\n" + s.text + "```" }

// printed shows what a function has printed.
func printed(l *lang.Language, moves []solver.Move) string {
	return l.Say("learn.prints", lang.Text(view.Arrows(moves, ", ")))
}
