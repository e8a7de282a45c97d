package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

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
