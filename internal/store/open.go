// Package store keeps games, results and contests in SQLite.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"hanoi/internal/game"
)

// schema/N.sql takes a file from version N-1 to N. A released one never changes.
//
//go:embed schema/*.sql
var schema embed.FS

// InMemory is the path of a database that has no file.
const InMemory = ":memory:"

const (
	version       = 13
	applicationID = 0x48414e4f // "HANO"
)

// Why a file is refused. It is left as it was.
var (
	errInUse    = errors.New("is in use by another hanoi: stop that one, or give this one its own HANOI_DB")
	errNewer    = errors.New("was written by a newer release of hanoi: run that release, or restore a backup from before it")
	errReadOnly = errors.New("cannot be opened: it or its folder is read-only; make both writable by this user")
	errCorrupt  = errors.New("is corrupt or is not a hanoi database: restore a backup, or move the file away to start empty")
)

// A Store is safe for concurrent use.
type Store struct {
	db, lock *sql.DB
	save     *sql.Stmt
	log      *slog.Logger

	// Changes wait here until they are written. Adding one never waits for the disk.
	waitingMu sync.Mutex
	waiting   batch

	// mu is held while changes are written, and guards the three fields after it.
	mu            sync.Mutex
	isBehind      bool // writing has failed, and has not caught up yet
	lastTrouble   time.Time
	troubleLogged bool

	scrub scrubState

	stopChores context.CancelFunc
	chores     sync.WaitGroup

	schedule game.Schedule // never changes once the file is open
	settings settingsCache

	sweptHour atomic.Int64 // the last in which nothing was left to sweep
}

// Open opens or creates the file at path, brings it to the present version, and returns the games in it.
func Open(path string, log *slog.Logger) (*Store, []*game.Game, error) {
	s := &Store{log: log}
	games, err := s.open(path)
	if err != nil {
		_ = s.release() // the first error says more
		return nil, nil, explain(path, err)
	}
	ctx, stop := context.WithCancel(context.Background())
	s.stopChores = stop
	s.Scrub(ctx)
	s.chores.Go(func() { s.doChores(ctx) })
	return s, games, nil
}

// doChores tries once a second what could not be done at once.
func (s *Store) doChores(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
			s.catchUp()
			s.Scrub(ctx)
		}
	}
}

// explain says what the host can do about a file that cannot be opened.
func explain(path string, err error) error {
	unreadable := unreadableFile(path)
	switch {
	case hasCode(err, sqlite3.SQLITE_CANTOPEN) && unreadable != "":
		err = fmt.Errorf("cannot be opened: this user may not read %s; make this user its owner", unreadable)
	case hasCode(err, sqlite3.SQLITE_BUSY):
		err = errInUse
	case hasCode(err, sqlite3.SQLITE_READONLY):
		err = errReadOnly
	case isDamaged(err):
		err = errCorrupt
	case !errors.Is(err, errNewer) && !errors.Is(err, errCorrupt) && !errors.Is(err, errReadOnly):
		err = fmt.Errorf("cannot be opened: its folder must exist, have room, and be writable by this user (%w)", err)
	}
	return fmt.Errorf("the database %s (HANOI_DB) %w", path, err)
}

// unreadableFile returns the database's file or its lock's, if this user may not read it, or else "".
func unreadableFile(path string) string {
	for _, name := range []string{path, resolve(path) + ".lock"} {
		file, err := os.Open(name)
		if err == nil {
			_ = file.Close() // nothing was written
		}
		if errors.Is(err, fs.ErrPermission) && exists(name) {
			return name
		}
	}
	return ""
}

// FullPath returns the name of the file that Open uses for path.
func FullPath(path string) string {
	full, err := filepath.Abs(path)
	if path == InMemory || err != nil {
		return path
	}
	return full
}

func (s *Store) open(path string) (games []*game.Game, err error) {
	if path != InMemory {
		if err := s.claim(path); err != nil {
			return nil, err
		}
	}
	s.db = connect(path,
		"_pragma=synchronous(normal)", // in WAL mode this survives a kill, and may lose the last moves to a power cut
		"_pragma=secure_delete(on)",
		"_pragma=cache_size(-16000)", // KiB
		"_txlock=immediate",          // a transaction that began by reading could not wait for another program's write
	)
	load := func(tx *sql.Tx) error {
		if err := migrate(tx); err != nil {
			return err
		}
		if err := errors.Join(s.loadSchedule(tx), s.loadSettings(tx)); err != nil {
			return err
		}
		games, err = loadGames(tx)
		return err
	}
	err = retryWhileLocked(context.Background(), startWait, func() error {
		if err := s.transact(load); err != nil {
			return err
		}
		_, err := s.db.Exec("PRAGMA journal_mode = wal")
		return err
	})
	if err != nil {
		return nil, err
	}
	// SQLite silently falls back on reading, as with the files that a crash leaves. A full disk passes, since play can go on from memory.
	if err := s.Trouble(); hasCode(err, sqlite3.SQLITE_READONLY) {
		return nil, err
	}
	s.save, err = s.db.Prepare(saveGame)
	return games, err
}

// Trouble returns why changes cannot be saved just now, or nil. It finds out by a write that changes nothing.
func (s *Store) Trouble() error {
	s.mu.Lock()
	isBehind := s.isBehind
	s.mu.Unlock()
	if isBehind {
		return errors.New("games are waiting to be saved")
	}
	return retryWhileLocked(context.Background(), saveWait, func() error {
		_, err := s.db.Exec(fmt.Sprint("PRAGMA user_version = ", version))
		return err
	})
}

// checkFolder finds out whether the files that SQLite keeps beside a database can be made.
func checkFolder(path string) error {
	probe, err := os.CreateTemp(filepath.Dir(path), ".hanoi-*")
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) {
		return errReadOnly
	}
	if err != nil {
		return nil // opening the database says more
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// claim locks a file against other bots, and checks that it is one that this release can open.
func (s *Store) claim(path string) (err error) {
	path = resolve(path)
	if s.lock, err = lockAgainstBots(path); err != nil {
		return err
	}
	RemoveDrafts(path)
	createPrivately(path)
	err = inspect(path)
	if hasCode(err, sqlite3.SQLITE_READONLY) { // a write was cut short, and opening the file rolls it back
		return nil
	}
	return err
}

// lockAgainstBots returns a lock that holds until it is closed. It is a file of its own, so that a backup can read the database meanwhile.
func lockAgainstBots(path string) (*sql.DB, error) {
	if err := checkFolder(path); err != nil {
		return nil, err
	}
	createPrivately(path + ".lock")
	lock := connect(path+".lock", "_pragma=journal_mode(off)", "_pragma=locking_mode(exclusive)")
	if _, err := lock.Exec("BEGIN EXCLUSIVE; COMMIT"); err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	return lock, nil
}

// createPrivately makes a missing file, for its owner alone. SQLite gives the files beside it the same mode.
func createPrivately(path string) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		_ = os.WriteFile(path, nil, 0o600) // opening it says more
	}
}

// resolve follows symbolic links, as SQLite does.
func resolve(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	target, err := os.Readlink(path) // to a file that is not there yet
	switch {
	case err != nil:
		return path
	case filepath.IsAbs(target):
		return target
	default:
		return filepath.Join(filepath.Dir(path), target)
	}
}

func address(path string, options ...string) string {
	return "file:" + url.PathEscape(path) + "?" + strings.Join(options, "&")
}

func connect(path string, options ...string) *sql.DB {
	db, _ := sql.Open("sqlite", address(path, options...)) // fails only for an unknown driver
	db.SetMaxOpenConns(1)
	return db
}

// inspect reads an existing file without changing a byte of it.
func inspect(path string) error {
	if !exists(path) {
		return nil
	}
	db := connect(path, "mode=ro", "_pragma=busy_timeout(1000)")
	defer db.Close()
	var id, found, tables int
	var check string
	err := db.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema), quick_check
		FROM pragma_application_id, pragma_user_version, pragma_quick_check`).Scan(&id, &found, &tables, &check)
	isEmpty := tables == 0 && found == 0
	isOurs := id == applicationID && found >= 1
	switch {
	case err != nil:
		return err
	case found > version:
		return errNewer
	case check == "ok" && (isEmpty || isOurs):
		return nil
	default:
		return errCorrupt
	}
}

func migrate(tx *sql.Tx) error {
	var found int
	if err := tx.QueryRow("PRAGMA user_version").Scan(&found); err != nil {
		return err
	}
	for v := found + 1; v <= version; v++ {
		script, err := schema.ReadFile(fmt.Sprintf("schema/%d.sql", v))
		if err != nil {
			return err
		}
		stamp := fmt.Sprintf("PRAGMA user_version = %d; PRAGMA application_id = %d", v, applicationID)
		if _, err := tx.Exec(string(script) + stamp); err != nil {
			return err
		}
	}
	return nil
}

// Close writes what is still unsaved and releases the file.
func (s *Store) Close() error {
	s.stopChores()
	s.chores.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	err := retryWhileLocked(context.Background(), saveWait, s.flush)
	return errors.Join(err, s.release())
}

func (s *Store) release() (err error) {
	for _, db := range []*sql.DB{s.db, s.lock} {
		if db != nil {
			err = errors.Join(err, db.Close())
		}
	}
	return err
}

func isDamaged(err error) bool {
	return hasCode(err, sqlite3.SQLITE_CORRUPT) || hasCode(err, sqlite3.SQLITE_NOTADB)
}

func hasCode(err error, code int) bool {
	const primaryCode = 0xff // the rest of an extended code is detail
	e, ok := errors.AsType[*sqlite.Error](err)
	return ok && e.Code()&primaryCode == code
}
