package game

// A Receipt stands for one change to the games, so that it can be taken back.
type Receipt struct {
	before, after  *Game // nil before a start and after a stop
	erasuresBefore int
}

// TakeBack undoes a change whose maker was told that it failed. It leaves a change that a later one builds
// on, unless that is taken back too. It also leaves a win, whose results are written and which cannot happen twice.
func (s *Games) TakeBack(r Receipt) {
	s.mu.Lock()
	defer s.unlockAndAwaitSave()
	s.erasures.awaitEnd()
	for s.takeBack(r) {
		earlier, isRejected := s.rejected[r.before]
		if !isRejected {
			return
		}
		delete(s.rejected, r.before)
		r = earlier
	}
}

func (s *Games) takeBack(r Receipt) (done bool) {
	switch {
	case r.before != nil && s.erasures.mayHaveErased(r.before, r.erasuresBefore): // it would bring them back
		return false
	case r.after == nil && s.bySlot[r.before.slot()] != 0: // a new game has the stopped one's slot
		return false
	case r.after == nil:
	case r.after.Won:
		return false
	case s.byID[r.after.ID] != r.after:
		s.rejected[r.after] = r
		return false
	}
	s.swap(r.after, r.before)
	return true
}
