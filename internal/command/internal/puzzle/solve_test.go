package puzzle

import (
	"testing"

	"hanoi/internal/chat"
	"hanoi/solver"
)

func TestPairsThatAreInPlaceAreNeverTooMany(t *testing.T) {
	f := chat.Frontend{MaxSearch: solver.MaxPositions}
	p := solver.Bicolour.Puzzle(32, 3)
	if !IsTooLarge(f, p) {
		t.Error("32 pairs are searched")
	}
	if IsTooLarge(f, p.FromBoard(p.GoalBoard())) {
		t.Error("32 pairs that start on their goal are refused")
	}
}
