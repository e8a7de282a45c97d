package game

import (
	"slices"
	"time"

	"hanoi/internal/ident"
)

// attempts keeps track of the games at dailies and races.
type attempts struct {
	open   map[ident.ID][]ident.ID // by person: those that are not won
	racers map[ident.ID]Racers

	// forgotten has the slots of attempts that were erased, each until its puzzle can no longer be begun.
	// It is never saved, since those people asked that nothing be stored about them.
	forgotten map[Slot]time.Time
}

// Racers counts the people in a race.
type Racers struct{ Joined, Playing int }

func newAttempts() attempts {
	return attempts{open: map[ident.ID][]ident.ID{}, racers: map[ident.ID]Racers{}, forgotten: map[Slot]time.Time{}}
}

// Racers returns how many people a race has.
func (s *Games) Racers(race ident.ID) Racers {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.attempts.racers[race]
}

// OpenAttempts returns a person's dailies and games in races that are not won.
func (s *Games) OpenAttempts(person ident.ID, at time.Time) []Game {
	s.mu.Lock()
	defer s.mu.Unlock()
	var games []Game
	for _, id := range s.attempts.open[person] {
		if g := s.live(id, at); g != nil {
			games = append(games, *g)
		}
	}
	return games
}

// DailyPlayers returns how many people have begun a day's puzzle in a server, of those whose games are still kept.
func (s *Games) DailyPlayers(server ident.ID, day Day) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	players := 0
	for _, g := range s.byID {
		if g.Kind == Daily && g.Day == day && slices.Contains(g.Servers, server) {
			players++
		}
	}
	return players
}

func (a *attempts) add(g *Game) {
	a.countRacer(g, 1)
	if g.Kind.IsAttempt() && !g.Won {
		a.open[g.Starter] = append(a.open[g.Starter], g.ID)
	}
}

func (a *attempts) remove(g *Game) {
	if !g.Kind.IsAttempt() {
		return
	}
	a.countRacer(g, -1)
	a.open[g.Starter] = slices.DeleteFunc(a.open[g.Starter], func(id ident.ID) bool { return id == g.ID })
	if len(a.open[g.Starter]) == 0 {
		delete(a.open, g.Starter)
	}
}

func (a *attempts) countRacer(g *Game, change int) {
	if g.Kind != InRace {
		return
	}
	racers := a.racers[g.Race]
	racers.Joined += change
	if !g.Won {
		racers.Playing += change
	}
	a.racers[g.Race] = racers
	if racers.Joined == 0 {
		delete(a.racers, g.Race)
	}
}

// noteForgotten remembers that an attempt was made, so that the next one at its puzzle is a retry.
func (a *attempts) noteForgotten(g *Game) {
	switch g.Kind {
	case Daily:
		a.forgotten[g.slot()] = (g.Day + 1).Begins()
	case InRace:
		a.forgotten[g.slot()] = g.Started.Add(LongestRace)
	case InChannel, Private, Practice:
	}
}
