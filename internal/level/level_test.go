package level

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"hanoi/internal/game"
	"hanoi/solver"
)

// fewestMoves is a plain search over boards, which shares nothing with the solver's but the rule.
func fewestMoves(p solver.Puzzle) int {
	seen := map[string]bool{}
	reached := []solver.Board{p.StartBoard()}
	for moves := 0; len(reached) > 0; moves++ {
		if slices.ContainsFunc(reached, p.IsSolvedBy) {
			return moves
		}
		var next []solver.Board
		for _, board := range reached {
			for _, m := range p.Rule.LegalMoves(board) {
				if moved := game.BoardAfter(p.FromBoard(board), m); !seen[fmt.Sprint(moved)] {
					seen[fmt.Sprint(moved)] = true
					next = append(next, moved)
				}
			}
		}
		reached = next
	}
	return -1
}

func TestEachLevelHasItsMinimumAndIsNoEasierThanTheOneBefore(t *testing.T) {
	for track, kind := range Tracks {
		t.Run(kind.Name, func(t *testing.T) {
			t.Parallel()
			before := 0
			for number := 1; number <= game.LevelsPerTrack; number++ {
				p, best := Puzzle(game.Level{Track: track, Number: number})
				if err := p.Validate(); err != nil || !game.IsPlayable(p) {
					t.Fatalf("level %d: %v", number, err)
				}
				now := hardness(p, best)
				if fewest := fewestMoves(p); fewest != best || best > mostMoves || (number == 1 && best > 4) || now < before {
					t.Errorf("level %d says %d moves and takes %d; its hardness is %d after %d", number, best, fewest, now, before)
				}
				before = now
			}
		})
	}
}

func TestTheLevelsNeverChange(t *testing.T) {
	var all []byte
	for track, kind := range Tracks {
		for number := 1; number <= game.LevelsPerTrack; number++ {
			p, _ := Puzzle(game.Level{Track: track, Number: number})
			all = fmt.Appendln(all, kind.Name, p.Rule, p.StartBoard(), p.GoalBoard())
		}
	}
	if got := fmt.Sprintf("%.8x", sha256.Sum256(all)); got != "5d1766c2f79aa740" {
		t.Errorf("the levels' hash is %s:\n%s", got, all)
	}
}

func TestAnotherIsNewAndAsHardAsTheLastLevel(t *testing.T) {
	const draws, fewestDifferent = 20, 5
	for track, kind := range Tracks {
		last, lastBest := Puzzle(game.Level{Track: track, Number: game.LevelsPerTrack})
		different := map[string]bool{}
		for range draws {
			p, best := Puzzle(game.Level{Track: track, Number: game.Another})
			different[fmt.Sprint(p)] = true
			if distance, err := game.Distance(p); err != nil || best != distance || best > mostMoves || hardness(p, best) < hardness(last, lastBest) {
				t.Errorf("%s: %+v in %d moves", kind.Name, p, best)
			}
		}
		if len(different) < fewestDifferent {
			t.Errorf("%s gives only %d puzzles", kind.Name, len(different))
		}
	}
}

func BenchmarkAnother(b *testing.B) {
	for track, kind := range Tracks {
		b.Run(kind.Name, func(b *testing.B) {
			for b.Loop() {
				Puzzle(game.Level{Track: track, Number: game.Another})
			}
		})
	}
}

func TestEachDailysTrackHasItsRule(t *testing.T) {
	for weekday := range game.Day(game.DaysInWeek) {
		theme := game.Schedule{}.Theme(game.FirstThemedDay + weekday)
		first := game.Level{Track: theme.Track(), Number: 1}
		p, _ := Puzzle(first)
		if p.Rule != theme.Usual().Rule || p.Pegs != theme.Usual().Pegs {
			t.Errorf("weekday %d has the track %v", weekday, Tracks[first.Track])
		}
	}
}
