package store

import (
	"context"
	"errors"
	"sync"
	"time"
)

// With secure_delete, SQLite zeroes a deleted row. Copies of it can stay in other pages, and in the write-ahead log.
// A scrub clears both: it rewrites the file with VACUUM, and then empties the log.

// Nothing is saved during a VACUUM, so each is followed by a rest.
const (
	restPerVacuum  = 100              // times as long as it took
	deferrableRest = 30 * time.Second // so much may be taken later, so that a small file is clean at once for several people in a row
)

// A scrubState is what one scrub leaves for the next.
type scrubState struct {
	mu         sync.Mutex // held for a whole scrub
	restUntil  time.Time
	isLogClean bool // false at a start, since a kill may have cut a scrub short
	isFailing  bool
}

// oweScrub notes that personal data has been deleted.
var oweScrub = executing("UPDATE chores SET scrub = scrub + 1")

// Scrub overwrites the traces of what has been erased, if there are any.
// What it cannot do now, or is too soon to do again, follows in the background.
func (s *Store) Scrub(ctx context.Context) {
	s.scrub.mu.Lock()
	defer s.scrub.mu.Unlock()
	vacuumErr := s.vacuumIfDue(ctx)
	err := errors.Join(vacuumErr, s.emptyLog())
	if err != nil && !s.scrub.isFailing && ctx.Err() == nil {
		s.log.Warn("cannot overwrite the traces of deleted data yet, and will keep trying", "error", err)
	}
	s.scrub.isFailing = err != nil
}

func (s *Store) vacuumIfDue(ctx context.Context) error {
	restLeft := max(0, time.Until(s.scrub.restUntil))
	if restLeft > deferrableRest {
		return nil
	}
	var erasures int
	var isUpgraded bool // from a release that left deleted rows in the file
	if err := s.db.QueryRow("SELECT scrub, rewrite FROM chores").Scan(&erasures, &isUpgraded); err != nil {
		return err
	}
	if erasures == 0 && !isUpgraded {
		return nil
	}
	s.scrub.isLogClean = false
	began := time.Now()
	_, err := s.db.ExecContext(ctx, "VACUUM")
	s.scrub.restUntil = time.Now().Add(restLeft + restPerVacuum*time.Since(began))
	if err != nil {
		return err
	}
	return retryWhileLocked(ctx, saveWait, func() error {
		_, err := s.db.Exec("UPDATE chores SET scrub = scrub - ?, rewrite = 0", erasures) // a later erasure is still owed
		return err
	})
}

// emptyLog moves the write-ahead log into the file, and cuts it to nothing. It waits for no other program.
func (s *Store) emptyLog() error {
	if s.scrub.isLogClean {
		return nil
	}
	var isBusy bool
	var pages, moved int
	if err := s.db.QueryRow("PRAGMA wal_checkpoint(truncate)").Scan(&isBusy, &pages, &moved); err != nil {
		return err
	}
	if isBusy {
		return errors.New("another program is using the database")
	}
	s.scrub.isLogClean = true
	return nil
}
