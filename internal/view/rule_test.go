package view

import (
	"errors"
	"strings"
	"testing"

	"hanoi/internal/lang"
	"hanoi/solver"
)

// A sentence that is missing makes Say panic, so this finds what a new rule still needs.
func TestEveryRuleHasItsWords(t *testing.T) {
	for _, l := range lang.All() {
		for _, rule := range solver.Rules() {
			pegs, _ := rule.Pegs()
			usual := rule.Puzzle(3, pegs)
			words := Words(rule)
			said := []string{l.Say(words.Name), words.InFull(l), l.Say(words.Summary), Formula(l, usual, solved(t, usual))}
			for number := range usual.Positions() {
				said = append(said, sayAllAbout(l, usual.FromBoard(usual.BoardAt(number)))...)
			}
			for _, sentence := range said {
				if sentence == "" || strings.ContainsAny(sentence, "{}%") {
					t.Fatalf("%s, %v: %q", l.Locale, rule, sentence)
				}
			}
		}
	}
}

// sayAllAbout returns the idea at the start of p, and why each move that is illegal there is so.
func sayAllAbout(l *lang.Language, p solver.Puzzle) (said []string) {
	if rest, err := p.Solve(); err == nil && rest.Len().Sign() > 0 {
		if idea := Idea(l, p, rest); idea != "" || !p.Rule.HasColours() { // with colours, a move may have no reason that the board shows
			said = append(said, idea)
		}
	}
	for m := range (solver.Puzzle{Pegs: p.Pegs}).Ways() {
		_, err := p.Rule.Play(p.StartBoard(), m)
		if illegal, ok := errors.AsType[*solver.MoveError](err); ok {
			said = append(said, Fault(l, illegal, p.Rule))
		}
	}
	return said
}
