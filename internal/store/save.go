package store

import (
	"context"
	"database/sql"
	"maps"
	"slices"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

// A batch is changes to games that are written together. It has the latest version of each game.
type batch struct {
	saved   map[ident.ID]game.Game
	dropped []ident.ID
}

func (b *batch) add(change game.Change) {
	if b.saved == nil {
		b.saved = map[ident.ID]game.Game{}
	}
	for _, g := range change.Saved {
		b.saved[g.ID] = g
	}
	b.dropped = append(b.dropped, change.Dropped...)
}

func (b batch) asChange() game.Change {
	return game.Change{Saved: slices.Collect(maps.Values(b.saved)), Dropped: b.dropped}
}

// Record is a [game.Recorder]. Whoever waits first writes every change that is waiting. Once a lock or the disk
// has refused, nobody waits: changes stay in memory and are tried again in the background, so that play goes on.
func (s *Store) Record(change game.Change) (awaitSaved func()) {
	s.waitingMu.Lock()
	defer s.waitingMu.Unlock()
	s.waiting.add(change)
	return s.awaitSaved
}

func (s *Store) awaitSaved() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.isBehind {
		return
	}
	if err := retryWhileLocked(context.Background(), saveWait, s.flush); err != nil {
		s.fallBehind(err)
	}
}

func (s *Store) fallBehind(cause error) {
	// On a full disk a few writes fit after each catch-up, which is still the same trouble.
	s.troubleLogged = time.Since(s.lastTrouble) > time.Hour
	if s.troubleLogged {
		s.log.Error("cannot save games; play goes on from memory, and saving will catch up", "error", cause)
	}
	s.lastTrouble = time.Now()
	s.isBehind = true
}

func (s *Store) catchUp() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.isBehind {
		return
	}
	// Emptying the write-ahead log lets its room be used again.
	_, _ = s.db.Exec("PRAGMA wal_checkpoint")
	if err := s.flush(); err != nil {
		return
	}
	s.isBehind = false
	s.lastTrouble = time.Now()
	if s.troubleLogged {
		s.log.Info("saving has caught up; if the disk is still full, it will keep falling behind until there is room")
	}
}

// flush writes every waiting change, or none. The caller holds the lock.
func (s *Store) flush() error {
	return s.withWaiting(func(change game.Change) error {
		isOneRow := len(change.Saved) == 1 && len(change.Dropped) == 0 && !change.Saved[0].Won
		switch {
		case len(change.Saved)+len(change.Dropped) == 0:
			return nil
		case isOneRow: // most changes are one move, and one statement needs no transaction round it
			return writeGame(s.save, &change.Saved[0])
		default:
			return s.transact(func(tx *sql.Tx) error { return s.writeChange(tx, change) })
		}
	})
}

// withWaiting hands the waiting changes to write. If that fails, they wait again, before any that have come since.
func (s *Store) withWaiting(write func(game.Change) error) error {
	s.waitingMu.Lock()
	taken := s.waiting
	s.waiting = batch{}
	s.waitingMu.Unlock()

	err := write(taken.asChange())
	if err != nil {
		s.waitingMu.Lock()
		defer s.waitingMu.Unlock()
		taken.add(s.waiting.asChange())
		s.waiting = taken
	}
	return err
}

func (s *Store) writeChange(tx *sql.Tx, change game.Change) error {
	for _, g := range change.Saved {
		if err := writeGame(tx.Stmt(s.save), &g); err != nil {
			return err
		}
		if !g.Won || g.Kind.Record() == game.NoResult {
			continue
		}
		if err := writeResults(tx, &g); err != nil {
			return err
		}
	}
	for _, id := range change.Dropped {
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
	return s.write(context.Background(), executing("UPDATE registration SET server = ?", server))
}
