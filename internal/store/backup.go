package store

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// Backup copies the database at path into one whole file. It is safe beside a running bot.
// It replaces no file but an earlier backup, and that only once the copy is complete.
func Backup(path, target string) error {
	target = resolve(target)
	if err := checkTarget(path, target); err != nil {
		return err
	}
	return withCopy(path, target, func(draft string) error { return os.Rename(draft, target) })
}

// BackupTo writes what [Backup] would put in a file. It makes the copy beside the database, and leaves none there.
func BackupTo(path string, w io.Writer) error {
	return withCopy(path, resolve(path), func(draft string) error {
		file, err := os.Open(draft)
		if err != nil {
			return err
		}
		defer file.Close()
		_ = os.Remove(draft) // at once where the system allows it, since a closed pipe ends the process
		_, err = io.Copy(w, file)
		return err
	})
}

// checkTarget refuses a name under which a backup would destroy something.
func checkTarget(path, target string) error {
	if exists(target+"-wal") || exists(target+".lock") {
		return fmt.Errorf("%s is a database in use, or one that a bot has used: choose another name", target)
	}
	if isBesideDatabase(path, target) {
		return fmt.Errorf("%s is one of the database's own files: choose another name", target)
	}
	existing, err := os.Stat(target)
	if err != nil {
		return nil
	}
	if existing.IsDir() {
		return fmt.Errorf("%s is a folder: name a file, such as %s", target, filepath.Join(target, "backup.db"))
	}
	if !existing.Mode().IsRegular() || (existing.Size() > 0 && !isBackup(target)) {
		return fmt.Errorf("%s exists, and is no backup of hanoi's: choose another name", target)
	}
	return nil
}

// isBesideDatabase reports whether a name is the database's, or one that SQLite or the bot may use beside it, now or later.
func isBesideDatabase(path, name string) bool {
	for _, suffix := range []string{"", ".lock", "-wal", "-shm", "-journal"} {
		if stem, hasSuffix := strings.CutSuffix(name, suffix); hasSuffix && isSameFile(stem, path) {
			return true
		}
	}
	return false
}

func isSameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// A header is what the start of a file says. Asking SQLite would leave files of its own beside another program's database.
type header struct{ hasTables, isOurs, hasLog bool }

func headerOf(path string) header {
	const magic, writeVersionAt, withoutLog, schemaChangesAt, applicationAt = "SQLite format 3\x00", 18, 1, 40, 68
	file, err := os.Open(path)
	if err != nil {
		return header{}
	}
	defer file.Close()
	start := make([]byte, 100)
	if _, err := io.ReadFull(file, start); err != nil || !bytes.HasPrefix(start, []byte(magic)) {
		return header{}
	}
	return header{
		hasTables: binary.BigEndian.Uint32(start[schemaChangesAt:]) > 0,
		isOurs:    binary.BigEndian.Uint32(start[applicationAt:]) == applicationID,
		hasLog:    start[writeVersionAt] != withoutLog,
	}
}

// isBackup tells a backup from a database that a bot has used, which has a log.
func isBackup(path string) bool {
	h := headerOf(path)
	return h.isOurs && !h.hasLog
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// withCopy hands use a whole copy of the database, as a draft beside a file.
func withCopy(path, beside string, use func(draft string) error) error {
	RemoveDrafts(path, beside)
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("there is no database to back up; check HANOI_DB: %w", err)
	}
	if err := inspect(path); err != nil {
		return explain(path, err)
	}
	db := connect(path, "mode=ro", "_pragma=busy_timeout(5000)")
	defer db.Close()
	fill := func(draft *os.File) error {
		_, err := db.Exec("VACUUM INTO ?", address(draft.Name(), "mode=rw"))
		return err
	}
	return withDraft(path, filepath.Dir(beside), fill, func(draft string) error {
		if !isBackup(draft) {
			return fmt.Errorf("there is no database to back up, as %s is empty; check HANOI_DB", path)
		}
		return use(draft)
	})
}
