package store

import (
	"context"

	"hanoi/internal/ident"
	"hanoi/solver"
)

// A game does not depend on how its board looks, so a failure to read these is only logged.

// PrefersText reports whether a person last chose to see a board as text.
func (s *Store) PrefersText(ctx context.Context, person ident.ID) bool {
	return s.hasRow(ctx, "SELECT 1 FROM text_viewers WHERE player = ?", person)
}

// HasWonUnder reports whether a person has won a game under a rule.
func (s *Store) HasWonUnder(ctx context.Context, person ident.ID, rule solver.Rule) bool {
	return s.hasRow(ctx, "SELECT 1 FROM rules_won WHERE player = ? AND rule = ?", person, int(rule))
}

func (s *Store) hasRow(ctx context.Context, query string, args ...any) (found bool) {
	if err := s.db.QueryRowContext(ctx, "SELECT EXISTS ("+query+")", args...).Scan(&found); err != nil {
		s.log.Warn("cannot read how a board should look", "error", err)
	}
	return found
}

// SetPrefersText remembers a person's choice.
func (s *Store) SetPrefersText(ctx context.Context, person ident.ID, text bool) error {
	statement := "DELETE FROM text_viewers WHERE player = ?"
	if text {
		statement = "INSERT OR IGNORE INTO text_viewers (player) VALUES (?)"
	}
	return s.write(ctx, executing(statement, person))
}
