package store

import (
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hanoi/internal/game"
	"hanoi/solver"
)

var noon = time.UnixMilli(1798200000000)

// version1 is what testdata/version1.db holds. That file was written by the store at version 1 and never changes.
var version1 = []*game.Game{
	{
		ID: 1, Channel: 500, Starter: 1234567890123456789, Puzzle: solver.New(3), Best: 7,
		History: "\x02\x01", Mover: 22, Players: []game.ID{1234567890123456789, 22}, Undone: 2, Hints: 1, Hinted: true,
		Started: noon, Touched: noon.Add(time.Minute), Board: 3, Rewinds: 2,
	},
	{
		ID: 2, Channel: 500, Starter: 22, Best: 7, Solo: true, Private: true, Started: noon, Touched: noon,
		Puzzle: solver.Puzzle{Pegs: 4, Rule: solver.Cyclic, Start: solver.Position{1, 0}, Goal: solver.Position{3, 3}},
	},
	{
		ID: 3, Channel: 501, Starter: 22, Puzzle: solver.New(1), Best: 1,
		History: "\x02", Won: true, Mover: 22, Players: []game.ID{22}, Started: noon, Touched: noon.Add(time.Second),
	},
}

func copyFixture(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "hanoi.db")
	data, err := os.ReadFile("testdata/version1.db")
	if err == nil {
		err = os.WriteFile(path, data, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestVersion1OpensWhole(t *testing.T) {
	path := copyFixture(t)
	for range 2 {
		s, games, err := Open(path, slog.Default())
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(version1, games); diff != "" {
			t.Error(diff)
		}
		if server, err := s.Registration(); server != "900" || err != nil {
			t.Errorf("registration %q, %v", server, err)
		}
		if err := s.Close(); err != nil {
			t.Fatal(err)
		}
	}
}
