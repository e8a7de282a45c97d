package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Restore puts a backup in place of the database at path, which may be damaged or missing.
// If it fails or is killed, a database that SQLite could read still has all its data.
func Restore(path string, backup io.Reader) error {
	if path == InMemory {
		return errors.New("HANOI_DB names no file to restore into")
	}
	path = resolve(path)
	if h := headerOf(path); h.hasTables && !h.isOurs {
		return fmt.Errorf("%s (HANOI_DB) is another program's database, so nothing was restored", path)
	}
	createForBot(path+".lock", path)
	lock, err := lockAgainstBots(path)
	if err != nil {
		return explain(path, err)
	}
	defer lock.Close()
	RemoveDrafts(path)
	fill := func(draft *os.File) error {
		_, err := io.Copy(draft, backup)
		return err
	}
	return withDraft(path, filepath.Dir(path), fill, func(draft string) error {
		if err := checkBackup(draft); err != nil {
			return err
		}
		createForBot(path, path)
		if err := replace(path, draft); err != nil {
			return explain(path, err)
		}
		return nil
	})
}

// createForBot makes a missing file, even if root asks, for the bot's user alone.
// That user is taken to own the database at path, or else its folder.
func createForBot(name, path string) {
	botsOwn, err := os.Stat(path)
	if err != nil {
		botsOwn, err = os.Stat(filepath.Dir(path))
	}
	if err != nil {
		return // opening the file says more
	}
	if file, err := os.OpenFile(name, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		defer file.Close()
		giveToOwnerOf(botsOwn, file)
	}
}

// RestoreFile is [Restore] from a file.
func RestoreFile(path, backup string) error {
	if log, err := os.Stat(backup + "-wal"); err == nil && log.Size() > 0 {
		return fmt.Errorf("%s is a database whose latest changes are in another file: use `hanoi backup` on it first", backup)
	}
	if info, err := os.Stat(backup); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder: name the backup's file", backup)
	}
	file, err := os.Open(backup)
	if err != nil {
		return fmt.Errorf("there is no backup to restore: %w", err)
	}
	defer file.Close()
	return Restore(path, file)
}

// checkBackup reads a backup as a start would, and changes nothing in it.
func checkBackup(path string) error {
	err := inspect(path)
	if err == nil {
		err = tryOpening(path)
	}
	switch {
	case errors.Is(err, errNewer):
		return errors.New("the backup was made by a newer release of hanoi, so restore it with that one")
	case err != nil:
		return errors.New("that is no backup of hanoi's, or it is damaged, so nothing was restored")
	default:
		return nil
	}
}

func tryOpening(path string) error {
	db := connect(path, "mode=rw")
	defer db.Close()
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()                      // which leaves the backup's version as it is
	if _, err := tx.Exec("SELECT 1 FROM games"); err != nil { // an empty file would pass the rest
		return err
	}
	if err := checkWhole(tx, path); err != nil {
		return err
	}
	if err := migrate(tx); err != nil {
		return err
	}
	_, err = loadGames(tx)
	return err
}

// checkWhole looks further than a start has time to. SQLite reads the end of a page that was cut off as zeros.
func checkWhole(tx *sql.Tx, path string) error {
	var size int64
	var check string
	const query = "SELECT page_count * page_size, integrity_check FROM pragma_page_count, pragma_page_size, pragma_integrity_check"
	if err := tx.QueryRow(query).Scan(&size, &check); err != nil {
		return err
	}
	file, err := os.Stat(path)
	if err == nil && (file.Size() < size || check != "ok") {
		return errCorrupt
	}
	return err
}

// replace gives the database at path the contents of a draft. The file keeps its owner and its mode.
func replace(path, draft string) error {
	err := copyPages(path, draft)
	switch {
	case isDamaged(err): // SQLite writes only into a file that it can read, or an empty one
		if err := os.Truncate(path, 0); err != nil {
			return err
		}
		return copyPages(path, draft)
	case hasCode(err, sqlite3.SQLITE_READONLY): // the size of pages cannot change while there is a write-ahead log
		return copyPages(path, draft, "_pragma=journal_mode(delete)")
	default:
		return err
	}
}

// copyPages runs SQLite's backup API, as one transaction in the database at path.
func copyPages(path, draft string, options ...string) error {
	type restorer interface {
		NewRestore(source string) (*sqlite.Backup, error)
	}
	options = append(options, "_pragma=busy_timeout(5000)")
	conn, err := new(sqlite.Driver).Open(address(path, options...))
	if err != nil {
		return err
	}
	defer conn.Close()
	restore, err := conn.(restorer).NewRestore(address(draft, "mode=ro"))
	if err != nil {
		return err
	}
	const allPages = -1
	_, err = restore.Step(allPages)
	return errors.Join(err, restore.Finish())
}
