package store

import (
	"database/sql"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

// Record writes a change before it returns. While the disk refuses, changes wait
// in memory and are tried again in the background, so that play goes on.
func (s *Store) Record(change game.Change) {
	s.mu.Lock()
	defer s.mu.Unlock()
	// Most changes are one move, and one statement needs no transaction round it.
	isOneRow := len(change.Saved) == 1 && len(change.Dropped) == 0 && !change.Saved[0].Won
	if isOneRow && s.retry == nil {
		if err := writeGame(s.save, &change.Saved[0]); err == nil {
			return
		}
	}
	for _, g := range change.Saved {
		s.unsaved[g.ID] = g
		delete(s.dropped, g.ID) // a stop can be taken back
	}
	for _, id := range change.Dropped {
		s.dropped[id] = true
	}
	if s.retry != nil { // behind already
		return
	}
	if err := s.flush(); err != nil {
		s.fallBehind(err)
	}
}

func (s *Store) fallBehind(cause error) {
	// On a full disk a few writes fit after each catch-up, which is still the same trouble.
	s.announced = time.Since(s.lastTrouble) > time.Hour
	if s.announced {
		s.log.Error("cannot save games; play goes on from memory, and saving will catch up", "error", cause)
	}
	s.lastTrouble = time.Now()
	s.retry = time.AfterFunc(s.pause, s.catchUp)
}

func (s *Store) catchUp() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.retry == nil { // closed
		return
	}
	// Emptying the write-ahead log lets its room be used again.
	_, _ = s.db.Exec("PRAGMA wal_checkpoint")
	if err := s.flush(); err != nil {
		s.retry.Reset(s.pause)
		return
	}
	s.retry = nil
	s.lastTrouble = time.Now()
	if s.announced {
		s.log.Info("saving has caught up; if the disk is still full, it will keep falling behind until there is room")
	}
}

// flush writes every waiting change, or none.
func (s *Store) flush() error {
	if err := s.transact(s.writeWaiting); err != nil {
		return err
	}
	s.unsaved = map[ident.ID]game.Game{}
	s.dropped = map[ident.ID]bool{}
	return nil
}

func (s *Store) writeWaiting(tx *sql.Tx) error {
	for _, g := range s.unsaved {
		if err := writeGame(tx.Stmt(s.save), &g); err != nil {
			return err
		}
		if !g.Won {
			continue
		}
		if err := writeResults(tx, &g); err != nil {
			return err
		}
	}
	for id := range s.dropped {
		if _, err := tx.Exec("DELETE FROM games WHERE id = ?", id); err != nil {
			return err
		}
	}
	return nil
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
