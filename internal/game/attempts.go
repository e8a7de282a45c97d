package game

import (
	"slices"
	"time"

	"hanoi/internal/ident"
)

// Racers counts the people in a race.
type Racers struct{ Joined, Playing int }

// Racers returns how many people a race has.
func (s *Games) Racers(race ident.ID) Racers {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.racers[race]
}

// StartedBy returns those of a person's games that are wanted.
func (s *Games) StartedBy(person ident.ID, at time.Time, isWanted func(*Game) bool) []Game {
	s.mu.Lock()
	defer s.mu.Unlock()
	var games []Game
	for _, g := range s.byStarter[person] {
		if isWanted(g) && !g.isExpired(at) {
			games = append(games, *g)
		}
	}
	return games
}

// OpenAttempts returns a person's dailies and games in races that are not won.
func (s *Games) OpenAttempts(person ident.ID, at time.Time) []Game {
	return s.StartedBy(person, at, func(g *Game) bool { return g.Kind.IsAttempt() && !g.Won })
}

// DailyPlayers returns how many people have begun a day's puzzle in a server, of those whose games are still kept.
func (s *Games) DailyPlayers(server ident.ID, day Day) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	players := 0
	for _, g := range s.byID {
		if g.Kind.Record() == DaysResult && g.Day == day && slices.Contains(g.Servers, server) {
			players++
		}
	}
	return players
}

// noteForgotten remembers that an attempt was made, so that the next one at its puzzle is a retry.
func (s *Games) noteForgotten(g *Game) {
	switch g.Kind.Record() {
	case DaysResult:
		s.forgotten[g.slot()] = (g.Day + 1).Begins()
	case RaceFinish:
		s.forgotten[g.slot()] = g.Started.Add(LongestRace)
	default:
	}
}
