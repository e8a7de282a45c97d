package game

import (
	"errors"
	"slices"
	"testing"

	"hanoi/internal/ident"
	"hanoi/solver"
)

func TestARaceHasRoomForFiveHundred(t *testing.T) {
	s := NewGames(nil, RecordNothing)
	join := func(race, person ident.ID) (Game, error) {
		g, err := s.Start(Game{Kind: InRace, Race: race, Starter: person, Puzzle: solver.New(1), Started: noon}, 0)
		return g, err
	}
	for person := ident.ID(1); person <= 500; person++ {
		if _, err := join(7, person); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := join(7, 501); !errors.Is(err, ErrRaceFull) {
		t.Errorf("one too many: %v", err)
	}
	if _, err := join(8, 501); err != nil {
		t.Errorf("another race: %v", err)
	}
	g, err := join(7, 1)
	if !errors.Is(err, ErrBusy) {
		t.Errorf("a second time: %v", err)
	}
	_, err = s.Update(g.ID, noon, func(g *Game) error { return g.Play(Actor{User: 1, At: noon}, solver.Move{From: 0, To: 2}) })
	if racers := s.Racers(7); err != nil || racers != (Racers{Joined: 500, Playing: 499}) {
		t.Errorf("%+v, %v", racers, err)
	}

	if err := s.Forget(2, eraseNothing); err != nil {
		t.Fatal(err)
	}
	for range 3 {
		s.Sweep(noon.Add(Lifetime))
	}
	if left := len(s.byStarter) + len(s.racers) + len(s.forgotten); left != 0 {
		t.Errorf("%d things are left when the race has expired", left)
	}
}

func TestForgetTakesAnOnlookerOutOfAGame(t *testing.T) {
	s := NewGames([]*Game{{ID: 1, Starter: 5, Players: []ident.ID{5}, Helped: []ident.ID{6}, Hints: 1, Touched: noon}}, RecordNothing)
	var found bool
	err := s.Forget(6, func(c Change) error {
		found = len(c.Saved) == 1
		return nil
	})
	if g, _ := s.Get(1, noon); err != nil || !found || slices.Contains(g.Helped, 6) || !g.Unaided() {
		t.Errorf("found: %v; %+v", found, g)
	}
}

func TestStreaks(t *testing.T) {
	days := Solved{3, 4, 5, 8, 9}
	for day, want := range []int{0, 0, 0, 1, 2, 3, 3, 0, 1, 2, 2, 0} {
		if got := days.Streak(Day(day)); got != want {
			t.Errorf("on day %d: %d, want %d", day, got, want)
		}
	}
	if best := days.BestStreak(); best != 3 {
		t.Errorf("the best is %d", best)
	}
}
