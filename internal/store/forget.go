package store

import (
	"context"
	"database/sql"

	"hanoi/internal/ident"
)

// Forget erases all that is stored about a person, after any change to the games that still waits to be saved.
// If there was anything, or they had games, it then scrubs the file. Saving goes on meanwhile.
func (s *Store) Forget(ctx context.Context, player ident.ID, hadGames bool) error {
	hadData, err := s.erase(player, hadGames)
	if err != nil || !hadData {
		return err
	}
	s.scrubOrRetry(ctx)
	return nil
}

// erasures takes a person's ID out of every table but games.
var erasures = []string{
	"DELETE FROM results WHERE player = ?",
	"DELETE FROM standings WHERE player = ?",
	"DELETE FROM tallies WHERE player = ?",
	"DELETE FROM entries WHERE player = ?",
	"DELETE FROM barred WHERE player = ?",
	"UPDATE contests SET starter = 0 WHERE starter = ?", // other people's entries stay
}

func (s *Store) erase(player ident.ID, hadGames bool) (hadData bool, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.flush(); err != nil {
		return false, err
	}
	hadData = hadGames
	err = s.transact(func(tx *sql.Tx) error {
		for _, statement := range erasures {
			rows, err := change(tx, statement, player)
			if err != nil {
				return err
			}
			hadData = hadData || rows > 0
		}
		if !hadData {
			return nil
		}
		return oweScrub(tx)
	})
	return hadData, err
}
