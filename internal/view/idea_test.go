package view

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/lang"
	"hanoi/solver"
)

func everyPosition(disks, pegs int) []solver.Position {
	if disks == 0 {
		return []solver.Position{nil}
	}
	var all []solver.Position
	for _, smaller := range everyPosition(disks-1, pegs) {
		for peg := range solver.Peg(pegs) {
			all = append(all, append(slices.Clone(smaller), peg))
		}
	}
	return all
}

func solved(t *testing.T, p solver.Puzzle) *solver.Solution {
	s, err := p.Solve()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// reasoning works out the textbook's chain of aims with no solver, and returns its sentences and the move that it ends in.
func reasoning(pos solver.Position) (aims []string, next solver.Move) {
	target := solver.Peg(2)
	for disk := len(pos); disk >= 1; disk-- {
		if pos[disk-1] == target {
			if len(aims) > 0 {
				aims = append(aims, fmt.Sprintf("Disk %d must be on %v, and is there already.", disk, target))
			}
			continue
		}
		next = solver.Move{Disk: disk, From: pos[disk-1], To: target}
		aside := 3 - next.From - next.To
		smaller := map[int]string{2: "disk 1 goes", 3: "disks 1 and 2 go"}[disk]
		if disk > 3 {
			smaller = fmt.Sprintf("disks 1 to %d go", disk-1)
		}
		if slices.Equal(pos[:disk-1], solver.Tower(disk-1, aside)) {
			return append(aims, fmt.Sprintf("Disk %d must reach %v, and the way is clear.", disk, target)), next
		}
		aims = append(aims, fmt.Sprintf("Disk %d must reach %v, so %s to %v first.", disk, target, smaller, aside))
		target = aside
	}
	return aims, next
}

func TestHintsAgreeWithTheSolverInEveryPosition(t *testing.T) {
	english := lang.For("en")
	for disks := 1; disks <= 6; disks++ {
		for _, pos := range everyPosition(disks, 3) {
			p := solver.New(disks).From(pos)
			if slices.Equal(pos, p.Goal) {
				continue
			}
			rest := solved(t, p)
			aims, next := reasoning(pos)
			lines := strings.Split(Idea(english, p, rest), "\n")
			if !slices.Equal(lines, aims) {
				t.Fatalf("%v: %q, want %q", pos, lines, aims)
			}
			if hint := Hint(english, rest); !strings.Contains(hint, Arrow(next)) {
				t.Fatalf("%v: %q, want %v", pos, hint, next)
			}
		}
	}
}

func TestEveryKindOfPuzzleHasAnIdea(t *testing.T) {
	for _, p := range []solver.Puzzle{{Pegs: 3}, {Pegs: 4}, {Pegs: 3, Rule: solver.Adjacent}, {Pegs: 4, Rule: solver.Cyclic}} {
		positions := everyPosition(3, p.Pegs)
		for i, start := range positions {
			p.Start = start
			p.Goal = positions[(i*7+1)%len(positions)]
			largest := p.Disks()
			for largest > 0 && start[largest-1] == p.Goal[largest-1] {
				largest--
			}
			if largest == 0 {
				continue
			}
			idea := Idea(lang.For("en"), p, solved(t, p))
			wantsGoal := fmt.Sprintf("%v", p.Goal[largest-1])
			if !strings.HasPrefix(idea, fmt.Sprint("Disk ", largest)) || !strings.Contains(idea, wantsGoal) {
				t.Fatalf("%+v: %s", p, idea)
			}
		}
	}
}
