package game

import (
	"crypto/sha256"
	"fmt"
	"time"

	"hanoi/solver"
)

// A Day is a UTC date, as days since 1970.
type Day int

const daySeconds = 24 * 60 * 60

// DayOf returns the day on which t falls.
func DayOf(t time.Time) Day { return Day(t.Unix() / daySeconds) }

// Begins returns the day's first moment.
func (d Day) Begins() time.Time { return time.Unix(int64(d)*daySeconds, 0).UTC() }

// String returns the date as 2006-01-02.
func (d Day) String() string { return d.Begins().Format(time.DateOnly) }

// DailyDisks is the size of every day's puzzle.
const DailyDisks = 6

// DailyPuzzle returns the day's puzzle and its fewest moves: six disks, 15 to 40 moves
// from the tower on C. Shards and releases must agree on it, so it depends on
// nothing but SHA-256 and the date, and the recipe never changes.
func DailyPuzzle(day Day) (p solver.Puzzle, best int) {
	p = solver.New(DailyDisks)
	for try := 0; ; try++ {
		sum := sha256.Sum256(fmt.Appendf(nil, "hanoi daily %v %d", day, try))
		for i := range p.Start {
			p.Start[i] = solver.Peg(sum[i] % 3)
		}
		best, _ = distance(p) // a formula gives it
		if best >= 15 && best <= 40 {
			return p, best
		}
	}
}
