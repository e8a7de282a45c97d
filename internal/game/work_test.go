package game

import "testing"

func TestWhichAttemptCounts(t *testing.T) {
	rising := []Attempt{
		{Verdict: "Illegal", IsLate: true},
		{Verdict: "Illegal", Moves: 14, IsLate: true},
		{Verdict: "Unreadable"},
		{Verdict: "Illegal"},
		{Verdict: "Illegal", At: noon},
		{Verdict: "Unfinished", Moves: 3},
		{Verdict: "Illegal", Moves: 14},
		{Verdict: "Solved", Moves: 20, IsLate: true},
		{Verdict: "Optimal", Moves: 15, IsLate: true},
		{Verdict: "Solved", Moves: 20},
		{Verdict: "Solved", Moves: 16},
		{Verdict: "Optimal", Moves: 15},
	}
	for i, a := range rising {
		for j, b := range rising {
			if counting := (Work{Attempts: []Attempt{a, b}}).Counting(); counting != rising[max(i, j)] {
				t.Errorf("of %+v and %+v, %+v counts", a, b, counting)
			}
		}
	}
}
