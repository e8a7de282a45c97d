package game

import (
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"hanoi/internal/ident"
	"hanoi/solver"
)

func TestWonGamesMakeRoom(t *testing.T) {
	var dropped []ident.ID
	s := NewGames([]*Game{
		{ID: 1, Channel: 1, Touched: noon, Won: true},
		{ID: 2, Starter: 5, Touched: noon, Won: true, Kind: Daily, Day: DayOf(noon)},
	}, func(c Change) func() {
		dropped = append(dropped, c.Dropped...)
		return func() {}
	})
	s.limit = 2
	if _, err := s.Start(Game{Channel: 3, Started: noon}, 0); err != nil || !slices.Equal(dropped, []ident.ID{1}) {
		t.Errorf("%v, dropping %v", err, dropped)
	}
	if _, err := s.Start(Game{Channel: 4, Started: noon}, 0); !errors.Is(err, ErrFull) {
		t.Error(err)
	}
	s.Sweep(noon.Add(Lifetime - time.Second))
	if len(s.byID) != 2 || s.Totals().Open != 1 {
		t.Errorf("%d games, %d of them open, just before they expire", len(s.byID), s.Totals().Open)
	}
	s.Sweep(noon.Add(Lifetime + time.Hour))
	if s.Totals() != (Totals{}) || len(s.byID)+len(s.bySlot)+len(s.byStarter) != 0 || len(dropped) != 3 {
		t.Errorf("%v and %v are left; dropped %v", s.byID, s.bySlot, dropped)
	}
}

func TestASweepWritesALittleAtATime(t *testing.T) {
	var idle []*Game
	for id := range ident.ID(3 * dropsAtOnce) {
		idle = append(idle, &Game{ID: id + 1, Channel: id + 1, Touched: noon})
	}
	s := NewGames(idle, RecordNothing)
	for _, want := range []int{2 * dropsAtOnce, dropsAtOnce, 0, 0} {
		s.Sweep(noon.Add(Lifetime))
		if len(s.byID) != want {
			t.Fatalf("%d games are left, want %d", len(s.byID), want)
		}
	}
}

func eraseNothing(Change) error { return nil }

func TestAnErasureThatFailsChangesNothing(t *testing.T) {
	s := NewGames([]*Game{{ID: 1, Starter: 7, Players: []ident.ID{5}, Touched: noon}}, RecordNothing)
	full := errors.New("the disk is full")
	err := s.Forget(5, func(Change) error { return full })
	if g, _ := s.Get(1, noon); !errors.Is(err, full) || !slices.Equal(g.Players, []ident.ID{5}) {
		t.Errorf("%v, with the players %v", err, g.Players)
	}
}

func TestASaveHoldsUpNoOtherGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		disk := make(chan struct{})
		record := func(c Change) func() {
			if c.Saved[0].ID == 1 {
				return func() { <-disk }
			}
			return func() {}
		}
		s := NewGames([]*Game{{ID: 1, Channel: 1, Touched: noon}, {ID: 2, Channel: 2, Touched: noon}}, record)
		var ended [3]atomic.Bool
		update := func(id ident.ID) {
			_, err := s.Update(id, noon, func(g *Game) error { return g.Hint(Actor{User: 7, At: noon}) })
			ended[id].Store(err == nil)
		}
		go update(1)
		synctest.Wait()
		go update(2)
		synctest.Wait()
		if ended[1].Load() || !ended[2].Load() {
			t.Errorf("done: the game being saved %v, another %v", ended[1].Load(), ended[2].Load())
		}
		close(disk)
	})
}

func TestAPersonsGamesHaveABound(t *testing.T) {
	anothers := &Game{ID: 1, Channel: 1, Starter: 6, Won: true, Touched: noon.Add(-time.Hour)}
	todays := &Game{ID: 2, Starter: 5, Kind: Daily, Day: DayOf(noon), Won: true, Touched: noon.Add(-time.Hour)}
	oldest := &Game{ID: 3, Channel: 3, Starter: 5, Touched: noon.Add(-time.Minute)}
	won := &Game{ID: 4, Channel: 4, Starter: 5, Won: true, Touched: noon}
	var dropped []ident.ID
	s := NewGames([]*Game{anothers, todays, oldest, won}, func(c Change) func() {
		dropped = append(dropped, c.Dropped...)
		return func() {}
	})
	for race := range ident.ID(MaxGamesOfPerson + 99) {
		if _, err := s.Start(Game{Kind: InRace, Race: 1 + race, Starter: 5, Started: noon}, 0); err != nil {
			t.Fatal(err)
		}
	}
	isSpared := !slices.Contains(dropped, anothers.ID) && !slices.Contains(dropped, todays.ID)
	if len(s.byID) != MaxGamesOfPerson+1 || !slices.Equal(dropped[:2], []ident.ID{won.ID, oldest.ID}) || !isSpared {
		t.Errorf("%+v, after dropping %v", s.Totals(), dropped)
	}
}

func TestAHistoryKeepsEveryMove(t *testing.T) {
	var moves []solver.Move
	var history History
	for m := range solver.Classic.Puzzle(1, MaxPegs).Ways() {
		moves = append(moves, m)
		before := history
		history = history.With(m)
		read, err := ReadHistory(history.Bytes())
		if err != nil || !slices.Equal(read.Moves(), moves) || history.First(before.Len) != before {
			t.Errorf("%v becomes %v (%v)", moves, read.Moves(), err)
		}
	}
	if _, err := ReadHistory([]byte{0x04}); err == nil {
		t.Error("a move to a fifth peg is read")
	}
}
