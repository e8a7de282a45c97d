package game

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"time"

	"hanoi/solver"
)

// A Day is a UTC date, as days since 1970.
type Day int

const daySeconds = 24 * 60 * 60

// DayOf returns the day on which t falls.
func DayOf(t time.Time) Day { return Day(t.Unix() / daySeconds) }

// String returns the date as 2006-01-02.
func (d Day) String() string { return time.Unix(int64(d)*daySeconds, 0).UTC().Format(time.DateOnly) }

// Daily returns the day's puzzle and its fewest moves: six disks, 15 to 40 moves
// from the tower on C. Shards and releases must agree on it, so it depends on
// nothing but SHA-256 and the date, and the recipe never changes.
func Daily(day Day) (solver.Puzzle, int) {
	p := solver.New(6)
	for try := 0; ; try++ {
		sum := sha256.Sum256(fmt.Appendf(nil, "hanoi daily %v %d", day, try))
		for i := range p.Start {
			p.Start[i] = solver.Peg(sum[i] % 3)
		}
		if best := distance(p); best >= 15 && best <= 40 {
			return p, best
		}
	}
}

// Scramble returns p, which must be of a size that can be played, from a random
// start at least half the tower's distance from the goal, and the fewest moves
// from there. If it finds no such start within [MaxBest], it returns the farthest it saw.
func Scramble(p solver.Puzzle) (solver.Puzzle, int) {
	tower := distance(p)
	if tower == 0 { // the goal is where the tower stands
		tower = distance(p.From(solver.Tower(p.Disks(), solver.Peg(p.Pegs-1))))
	}
	farthest, most := p, distance(p)
	for range 1000 {
		start := make(solver.Position, p.Disks())
		for i := range start {
			start[i] = solver.Peg(rand.N(p.Pegs))
		}
		best := distance(p.From(start))
		if best*2 >= tower && best <= MaxBest && (!start.IsTower() || p.Disks() == 1) {
			return p.From(start), best
		}
		if best > most {
			farthest, most = p.From(start), best
		}
	}
	return farthest, most
}

func distance(p solver.Puzzle) int {
	s, err := p.Solve()
	if err != nil {
		panic(err) // every game's size is within the search limit
	}
	return int(s.Len().Int64())
}
