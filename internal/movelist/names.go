package movelist

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hanoi/solver"
)

// Names are what a list calls its pegs, in their order. Their case does not matter.
type Names []string

// ParseNames reads names that commas part, or else spaces. It reports whether there is one for each peg of a puzzle, and none twice.
func ParseNames(text string) (names Names, ok bool) {
	text = norm.NFKC.String(text)
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",;、", r) })
	if len(parts) == 1 {
		parts = strings.Fields(text)
	}
	for _, part := range parts {
		name := strings.Trim(part, " \t\"'“”‘’`")
		if _, isTaken := names.Peg(name); name == "" || isTaken || len(names) == solver.MaxPegs {
			return nil, false
		}
		names = append(names, name)
	}
	return names, len(names) >= solver.MinPegs
}

// Peg returns the peg that has a name. If none does, it returns one that no puzzle has.
func (n Names) Peg(name string) (peg solver.Peg, ok bool) {
	if i := slices.IndexFunc(n, func(own string) bool { return strings.EqualFold(own, strings.TrimSpace(name)) }); i >= 0 {
		return solver.Peg(i), true
	}
	return noPeg, false
}

var longNumber = regexp.MustCompile(`\d\d\d`)

func (n Names) haveLongNumbers() bool { return slices.ContainsFunc(n, longNumber.MatchString) }
