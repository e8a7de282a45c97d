package game

import (
	"maps"
	"time"
)

func (g *Game) isExpired(at time.Time) bool { return at.Sub(g.Touched) >= Lifetime }

// Sweep looks for expired games once in each hour, and drops some at each call until none is left.
// When there is nothing to do, it waits for nothing.
func (s *Games) Sweep(at time.Time) {
	hour := at.Truncate(time.Hour).Unix()
	if s.sweptHour.Swap(hour) == hour {
		return
	}
	s.mu.Lock()
	defer s.unlockAndAwaitSave()
	maps.DeleteFunc(s.forgotten, func(_ slot, until time.Time) bool { return !at.Before(until) })
	dropped := s.dropSome(func(g *Game) bool { return g.isExpired(at) })
	if dropped == dropsAtOnce {
		s.sweptHour.Store(0)
	}
}
