package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// ErrNotSaved is wrapped by the error of a change that another program's lock or the disk has refused. The store has logged why.
var ErrNotSaved = errors.New("the change was not saved")

// How long to wait for another program's write lock.
const (
	saveWait  = time.Second
	startWait = 20 * time.Second
)

// retryWhileLocked calls try until no other program's lock is in its way, or the wait is over.
// SQLite's own busy_timeout would hold the one connection meanwhile, so that reads would wait too, and waits would add up.
func retryWhileLocked(ctx context.Context, wait time.Duration, try func() error) error {
	const pause = 20 * time.Millisecond
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	for {
		err := try()
		if !hasCode(err, sqlite3.SQLITE_BUSY) || ctx.Err() != nil {
			return err
		}
		time.Sleep(pause)
	}
}

// write makes all of do's changes, or none. If the database refuses them, the error wraps [ErrNotSaved].
func (s *Store) write(ctx context.Context, do func(*sql.Tx) error) error {
	return s.tryToSave(ctx, func() error { return s.transact(do) })
}

// tryToSave is write for a change that is more than its transaction.
func (s *Store) tryToSave(ctx context.Context, try func() error) error {
	err := retryWhileLocked(ctx, saveWait, try)
	if _, isDatabasesFault := errors.AsType[*sqlite.Error](err); !isDatabasesFault {
		return err
	}
	s.log.Error("cannot save a change", "error", err)
	return fmt.Errorf("%w: %w", ErrNotSaved, err)
}
