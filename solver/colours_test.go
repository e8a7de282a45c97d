package solver

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"testing"
)

func TestUsualPuzzlesWithColours(t *testing.T) {
	cases := map[Rule]string{
		Magnetic: "[[3r 2r 1r] [] []] to [[] [] [3 2 1]]",
		Bicolour: "[[3r 2b 1r] [3b 2r 1b] []] to [[3b 2b 1b] [3r 2r 1r] []]",
	}
	for rule, want := range cases {
		p := rule.Puzzle(3, 3)
		got := fmt.Sprintf("%v to %v", p.StartBoard(), p.GoalBoard())
		if got != want || !p.IsUsual() || p.Disks() != 3 {
			t.Errorf("%v: %s, want %s", rule, got, want)
		}
	}
}

func TestMagnetTurnsOverAndNeedsItsColour(t *testing.T) {
	board := Magnetic.Puzzle(2, 3).StartBoard()
	landed, err := Magnetic.Play(board, Move{From: 0, To: 1})
	if err != nil || landed != (Disk{Size: 1, Colour: Blue}) {
		t.Fatalf("the first move gives %v, %v", landed, err)
	}
	if _, err := Magnetic.Play(board, Move{From: 0, To: 2}); err != nil {
		t.Fatal(err)
	}
	before := board.Clone()
	_, err = Magnetic.Play(board, Move{From: 1, To: 2})
	illegal, ok := errors.AsType[*MoveError](err)
	if !ok || illegal.Fault != WrongColour || illegal.Shows != Blue || !board.Matches(before) {
		t.Errorf("red on blue gives %v, and leaves %v", err, board)
	}
}

func TestPairsMayLieOnEachOther(t *testing.T) {
	board := Bicolour.Puzzle(1, 3).StartBoard()
	_, err := Bicolour.Play(board, Move{From: 0, To: 1})
	if got := fmt.Sprint(board); err != nil || got != "[[] [1b 1r] []]" {
		t.Errorf("%s, %v", got, err)
	}
}

func TestStepsWithColours(t *testing.T) {
	for _, p := range []Puzzle{Magnetic.Puzzle(4, 3), Bicolour.Puzzle(3, 3)} {
		s := solve(t, p)
		board := p.StartBoard()
		for i, m := range slices.Collect(s.Moves()) {
			_, illegal := p.Rule.Play(board, m)
			step, err := s.Step(big.NewInt(int64(i + 1)))
			if errors.Join(illegal, err) != nil || step.Move != m || !step.Board.Matches(board) {
				t.Fatalf("%v: step %d is %v, want %v (%v, %v)", p.Rule, i+1, step, board, illegal, err)
			}
		}
		if !p.IsSolvedBy(board) {
			t.Errorf("%v ends at %v", p.Rule, board)
		}
	}
}

func TestColoursThatDoNotFitAreAnError(t *testing.T) {
	red1 := Disk{Size: 1, Colour: Red}
	blue2 := Disk{Size: 2, Colour: Blue}
	for _, p := range []Puzzle{
		towers(2, 3, Magnetic),
		towers(2, 3, Bicolour),
		Magnetic.Puzzle(2, 3).FromBoard(Board{{blue2, red1}, nil, nil}),
		Bicolour.Puzzle(1, 3).FromBoard(Board{{red1}, {red1}, nil}),
		New(1).FromBoard(Board{{red1}, nil, nil}),
	} {
		if _, err := p.Solve(); !errors.Is(err, ErrColours) {
			t.Errorf("%v: %v", p, err)
		}
	}
}

func TestUnknownRuleIsAnError(t *testing.T) {
	unknown := Rule(len(Rules()))
	p := unknown.Puzzle(2, 3)
	_, solveErr := p.Solve()
	_, playErr := unknown.Play(p.StartBoard(), Move{From: 0, To: 1})
	_, isIllegalMove := errors.AsType[*MoveError](playErr)
	if solveErr == nil || playErr == nil || isIllegalMove {
		t.Errorf("solving gives %v, and playing %v", solveErr, playErr)
	}
}
