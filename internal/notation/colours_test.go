package notation

import (
	"errors"
	"math/rand/v2"
	"testing"

	"hanoi/solver"
)

func TestEveryPegListCanBeTypedBack(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, rule := range solver.Rules() {
		pegs, _ := rule.Pegs()
		for disks := 1; disks <= 12; disks++ {
			usual := rule.Puzzle(disks, pegs)
			p := usual.FromBoard(shuffled(random, usual))
			for _, empty := range []string{"empty", "없음"} {
				text := PegList(p.StartBoard(), empty)
				layout, err := ReadPosition(text, rule)
				again := usual
				again.Start = layout.Listed
				again.StartColours = layout.Colours
				if err != nil || !again.Equal(p) {
					t.Errorf("%v: %q is read as %v (%v)", rule, text, layout, err)
				}
			}
		}
	}
}

func TestColoursAsPeopleTypeThem(t *testing.T) {
	want := solver.Board{{{Size: 3, Colour: solver.Red}, {Size: 2, Colour: solver.Red}}, {{Size: 1, Colour: solver.Blue}}, nil}
	for _, text := range []string{
		"3r 2r | 1b |", "3R,2R / 1B /", "r3 r2 | b1 |", "3 red, 2 red; 1 blue;", "red 3 red 2 | blue 1 |",
		"A[3r 2r] B[1b] C[]", "B: 1b A: 3r 2r C:", "A 3r 2r | B 1b | C", `[["3r", "2r"], ["1b"], []]`, "３ｒ ２ｒ｜１ｂ｜",
		"3빨강 2빨강|1파랑|", "peg A: 3r and 2r, peg B: 1b, peg C: empty",
	} {
		layout, err := ReadPosition(text, solver.Magnetic)
		p := solver.Puzzle{Pegs: 3, Rule: solver.Magnetic, Start: layout.Listed, StartColours: layout.Colours}
		if err != nil || !p.StartBoard().Matches(want) {
			t.Errorf("%q is read as %v (%v)", text, layout, err)
		}
	}
}

func TestColoursThatDoNotFit(t *testing.T) {
	cases := map[solver.Rule][]string{
		solver.Classic:  {"3r 2r | 1b |"},
		solver.Magnetic: {"3r 2 | 1b |", "3r 2r | 1 |", "3r 2r | 1b | r", "3g 2g | 1g |", "3 rouge 2 rouge | 1 bleu |"},
		solver.Bicolour: {"C", "2 1 | 2 1 |"},
	}
	for rule, texts := range cases {
		for _, text := range texts {
			_, err := ReadPosition(text, rule)
			if flawed, ok := errors.AsType[*PositionError](err); !ok || flawed.Flaw != Miscoloured {
				t.Errorf("%v: %q gives %v", rule, text, err)
			}
		}
	}
}
