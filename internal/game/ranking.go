package game

import (
	"slices"
	"time"

	"hanoi/internal/ident"
)

// A Scope is what a ranking compares.
type Scope uint8

// The scopes.
const (
	OneSize Scope = iota // the classic tower
	OneDay               // a daily
	OneWeek              // the dailies of the seven days up to a day
	Streaks              // as they stand on a day
	OneRace
)

// DaysInWeek is how many days a ranking of [OneWeek] covers.
const DaysInWeek = 7

// A Ranking names one of a server's tables. It has the field that its scope needs.
type Ranking struct {
	Of    Scope
	Disks int
	Day   Day
	Race  ident.ID
}

// A Standing is someone's row in a table. More days come first, then fewer moves, then less time.
type Standing struct {
	Player ident.ID
	Name   string // as of their latest result here, or "" if that is from before names were stored
	Place  int    // from 1; equal rows share one
	Days   int    // in a week or a streak, else 0
	Moves  int    // in a week, only those over the best
	Time   time.Duration
}

// A Table is the head of a ranking, and where one person stands in it.
type Table struct {
	Head     []Standing
	Players  int
	Own      *Standing // nil if they are not in it
	IsBarred bool      // a moderator has taken them out of the server's rankings
}

// Solved is the days whose daily a person has won, in rising order.
type Solved []Day

// Streak returns on how many days in a row they had won, up to a day or the one before.
func (days Solved) Streak(on Day) int {
	end, _ := slices.BinarySearch(days, on+1)
	if end == 0 || days[end-1] < on-1 {
		return 0
	}
	first := end - 1
	for first > 0 && days[first-1] == days[first]-1 {
		first--
	}
	return end - first
}

// BestStreak returns the most days in a row.
func (days Solved) BestStreak() int {
	best := 0
	for _, day := range days {
		best = max(best, days.Streak(day))
	}
	return best
}
