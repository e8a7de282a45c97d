package store

import (
	"database/sql"
	"time"

	"hanoi/internal/game"
)

// Record writes a change before it returns. While the disk refuses, changes wait
// in memory and are tried again in the background, so that play goes on.
func (s *Store) Record(change game.Change) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, g := range change.Saved {
		s.unsaved[g.ID] = g
	}
	for _, id := range change.Dropped {
		s.dropped[id] = true
	}
	if s.retry != nil {
		return
	}
	if err := s.flush(); err != nil {
		// On a full disk a few writes fit after each catch-up, which is still the same trouble.
		if s.announced = time.Since(s.failed) > time.Hour; s.announced {
			s.log.Error("cannot save games; play goes on from memory, and saving will catch up", "error", err)
		}
		s.failed = time.Now()
		s.retry = time.AfterFunc(s.pause, s.catchUp)
	}
}

func (s *Store) catchUp() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.retry == nil { // closed
		return
	}
	// Emptying the write-ahead log lets its room be used again.
	_, _ = s.db.Exec("PRAGMA wal_checkpoint")
	if s.flush() != nil {
		s.retry.Reset(s.pause)
		return
	}
	if s.retry, s.failed = nil, time.Now(); s.announced {
		s.log.Info("saving has caught up; if the disk is still full, it will keep falling behind until there is room")
	}
}

func (s *Store) flush() error {
	err := s.transact(func(tx *sql.Tx) error {
		for _, g := range s.unsaved {
			if err := writeGame(tx.Stmt(s.save), &g); err != nil {
				return err
			}
			if err := writeResult(tx, &g); err != nil {
				return err
			}
		}
		for id := range s.dropped {
			if _, err := tx.Exec("DELETE FROM games WHERE id = ?", id); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		s.unsaved, s.dropped = map[game.ID]game.Game{}, map[game.ID]bool{}
	}
	return err
}

// Registration returns the server in which /hanoi was last registered, or "".
func (s *Store) Registration() (server string, err error) {
	err = s.db.QueryRow("SELECT server FROM registration").Scan(&server)
	return server, err
}

// SetRegistration notes where /hanoi is registered now.
func (s *Store) SetRegistration(server string) error {
	_, err := s.db.Exec("UPDATE registration SET server = ?", server)
	return err
}
