package game

import (
	"slices"

	"hanoi/internal/ident"
)

// Forget drops the games that are a person's alone, and takes their ID out of the others.
// It reports whether there were any.
func (s *Games) Forget(user ident.ID) (found bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.forgets++
	clear(s.rejected)
	var change Change
	for _, g := range s.byID {
		switch {
		case g.belongsOnlyTo(user):
			s.remove(g)
			s.attempts.noteForgotten(g)
			change.Dropped = append(change.Dropped, g.ID)
		case g.Starter == user, slices.Contains(g.Players, user), slices.Contains(g.Helped, user):
			erased := *g
			erased.erase(user)
			s.byID[g.ID] = &erased // in the same slot, since only a channel's game is shared
			change.Saved = append(change.Saved, erased)
		}
	}
	found = len(change.Saved)+len(change.Dropped) > 0
	if found {
		s.record(change)
	}
	return found
}

func (g *Game) belongsOnlyTo(user ident.ID) bool {
	isSomeoneElse := func(player ident.ID) bool { return player != user }
	return g.Starter == user && !slices.ContainsFunc(g.Players, isSomeoneElse)
}

func (g *Game) erase(user ident.ID) {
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
