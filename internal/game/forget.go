package game

import (
	"maps"
	"slices"
	"sync"

	"hanoi/internal/ident"
)

// erasures is what the games know of people being forgotten. The games' lock guards it.
type erasures struct {
	held  map[ident.ID]bool // the games that the erasure under way will change; nil if there is none
	ended *sync.Cond

	count  int
	latest []ident.ID // the people of the last few, in memory until the next hour begins
}

func (e *erasures) awaitEnd() {
	for e.held != nil {
		e.ended.Wait()
	}
}

func (e *erasures) awaitEndOf(game ident.ID) {
	for e.held[game] {
		e.ended.Wait()
	}
}

// mayHaveErased reports whether an old version of a game names someone who was forgotten after so many erasures.
func (e *erasures) mayHaveErased(old *Game, after int) bool {
	since := e.count - after
	if since > len(e.latest) {
		return true
	}
	return slices.ContainsFunc(e.latest[len(e.latest)-since:], old.mentions)
}

// Forget drops the games that are a person's alone, and takes their ID out of the others. It first gives that change
// to erase, and changes nothing if that fails. Only changes to those games wait meanwhile.
func (s *Games) Forget(user ident.ID, erase func(Change) error) error {
	change := s.beginErasure(user)
	defer s.endErasure()
	if err := erase(change); err != nil {
		return err
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	for _, id := range change.Dropped {
		s.attempts.noteForgotten(s.byID[id])
		s.remove(s.byID[id])
	}
	for _, erased := range change.Saved {
		s.byID[erased.ID] = &erased // in the same slot, since only a channel's game is shared
	}
	maps.DeleteFunc(s.rejected, func(version *Game, r Receipt) bool {
		return version.mentions(user) || (r.before != nil && r.before.mentions(user))
	})
	s.erasures.count++
	s.erasures.latest = append(s.erasures.latest, user)
	return nil
}

func (s *Games) beginErasure(user ident.ID) Change {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.erasures.awaitEnd()
	s.erasures.held = map[ident.ID]bool{}
	var change Change
	for id, g := range s.byID {
		if !g.mentions(user) {
			continue
		}
		s.erasures.held[id] = true
		if g.belongsOnlyTo(user) {
			change.Dropped = append(change.Dropped, id)
			continue
		}
		erased := *g
		erased.erase(user)
		change.Saved = append(change.Saved, erased)
	}
	return change
}

func (s *Games) endErasure() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.erasures.held = nil
	s.erasures.ended.Broadcast()
}

func (g *Game) mentions(user ident.ID) bool {
	return g.Starter == user || slices.Contains(g.Players, user) || slices.Contains(g.Helped, user)
}

func (g *Game) belongsOnlyTo(user ident.ID) bool {
	isSomeoneElse := func(player ident.ID) bool { return player != user }
	return g.Starter == user && !slices.ContainsFunc(g.Players, isSomeoneElse)
}

func (g *Game) erase(user ident.ID) {
	g.Names = nil
	g.Players = erasedFrom(g.Players, user)
	g.Helped = erasedFrom(g.Helped, user)
	for _, role := range []*ident.ID{&g.Starter, &g.Mover, &g.Undoer} {
		if *role == user {
			*role = Forgotten
		}
	}
}

func erasedFrom(people []ident.ID, user ident.ID) []ident.ID {
	people = slices.Clone(people)
	if i := slices.Index(people, user); i >= 0 {
		people[i] = Forgotten
	}
	return people
}
