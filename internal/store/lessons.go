package store

import (
	"context"

	"hanoi/internal/ident"
)

// Lessons returns the numbers of those that a person has finished, in order.
func (s *Store) Lessons(ctx context.Context, person ident.ID) ([]int, error) {
	return collect(ctx, s.db, readColumn[int], "SELECT lesson FROM lessons WHERE player = ? ORDER BY lesson", person)
}

// FinishLesson notes that a person has finished one.
func (s *Store) FinishLesson(ctx context.Context, person ident.ID, lesson int) error {
	return s.write(ctx, executing("INSERT OR IGNORE INTO lessons (player, lesson) VALUES (?, ?)", person, lesson))
}
