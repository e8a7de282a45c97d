package game

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"sync"

	"hanoi/solver"
)

// A Theme is a kind of daily puzzle.
type Theme uint8

// The themes of the weekdays, from Monday on, and the one that every day had before those.
const (
	WarmUp Theme = iota
	Rearrange
	FourPegs
	OneWay
	Star
	TwoColours
	Magnets
	SixDisks
)

// A recipe says which puzzles a theme has: every start with every goal, as far as their fewest moves are in its range.
type recipe struct {
	usual                  solver.Puzzle // for its rule, pegs and disks
	goals                  func(usual solver.Puzzle) []solver.Board
	fewestMoves, mostMoves int
	// hasTwist, if set, picks out puzzles that would be rare, and are to come every other week.
	hasTwist func(solver.Puzzle) bool
}

// No two recipes have the same rule, pegs and goals, so no two themes share a puzzle.
var recipes = [DaysInWeek]recipe{
	WarmUp:     {usual: solver.Classic.Puzzle(4, 3), goals: towerOnAnyPeg, fewestMoves: 7, mostMoves: 15},
	Rearrange:  {usual: solver.Classic.Puzzle(4, 3), goals: anyButATower, fewestMoves: 12, mostMoves: 15, hasTwist: largestMovesTwice},
	FourPegs:   {usual: solver.Classic.Puzzle(6, 4), goals: usualGoal, fewestMoves: 15, mostMoves: 16},
	OneWay:     {usual: solver.Cyclic.Puzzle(4, 3), goals: anyButATower, fewestMoves: 18, mostMoves: 24},
	Star:       {usual: solver.Star.Puzzle(5, 4), goals: usualGoal, fewestMoves: 22, mostMoves: 27},
	TwoColours: {usual: solver.Bicolour.Puzzle(3, 3), goals: usualGoal, fewestMoves: 23, mostMoves: 28},
	Magnets:    {usual: solver.Magnetic.Puzzle(5, 3), goals: towerOnAnyPeg, fewestMoves: 30, mostMoves: 45},
}

// Usual returns a puzzle with the rule, the pegs and the disks of the theme's. That is quicker than working one out.
func (t Theme) Usual() solver.Puzzle {
	if t == SixDisks {
		return solver.New(6)
	}
	return recipes[t].usual
}

// IsLike reports whether p has the rule, the pegs and the disks of the theme's puzzles.
func (t Theme) IsLike(p solver.Puzzle) bool {
	usual := t.Usual()
	return p.Rule == usual.Rule && p.Pegs == usual.Pegs && p.Disks() == usual.Disks()
}

// Track returns the track whose levels teach the theme.
func (t Theme) Track() int { return int(t % SixDisks) }

// puzzlesOf works out a theme's puzzles when they are first needed.
var puzzlesOf = func() (lists [DaysInWeek]func() []solver.Puzzle) {
	for theme, r := range recipes {
		lists[theme] = sync.OnceValue(r.puzzles)
	}
	return lists
}()

// puzzles returns a theme's puzzles in the order of their weeks. No two are the same.
func (r recipe) puzzles() []solver.Puzzle {
	var plain, twisted []solver.Puzzle
	for _, p := range r.shuffled() {
		switch {
		case !r.takes(p):
		case r.hasTwist != nil && r.hasTwist(p):
			twisted = append(twisted, p)
		default:
			plain = append(plain, p)
		}
	}
	if r.hasTwist == nil {
		return plain
	}
	var inTurns []solver.Puzzle
	for i := range min(len(plain), len(twisted)) {
		inTurns = append(inTurns, plain[i], twisted[i])
	}
	return inTurns
}

// shuffled returns every start with every goal, in the order of the SHA-256 of the two boards, with a space between them.
// A board is written as "[[3r 2r] [] [1b]]". Every day's puzzle rests on that, so a test pins it.
func (r recipe) shuffled() []solver.Puzzle {
	byHash := map[string]solver.Puzzle{}
	starts := anyButATower(r.usual)
	for _, goal := range r.goals(r.usual) {
		for _, start := range starts {
			hash := sha256.Sum256(fmt.Appendf(nil, "%v %v", start, goal))
			byHash[string(hash[:])] = r.usual.FromBoard(start).ToBoard(goal)
		}
	}
	var puzzles []solver.Puzzle
	for _, hash := range slices.Sorted(maps.Keys(byHash)) {
		puzzles = append(puzzles, byHash[hash])
	}
	return puzzles
}

// takes reports whether a puzzle is of the right length, and can go wrong at its first move.
func (r recipe) takes(p solver.Puzzle) bool {
	best, err := Distance(p)
	if err != nil || best < r.fewestMoves || best > r.mostMoves {
		return false
	}
	isWasted := func(m solver.Move) bool { return Cost(p, m) > 0 }
	return slices.ContainsFunc(p.Rule.LegalMoves(p.StartBoard()), isWasted)
}

// largestMovesTwice reports whether a classic puzzle on three pegs is solved sooner than by moving its largest disk just once.
func largestMovesTwice(p solver.Puzzle) bool {
	smaller := p.Disks() - 1
	from, to := p.Start[smaller], p.Goal[smaller]
	if from == to {
		return false
	}
	thirdPeg := 0 + 1 + 2 - from - to
	aside := solver.Tower(smaller, thirdPeg)
	clearing, _ := Distance(solver.Puzzle{Pegs: p.Pegs, Start: p.Start[:smaller], Goal: aside}) // a formula gives all three
	covering, _ := Distance(solver.Puzzle{Pegs: p.Pegs, Start: aside, Goal: p.Goal[:smaller]})
	best, _ := Distance(p)
	return best < clearing+1+covering
}

func usualGoal(usual solver.Puzzle) []solver.Board { return []solver.Board{usual.GoalBoard()} }

func towerOnAnyPeg(usual solver.Puzzle) []solver.Board {
	var towers []solver.Board
	for peg := range solver.Peg(usual.Pegs) {
		towers = append(towers, solver.Tower(usual.Disks(), peg).Board(usual.Pegs))
	}
	return towers
}

func anyButATower(usual solver.Puzzle) []solver.Board {
	var boards []solver.Board
	for number := range usual.Positions() {
		board := usual.BoardAt(number)
		if _, isTower := board.Tower(); !isTower {
			boards = append(boards, board)
		}
	}
	return boards
}
