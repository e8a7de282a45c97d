package game

import (
	"slices"

	"hanoi/internal/ident"
)

// Forget drops the games that are a person's alone, and takes their ID out of the others. It first gives that change
// to erase, and changes nothing if that fails. All games wait for erase, which [MaxGamesOfPerson] keeps short.
func (s *Games) Forget(user ident.ID, erase func(Change) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	var change Change
	for id, g := range s.byID {
		switch {
		case g.belongsOnlyTo(user):
			change.Dropped = append(change.Dropped, id)
		case g.mentions(user):
			change.Saved = append(change.Saved, g.without(user))
		}
	}
	if err := erase(change); err != nil {
		return err
	}
	for _, id := range change.Dropped {
		s.noteForgotten(s.byID[id])
		s.remove(s.byID[id])
	}
	for _, erased := range change.Saved {
		s.remove(s.byID[erased.ID])
		s.put(&erased)
	}
	return nil
}

func (g *Game) mentions(user ident.ID) bool {
	return g.Starter == user || slices.Contains(g.Players, user) || slices.Contains(g.Helped, user)
}

func (g *Game) belongsOnlyTo(user ident.ID) bool {
	isSomeoneElse := func(player ident.ID) bool { return player != user }
	return g.Starter == user && !slices.ContainsFunc(g.Players, isSomeoneElse)
}

func (g Game) without(user ident.ID) Game {
	g.Names = nil
	g.Players = erasedFrom(g.Players, user)
	g.Helped = erasedFrom(g.Helped, user)
	for _, role := range []*ident.ID{&g.Starter, &g.Mover, &g.Undoer} {
		if *role == user {
			*role = Forgotten
		}
	}
	return g
}

func erasedFrom(people []ident.ID, user ident.ID) []ident.ID {
	people = slices.Clone(people)
	if i := slices.Index(people, user); i >= 0 {
		people[i] = Forgotten
	}
	return people
}
