// Package level has the puzzles that teach each kind of daily, in tracks that grow harder.
package level

import (
	"math/rand/v2"

	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/notation"
	"hanoi/solver"
)

const mostMoves = 30

// A Track is the levels of one kind of puzzle.
type Track struct {
	Name   string // as an option has it
	Label  lang.Key
	Rule   solver.Rule
	pegs   int
	levels [game.LevelsPerTrack]entry
}

func (t Track) String() string { return t.Name }

// An entry is a level as the table has it. Without a goal, it has the usual one of its rule.
type entry struct {
	start, goal string
	best        int
	name, idea  lang.Key
}

// Words returns the name and the idea of one of a track's numbered levels.
func Words(l game.Level) (name, idea lang.Key) {
	e := Tracks[l.Track].levels[l.Number-1]
	return e.name, e.idea
}

// Puzzle returns a level's puzzle and its fewest moves. After the last, that is a new one each time.
func Puzzle(l game.Level) (p solver.Puzzle, best int) {
	track := &Tracks[l.Track]
	if l.Number == game.Another {
		return track.another()
	}
	e := track.levels[l.Number-1]
	return track.puzzle(e), e.best
}

func (t *Track) puzzle(e entry) solver.Puzzle {
	start, _ := notation.ReadPosition(e.start, t.Rule) // a test reads them all
	p := t.Rule.Puzzle(len(start.Listed)/t.Rule.DisksPerSize(), t.pegs)
	p.Start, p.StartColours = start.Listed, start.Colours
	if e.goal != "" {
		goal, _ := notation.ReadPosition(e.goal, t.Rule)
		p.Goal, p.GoalColours = goal.Listed, goal.Colours
	}
	return p
}

// another draws puzzles of the last level's size until one is at least as hard, and no longer than any level may be.
func (t *Track) another() (p solver.Puzzle, best int) {
	lastEntry := t.levels[game.LevelsPerTrack-1]
	last := t.puzzle(lastEntry)
	least := hardness(last, lastEntry.best)
	for {
		p = last.FromBoard(last.BoardAt(rand.N(last.Positions())))
		switch {
		case lastEntry.goal != "":
			p = p.ToBoard(last.BoardAt(rand.N(last.Positions())))
		case last.Goal.IsTower() && last.Pegs == solver.MinPegs: // on more pegs, each goal would take a long search of its own
			p.Goal = solver.Tower(last.Disks(), rand.N[solver.Peg](solver.MinPegs))
		}
		if best, err := game.Distance(p); err == nil && best <= mostMoves && !p.Equal(last) && hardness(p, best) >= least {
			return p, best
		}
	}
}
