package store

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

func TestABackupBesideARunningBotCanBeRepeated(t *testing.T) {
	path := copyFixture(t, "version1.db")
	target := filepath.Join(t.TempDir(), "it's a backup.db")
	s, _ := open(t, path)
	for id := range ident.ID(2) {
		s.Record(game.Change{Saved: []game.Game{won(100+id, 5, 9, 0, 1)}})()
		must(t, Backup(path, target))
	}
	if files, _ := os.ReadDir(filepath.Dir(target)); len(files) != 1 {
		t.Errorf("the backup is not one file: %v", files)
	}
	if _, games := open(t, target); len(games) != len(version1)+2 {
		t.Errorf("the backup has %d games", len(games))
	}
}

func TestABackupDestroysNothing(t *testing.T) {
	path := copyFixture(t, "version1.db")
	folder := filepath.Dir(path)
	open(t, path)
	for target, want := range map[string]string{
		path:                              "in use",
		path + "-wal":                     "own files",
		path + "-journal":                 "own files",
		folder:                            "is a folder",
		filepath.Join(folder, "no", "db"): "folder must exist",
	} {
		if err := Backup(path, target); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", target, err)
		}
	}
	if err := Backup(path+"-missing", path+"-copy"); err == nil || !strings.Contains(err.Error(), "HANOI_DB") {
		t.Errorf("with no database: %v", err)
	}
}

func TestABackupReplacesNoOtherFile(t *testing.T) {
	path := copyFixture(t, "version1.db")
	target := filepath.Join(t.TempDir(), "notes.txt")
	for _, notes := range []string{"\n", "buy milk\n", strings.Repeat("a long text\n", 1000)} {
		must(t, os.WriteFile(target, []byte(notes), 0o600))
		err := Backup(path, target)
		if after, _ := os.ReadFile(target); err == nil || string(after) != notes {
			t.Errorf("%.20q becomes %.20q (%v)", notes, after, err)
		}
	}
}

func TestAnEmptyDatabaseReplacesNoBackup(t *testing.T) {
	empty, target := filepath.Join(t.TempDir(), "hanoi.db"), filepath.Join(t.TempDir(), "backup.db")
	must(t, errors.Join(os.WriteFile(empty, nil, 0o600), Backup(copyFixture(t, "version8.db"), target)))
	err := Backup(empty, target)
	if _, games := open(t, target); err == nil || len(games) != len(version8) {
		t.Errorf("%d games are left (%v)", len(games), err)
	}
}

func TestARestoreFindsTheBotBehindALinkThatLedNowhere(t *testing.T) {
	link := filepath.Join(t.TempDir(), "link.db")
	must(t, os.Symlink("hanoi.db", link))
	open(t, link)
	if err := RestoreFile(link, "testdata/version8.db"); !errors.Is(err, errInUse) {
		t.Error(err)
	}
}

// snapshotOf returns the contents of each file in a folder.
func snapshotOf(t *testing.T, folder string) map[string]string {
	entries, err := os.ReadDir(folder)
	must(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		must(t, err)
		files[entry.Name()] = string(data)
	}
	return files
}

// crashed returns a database with one game more than version1.db, which is only in its log.
func crashed(t *testing.T) (path string) {
	running := copyFixture(t, "version1.db")
	s, _ := open(t, running)
	s.Record(game.Change{Saved: []game.Game{won(100, 5, 9, 0, 1)}})()
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS(filepath.Dir(running))))
	return filepath.Join(folder, "hanoi.db")
}

func TestARestoreThatFailsChangesNothing(t *testing.T) {
	path := crashed(t)
	before := snapshotOf(t, filepath.Dir(path))
	whole, err := os.ReadFile("testdata/version8.db")
	must(t, err)
	newer, badGame := copyFixture(t, "version8.db"), copyFixture(t, "version8.db")
	exec(t, newer, "PRAGMA user_version = 99")
	exec(t, badGame, "UPDATE games SET history = x'1010'")
	badIndex := copyFixture(t, "version8.db")
	exec(t, badIndex, `PRAGMA writable_schema = on;
		UPDATE sqlite_schema SET sql = 'CREATE INDEX contests_by_close ON contests (opened)' WHERE name = 'contests_by_close'`)
	for want, errs := range map[string][]error{
		"no backup to restore": {RestoreFile(path, path+".missing")},
		"newer release":        {RestoreFile(path, newer)},
		"in another file":      {RestoreFile(path, crashed(t))},
		"nothing was restored": {
			Restore(path, strings.NewReader("")), Restore(path, strings.NewReader("buy milk")),
			Restore(path, bytes.NewReader(whole[:len(whole)/2])), RestoreFile(path, badGame),
			Restore(path, bytes.NewReader(whole[:len(whole)-1])), Restore(path, bytes.NewReader(whole[:len(whole)-4000])),
			RestoreFile(path, badIndex),
		},
	} {
		for i, err := range errs {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("want %q in error %d: %v", want, i, err)
			}
		}
	}
	if !maps.Equal(before, snapshotOf(t, filepath.Dir(path))) {
		t.Error("the folder has changed")
	}
	if _, games := open(t, path); len(games) != len(version1)+1 {
		t.Errorf("%d games are left", len(games))
	}
	if err := RestoreFile(path, "testdata/version8.db"); !errors.Is(err, errInUse) {
		t.Errorf("beside a running bot: %v", err)
	}
}

func TestARestoreReplacesADamagedFileAndNoOtherProgramsDatabase(t *testing.T) {
	damaged, others := filepath.Join(t.TempDir(), "hanoi.db"), filepath.Join(t.TempDir(), "app.db")
	must(t, os.WriteFile(damaged, make([]byte, 4096), 0o600))
	must(t, RestoreFile(damaged, "testdata/version8.db"))
	empty := filepath.Join(t.TempDir(), "empty.db")
	exec(t, empty, "PRAGMA journal_mode = wal")
	must(t, RestoreFile(empty, "testdata/version8.db"))
	exec(t, others, "CREATE TABLE games (x)")
	before := snapshotOf(t, filepath.Dir(others))
	err := RestoreFile(others, "testdata/version8.db")
	if err == nil || !maps.Equal(before, snapshotOf(t, filepath.Dir(others))) {
		t.Errorf("another program's database has changed (%v)", err)
	}
}

func TestARestoreLeavesNothingOfTheOldDatabase(t *testing.T) {
	var backup bytes.Buffer
	must(t, BackupTo(copyFixture(t, "version8.db"), &backup))
	path := crashed(t)
	must(t, Restore(path, &backup))
	if files := slices.Sorted(maps.Keys(snapshotOf(t, filepath.Dir(path)))); !slices.Equal(files, []string{"hanoi.db", "hanoi.db.lock"}) {
		t.Errorf("the folder has %v", files)
	}
	if _, games := open(t, path); !cmp.Equal(games, version8) {
		t.Error(cmp.Diff(version8, games))
	}
}

func TestARestoreReplacesAnyDatabaseOfOurs(t *testing.T) {
	for name, spoil := range map[string]func(path string){
		"cut short":    func(path string) { must(t, errors.Join(os.Remove(path+"-wal"), os.Truncate(path, 6000))) },
		"only its log": func(path string) { must(t, os.Remove(path)) },
		"overwritten":  func(path string) { must(t, os.WriteFile(path, bytes.Repeat([]byte("junk"), 5000), 0o600)) },
		"newer":        func(path string) { exec(t, path, "PRAGMA user_version = 99") },
		"a bad schema": func(path string) { exec(t, path, "PRAGMA writable_schema = on; UPDATE sqlite_schema SET sql = 'junk'") },
		"other pages": func(path string) {
			exec(t, path, "PRAGMA journal_mode = delete; PRAGMA page_size = 512; VACUUM; PRAGMA journal_mode = wal")
		},
	} {
		t.Run(name, func(t *testing.T) {
			path := crashed(t)
			spoil(path)
			must(t, RestoreFile(path, "testdata/version8.db"))
			if _, games := open(t, path); !cmp.Equal(games, version8) {
				t.Error(cmp.Diff(version8, games))
			}
		})
	}
}

func TestAStartRemovesTheDraftOfAnEarlierRelease(t *testing.T) {
	folder := t.TempDir()
	draft := filepath.Join(folder, ".hanoi-draft-123")
	must(t, os.WriteFile(draft, nil, 0o600))
	open(t, filepath.Join(folder, "hanoi.db"))
	if exists(draft) {
		t.Error("it is still there")
	}
}

func TestNewFilesAreTheirOwnersAlone(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("files have no modes")
	}
	folder := t.TempDir()
	open(t, filepath.Join(folder, "hanoi.db"))
	must(t, Backup(filepath.Join(folder, "hanoi.db"), filepath.Join(folder, "backup.db")))
	for name := range snapshotOf(t, folder) {
		if info, err := os.Stat(filepath.Join(folder, name)); err != nil || info.Mode() != 0o600 {
			t.Errorf("%s: %v, %v", name, info.Mode(), err)
		}
	}
}
