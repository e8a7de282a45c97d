package store

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

const firstPlayer ident.ID = 0x1122334455660000

// inBytes reports whether a player's ID is anywhere in the database's files, as a number or as text.
func inBytes(t *testing.T, path string, player ident.ID) bool {
	file, err := os.ReadFile(path)
	must(t, err)
	log, _ := os.ReadFile(path + "-wal") // there may be none
	all := slices.Concat(file, log)
	return bytes.Contains(all, binary.BigEndian.AppendUint64(nil, uint64(player))) || bytes.Contains(all, fmt.Append(nil, player))
}

// crowded returns a store in which 30 players have won in a random order, so that rows have moved between pages.
func crowded(t *testing.T) (path string, s *Store, games *game.Games) {
	path = filepath.Join(t.TempDir(), "hanoi.db")
	s, _ = open(t, path)
	games = game.NewGames(nil, s.Record)
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 1500 {
		g := won(0, firstPlayer+ident.ID(random.IntN(30)), ident.ID(random.IntN(50)), 0, 1)
		if i%4 == 0 {
			g.Players = append(g.Players, firstPlayer+ident.ID(30+i%2))
		}
		_, err := games.Start(g, 0)
		must(t, err)
	}
	return path, s, games
}

func forget(s *Store, games *game.Games, player ident.ID) error {
	err := games.Forget(player, func(change game.Change) error { return s.Erase(player, change) })
	s.Scrub(context.Background())
	return err
}

func wantSound(t *testing.T, s *Store) {
	var check string
	must(t, s.db.QueryRow("PRAGMA integrity_check").Scan(&check))
	if check != "ok" {
		t.Errorf("the file is damaged: %s", check)
	}
}

func awaitScrub(t *testing.T, s *Store) {
	for owed := 1; owed > 0; time.Sleep(time.Millisecond) {
		must(t, s.db.QueryRow("SELECT scrub FROM chores").Scan(&owed))
	}
}

// TestForgetReachesEveryTable fails for a new table with people in it, until Forget knows of it.
func TestForgetReachesEveryTable(t *testing.T) {
	s, _ := open(t, copyFixture(t, "version11.db"))
	readName := func(rows *sql.Rows) (name string, err error) {
		err = rows.Scan(&name)
		return name, err
	}
	places, err := collect(t.Context(), s.db, readName, `SELECT t.name || ' WHERE ' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
		WHERE t.type = 'table' AND t.name != 'games' AND c.name IN ('player', 'starter')`)
	must(t, err)
	count := func(place string) (rows int) {
		must(t, s.db.QueryRow("SELECT count(*) FROM "+place+" = 1").Scan(&rows))
		return rows
	}
	for _, place := range places {
		if count(place) == 0 {
			t.Errorf("the fixture has nothing in %s", place)
		}
	}
	must(t, forget(s, game.NewGames(nil, s.Record), 1))
	for _, place := range places {
		if mustStay := place == "barred WHERE player"; (count(place) > 0) != mustStay {
			t.Errorf("%d rows are left in %s", count(place), place)
		}
	}
}

func TestForgetDeletesOnlyTheContestsThatNobodyElseHasEntered(t *testing.T) {
	s, _ := open(t, inMemory)
	games := game.NewGames(nil, s.Record)
	unentered, own, others, joined := openHomework(t, s, 0), openHomework(t, s, 0), openHomework(t, s, 1), openHomework(t, s, 0)
	must(t, handIn(t, s, own, own.Starter))
	_, err := games.Start(game.Game{Kind: game.InRace, Race: joined.ID, Starter: 8, Puzzle: joined.Puzzle, Started: noon}, 0)
	must(t, err)
	if stakes, err := s.Stakes(t.Context(), own.Starter, own.Closes); stakes != (Stakes{Classes: 1}) {
		t.Errorf("%+v, %v", stakes, err)
	}
	must(t, forget(s, games, own.Starter))
	for id, want := range map[ident.ID]error{unentered.ID: ErrNoContest, own.ID: ErrNoContest, others.ID: nil, joined.ID: nil} {
		if _, err := s.Contest(t.Context(), id, noon); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestForgetLeavesNoBytesAndHarmsNobodyElse(t *testing.T) {
	path, s, games := crowded(t)
	const kept = firstPlayer + 29
	before, err := s.Stats(t.Context(), kept)
	must(t, err)
	for player := firstPlayer; player < kept; player++ {
		must(t, forget(s, games, player))
		if inBytes(t, path, player) {
			t.Errorf("the file holds player %d", player-firstPlayer)
		}
	}
	after, err := s.Stats(t.Context(), kept)
	if err != nil || after.Wins != before.Wins || !inBytes(t, path, kept) {
		t.Errorf("another player had %d wins, and has %d (%v)", before.Wins, after.Wins, err)
	}
	wantSound(t, s)
}

func TestAScrubThatIsOwedIsDoneAtTheNextStart(t *testing.T) {
	path, s, games := crowded(t)
	hasTraces := false
	for player := firstPlayer; player < firstPlayer+20; player++ {
		must(t, games.Forget(player, func(change game.Change) error { return s.Erase(player, change) }))
	}
	must(t, s.Close())
	for player := firstPlayer; player < firstPlayer+20; player++ {
		hasTraces = hasTraces || inBytes(t, path, player)
	}
	if !hasTraces {
		t.Fatal("deleting left no traces, so this test shows nothing")
	}
	open(t, path)
	for player := firstPlayer; player < firstPlayer+20; player++ {
		if inBytes(t, path, player) {
			t.Errorf("the file holds player %d", player-firstPlayer)
		}
	}
}

func TestAScrubWaitsOutAReader(t *testing.T) {
	path, s, games := crowded(t)
	s.scrubPause = time.Millisecond
	reader := connect(path, "mode=ro")
	defer reader.Close()
	rows, err := reader.Query("SELECT id FROM games")
	must(t, err)
	defer rows.Close()
	rows.Next()
	must(t, forget(s, games, firstPlayer))
	must(t, rows.Err())
	must(t, rows.Close())
	awaitScrub(t, s)
	if inBytes(t, path, firstPlayer) {
		t.Error("the file holds the forgotten player")
	}
}

func TestForgettingAStrangerWritesNothing(t *testing.T) {
	path, s, games := crowded(t)
	before, err := os.ReadFile(path + "-wal")
	must(t, err)
	must(t, forget(s, games, 99))
	if after, _ := os.ReadFile(path + "-wal"); !bytes.Equal(before, after) {
		t.Errorf("the log went from %d to %d bytes", len(before), len(after))
	}
}

func TestAnUpgradeClearsWhatOlderReleasesLeft(t *testing.T) {
	path := copyFixture(t, "version2.db")
	exec(t, path, fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 5000)
		INSERT INTO results SELECT %d, 0, i FROM n; DELETE FROM results WHERE player = %[1]d`, firstPlayer))
	if !inBytes(t, path, firstPlayer) {
		t.Fatal("deleting left no traces, so this test shows nothing")
	}
	open(t, path)
	if inBytes(t, path, firstPlayer) {
		t.Error("the traces are still there")
	}
}

func TestAScrubIsSafeAndWholeWhateverPragmasTheFileHas(t *testing.T) {
	for _, pragmas := range []string{
		"auto_vacuum = full", "auto_vacuum = incremental", "auto_vacuum = full; PRAGMA page_size = 512", "page_size = 65536",
	} {
		t.Run(pragmas, func(t *testing.T) {
			t.Parallel()
			path, s, _ := crowded(t)
			must(t, s.Close())
			exec(t, path, "PRAGMA journal_mode = delete; PRAGMA "+pragmas+"; VACUUM")
			// These rows take a page each, so the second pointer map begins like a b-tree page.
			exec(t, path, `CREATE TABLE filler AS
				WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 450) SELECT zeroblob(3000) FROM n;
				CREATE TABLE more AS SELECT * FROM filler`)
			// The host's own tools leave what they delete in free pages.
			exec(t, path, "PRAGMA secure_delete = off; CREATE TABLE copy AS SELECT * FROM results; DROP TABLE copy")

			s, saved := open(t, path)
			games := game.NewGames(saved, s.Record)
			for player := firstPlayer; player < firstPlayer+8; player++ {
				must(t, forget(s, games, player))
				wantSound(t, s)
				if inBytes(t, path, player) {
					t.Errorf("the file holds player %d", player-firstPlayer)
				}
			}
		})
	}
}
