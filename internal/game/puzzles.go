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
		best = distance(p)
		if best >= 15 && best <= 40 {
			return p, best
		}
	}
}

// SetPuzzle gives a game a playable puzzle, or a scramble of it, and the fewest moves.
func (g *Game) SetPuzzle(p solver.Puzzle, scrambled bool) error {
	solution, err := p.Solve()
	if err != nil {
		return err
	}
	g.Puzzle = p
	g.Best = int(solution.Len().Int64())
	if scrambled {
		g.Puzzle, g.Best = Scramble(p)
	}
	return nil
}

// Scramble returns p, which must be playable, from a random start at least half
// the tower's distance from the goal, and the fewest moves from there.
// If it finds no such start within [MaxBest], it returns the farthest it saw.
func Scramble(p solver.Puzzle) (scrambled solver.Puzzle, best int) {
	const tries = 1000
	farthest := p
	farthestMoves := distance(p)
	towerMoves := farthestMoves
	if towerMoves == 0 { // the goal is where the tower stands
		towerMoves = distance(p.From(solver.Tower(p.Disks(), solver.Peg(p.Pegs-1))))
	}
	for range tries {
		candidate := p.From(randomPosition(p))
		moves := distance(candidate)
		isFair := moves*2 >= towerMoves && moves <= MaxBest
		looksScrambled := !candidate.Start.IsTower() || p.Disks() == 1
		if isFair && looksScrambled {
			return candidate, moves
		}
		if moves > farthestMoves {
			farthest = candidate
			farthestMoves = moves
		}
	}
	return farthest, farthestMoves
}

func randomPosition(p solver.Puzzle) solver.Position {
	pos := make(solver.Position, p.Disks())
	for i := range pos {
		pos[i] = solver.Peg(rand.N(p.Pegs))
	}
	return pos
}

func distance(p solver.Puzzle) int {
	s, err := p.Solve()
	if err != nil {
		panic(err) // every game's size is within the search limit
	}
	return int(s.Len().Int64())
}
