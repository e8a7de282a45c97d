package store

import (
	"context"

	"hanoi/internal/ident"
)

// PrefersPicture reports whether a person last chose to see a board as a picture.
// A game does not depend on its view, so a failure is only logged.
func (s *Store) PrefersPicture(ctx context.Context, person ident.ID) (picture bool) {
	err := s.db.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM picture_viewers WHERE player = ?)", person).Scan(&picture)
	if err != nil {
		s.log.Warn("cannot read a choice of view", "error", err)
	}
	return picture
}

// SetPrefersPicture remembers a person's choice.
func (s *Store) SetPrefersPicture(ctx context.Context, person ident.ID, picture bool) error {
	statement := "DELETE FROM picture_viewers WHERE player = ?"
	if picture {
		statement = "INSERT OR IGNORE INTO picture_viewers (player) VALUES (?)"
	}
	return s.write(ctx, executing(statement, person))
}
