package game

import (
	"slices"
	"time"

	"hanoi/internal/ident"
)

// Made returns how many moves were made, the undone ones included.
func (g *Game) Made() int { return g.History.Len + g.Undone }

// Elapsed returns the time from the start to the last change, which in a won game is the win.
func (g *Game) Elapsed() time.Duration { return g.Touched.Sub(g.Started) }

// PlayerTookHint reports whether a player took a hint.
func (g *Game) PlayerTookHint() bool { return slices.ContainsFunc(g.Helped, g.isPlayer) }

// OnlookerTookHint reports whether any of the game's hints went to someone who made no move.
func (g *Game) OnlookerTookHint() bool {
	return slices.ContainsFunc(g.Helped, func(person ident.ID) bool { return !g.isPlayer(person) })
}

func (g *Game) isPlayer(person ident.ID) bool {
	return g.Kind.IsPrivate() || slices.Contains(g.Players, person)
}

// HasHadHelp reports whether a player took a hint, typed several moves at once, or had seen the puzzle before.
func (g *Game) HasHadHelp() bool { return g.PlayerTookHint() || g.Batched || g.IsRetry }

// Unaided reports whether one person played, with no help.
func (g *Game) Unaided() bool { return len(g.Players) == 1 && !g.HasHadHelp() }

// IsFreePlay reports whether its starter chose the game's puzzle.
func (g *Game) IsFreePlay() bool { return g.Kind.Record() == PersonalBest }

// Ranking returns where an unaided win of this game is listed, if anywhere.
func (g *Game) Ranking() (r Ranking, ok bool) {
	p := g.Puzzle
	switch {
	case g.Kind.Record() == DaysResult:
		return Ranking{Of: OneDay, Day: g.Day}, true
	case g.Kind.Record() == RaceFinish:
		return Ranking{Of: OneRace, Race: g.Race}, true
	case g.IsFreePlay() && p.IsClassicTower():
		return Ranking{Of: OneSize, Disks: p.Disks()}, true
	default:
		return Ranking{}, false
	}
}

// CountsForStreak reports whether a win of this game, at its last change, is the win of a day's puzzle, with help or without.
// A day that was missed can be made up on the next.
func (g *Game) CountsForStreak() bool {
	isFirstAttempt := g.Kind.Record() == DaysResult && !g.IsRetry
	isMadeUp := g.Kind.Record() == MissedDay && DayOf(g.Touched) == g.Day+1
	return isFirstAttempt || isMadeUp
}

// IsListed reports whether a win of this game puts its player in a table. A daily that had help still counts for a streak.
func (g *Game) IsListed() bool {
	_, hasRanking := g.Ranking()
	return (hasRanking && g.Unaided()) || g.CountsForStreak()
}

// IsPoorWin reports whether a game was won in over half as many moves again as the best.
func (g *Game) IsPoorWin() bool { return g.Won && g.Made() > g.Best+g.Best/2 }

// IsPerfect reports whether a game was won in the fewest moves, with none undone and no help.
func (g *Game) IsPerfect() bool { return g.Won && g.Made() == g.Best && g.Unaided() }
