package game

import (
	"errors"
	"slices"
	"testing"
	"time"

	"hanoi/internal/ident"
	"hanoi/solver"
)

func TestWonGamesMakeRoom(t *testing.T) {
	var dropped []ident.ID
	s := NewGames([]*Game{
		{ID: 1, Channel: 1, Touched: noon, Won: true},
		{ID: 2, Starter: 5, Touched: noon, Won: true, Kind: Daily, Day: DayOf(noon)},
	}, func(c Change) { dropped = append(dropped, c.Dropped...) })
	s.limit = 2
	if _, _, err := s.Start(Game{Channel: 3, Started: noon}, 0); err != nil || !slices.Equal(dropped, []ident.ID{1}) {
		t.Errorf("%v, dropping %v", err, dropped)
	}
	if _, _, err := s.Start(Game{Channel: 4, Started: noon}, 0); !errors.Is(err, ErrFull) {
		t.Error(err)
	}
	s.Sweep(noon.Add(Lifetime - time.Second))
	if s.Kept() != 2 || s.Open() != 1 {
		t.Errorf("%d games, %d of them open, just before they expire", s.Kept(), s.Open())
	}
	s.Sweep(noon.Add(Lifetime + time.Hour))
	if s.Kept()+s.Open()+len(s.bySlot) != 0 || len(dropped) != 3 {
		t.Errorf("%v and %v are left; dropped %v", s.byID, s.bySlot, dropped)
	}
}

func TestASweepWritesALittleAtATime(t *testing.T) {
	var idle []*Game
	for id := range ident.ID(3 * dropsAtOnce) {
		idle = append(idle, &Game{ID: id + 1, Channel: id + 1, Touched: noon})
	}
	s := NewGames(idle, func(Change) {})
	for _, want := range []int{2 * dropsAtOnce, dropsAtOnce, 0, 0} {
		s.Sweep(noon.Add(Lifetime))
		if s.Kept() != want {
			t.Fatalf("%d games are left, want %d", s.Kept(), want)
		}
	}
}

// threeMoves returns games with one game, and the receipts of three moves in it.
func threeMoves(t *testing.T) (*Games, []Receipt) {
	s := NewGames([]*Game{{ID: 1, Starter: 7, Puzzle: solver.New(3), Touched: noon}}, func(Change) {})
	var receipts []Receipt
	for from := range solver.Peg(3) {
		move := func(g *Game) error {
			return g.Play(Actor{User: 5, At: noon}, solver.Move{From: from, To: (from + 1) % 3})
		}
		_, receipt, err := s.Update(1, noon, move)
		if err != nil {
			t.Fatal(err)
		}
		receipts = append(receipts, receipt)
	}
	return s, receipts
}

func TestChangesAreTakenBackInAnyOrder(t *testing.T) {
	for _, c := range []struct {
		rejected  []int
		movesLeft int
	}{
		{rejected: []int{0, 1, 2}, movesLeft: 0},
		{rejected: []int{2, 0, 1}, movesLeft: 0},
		{rejected: []int{0, 2}, movesLeft: 2},
		{rejected: []int{0, 1}, movesLeft: 3},
	} {
		s, receipts := threeMoves(t)
		for _, i := range c.rejected {
			s.TakeBack(receipts[i])
		}
		if g, _ := s.Get(1, noon); len(g.History) != c.movesLeft {
			t.Errorf("after taking back %v, %d moves are left", c.rejected, len(g.History))
		}
	}
}

func TestTakingBackNeverRestoresSomeoneForgotten(t *testing.T) {
	s, _ := threeMoves(t)
	stopped, err := s.Stop(1, Actor{User: 7, At: noon})
	if err != nil {
		t.Fatal(err)
	}
	s.Forget(5)
	s.TakeBack(stopped)
	if g, err := s.Get(1, noon); err == nil {
		t.Errorf("the game is back, with the players %v", g.Players)
	}
}
