package view

import (
	"cmp"

	"hanoi/internal/lang"
	"hanoi/solver"
)

// RuleWords are all that is said of one rule.
type RuleWords struct {
	Name    lang.Key // its only one
	Summary lang.Key // its line on a board, and in help

	// Each of these is needed only by a rule that has the thing.
	forbids lang.Key // why two pegs are not joined, as part of a sentence
	colours lang.Key // what an option's colours must be like
	size    lang.Key // if `disks` is not the number of disks
	play    lang.Key // likewise, for a button that plays a size
	formula func(*lang.Language, solver.Puzzle, *solver.Solution) string
}

var ruleWords = map[solver.Rule]RuleWords{
	solver.Classic: {Name: "rule.classic", Summary: "board.classic", formula: classicFormula},
	solver.Adjacent: {
		Name: "rule.adjacent", Summary: "board.adjacent",
		forbids: "fault.adjacent", formula: adjacentFormula,
	},
	solver.Cyclic: {
		Name: "rule.cyclic", Summary: "board.cyclic",
		forbids: "fault.cyclic", formula: cyclicFormula,
	},
	solver.Star: {
		Name: "rule.star", Summary: "board.star",
		forbids: "fault.star", formula: starFormula,
	},
	solver.Magnetic: {
		Name: "rule.magnetic", Summary: "board.magnetic",
		colours: "bad.magnetic",
	},
	solver.Bicolour: {
		Name: "rule.bicolour", Summary: "board.bicolour",
		colours: "bad.bicolour", size: "puzzle.pairs", play: "button.largerPairs",
	},
}

// Words returns what is said of a valid rule.
func Words(rule solver.Rule) RuleWords { return ruleWords[rule] }

// InFull names the rule among other words, as in "3 disks, Star rule".
func (w RuleWords) InFull(l *lang.Language) string {
	return l.Say("rule.inFull", lang.Text(l.Say(w.Name)))
}

// Size says how large a puzzle is, as in "5 disks".
func (w RuleWords) Size(l *lang.Language, disks int) string {
	return l.Say(cmp.Or(w.size, "puzzle.disks"), lang.Int(disks))
}

// PlaySize is the label of a button that plays a size.
func (w RuleWords) PlaySize(l *lang.Language, disks int) string {
	return l.Say(cmp.Or(w.play, "button.larger"), lang.Int(disks))
}

// Colours is the refusal of an option whose colours do not fit the rule. It takes the option's name.
func (w RuleWords) Colours() lang.Key { return cmp.Or(w.colours, "bad.noColours") }

// Size says how large a puzzle is, as in "5 disks".
func Size(l *lang.Language, p solver.Puzzle) string { return Words(p.Rule).Size(l, p.Disks()) }

// ruleLine teaches a puzzle's rule. It is empty for the classic one, which needs no words.
func ruleLine(l *lang.Language, rule solver.Rule) string {
	if rule == solver.Classic {
		return ""
	}
	return l.Say(Words(rule).Summary)
}
