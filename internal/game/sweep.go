package game

import (
	"maps"
	"slices"
	"time"

	"hanoi/internal/ident"
)

func (g *Game) isExpired(at time.Time) bool { return at.Sub(g.Touched) >= Lifetime }

// Sweep looks for expired games once in each hour, and drops some of them at each call.
// When there is nothing to do, it waits for nothing.
func (s *Games) Sweep(at time.Time) {
	hour := at.Truncate(time.Hour).Unix()
	isNewHour := s.sweptHour.Swap(hour) != hour
	if !isNewHour && !s.sweeping.Load() {
		return
	}
	s.mu.Lock()
	defer s.unlockAndAwaitSave()
	if isNewHour {
		maps.DeleteFunc(s.forgotten, func(_ slot, until time.Time) bool { return !at.Before(until) })
		s.expired = nil
		for id, g := range s.byID {
			if g.isExpired(at) {
				s.expired = append(s.expired, id)
			}
		}
	}
	batch := s.expired[:min(len(s.expired), dropsAtOnce)]
	s.expired = s.expired[len(batch):]
	s.sweeping.Store(len(s.expired) > 0)
	isSpared := func(id ident.ID) bool { return s.byID[id] == nil || !s.byID[id].isExpired(at) }
	s.drop(slices.DeleteFunc(batch, isSpared))
}
