package notation

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanoi/solver"
)

// shuffled returns the board after some random moves from the start of p.
func shuffled(random *rand.Rand, p solver.Puzzle) solver.Board {
	board := p.StartBoard()
	for range 200 {
		moves := p.Rule.LegalMoves(board)
		_, _ = p.Rule.Play(board, moves[random.IntN(len(moves))])
	}
	return board
}

func wantComesBack(t *testing.T, p solver.Puzzle) {
	packed, err := Pack(p)
	if again, ok := Unpack(packed); err != nil || !ok || !cmp.Equal(again, p) {
		t.Errorf("%v comes back as %v (%v)", p, again, err)
	}
}

func TestEveryPuzzleComesBackFromItsPacking(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rule := range solver.Rules() {
		fewest, most := rule.Pegs()
		for pegs := fewest; pegs <= most; pegs++ {
			for _, disks := range []int{1, 2, 7, MaxDisks} {
				p := rule.Puzzle(disks, pegs)
				wantComesBack(t, p)
				wantComesBack(t, p.ToBoard(shuffled(random, p)).FromBoard(shuffled(random, p)))
				if rule.HasColours() {
					continue
				}
				for i := range p.Start {
					p.Start[i] = solver.Peg(random.IntN(pegs))
				}
				wantComesBack(t, p)
			}
		}
	}
}

func TestOtherVersionsAreNotMisread(t *testing.T) {
	for _, text := range []string{"2.e0", "3.9io", "2.", "2.0", "2.-1", "", "-9io", "zzzzzz"} {
		if p, ok := Unpack(text); ok {
			t.Errorf("%q is read as %v", text, p)
		}
	}
}

func TestAnUnknownRuleIsNotPacked(t *testing.T) {
	p := solver.New(3)
	p.Rule = solver.Rule(len(solver.Rules()))
	if packed, err := Pack(p); err == nil {
		t.Errorf("it was packed as %q", packed)
	}
}
