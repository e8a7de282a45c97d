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

// inBytes reports whether a player's ID is anywhere in the database's files, as a number, a key or text.
func inBytes(t *testing.T, path string, player ident.ID) bool {
	file, err := os.ReadFile(path)
	must(t, err)
	log, _ := os.ReadFile(path + "-wal") // there may be none
	all := slices.Concat(file, log)
	number := binary.BigEndian.AppendUint64(nil, uint64(player))
	return bytes.Contains(all, number) || bytes.Contains(all, asRowKey(player)) || bytes.Contains(all, fmt.Append(nil, player))
}

// asRowKey returns a large ID as SQLite writes the key of a row.
func asRowKey(id ident.ID) (key []byte) {
	for shift := 57; shift >= 8; shift -= 7 {
		key = append(key, 0x80|byte(id>>shift))
	}
	return append(key, byte(id))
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

// restFor sets how much of the rest after a VACUUM is left.
func restFor(s *Store, rest time.Duration) {
	s.scrub.mu.Lock()
	defer s.scrub.mu.Unlock()
	s.scrub.restUntil = time.Now().Add(rest)
}

// forget erases a person, and scrubs with no rest.
func forget(s *Store, games *game.Games, player ident.ID) error {
	err := games.Forget(player, func(change game.Change) error { return s.Erase(player, change) })
	restFor(s, 0)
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

// awaitScrub waits until the store has scrubbed by itself.
func awaitScrub(t *testing.T, s *Store) {
	for isDone := false; !isDone; time.Sleep(time.Millisecond) {
		var owed int
		s.scrub.mu.Lock()
		err := s.db.QueryRow("SELECT scrub FROM chores").Scan(&owed)
		isDone = owed == 0 && s.scrub.isLogClean
		s.scrub.mu.Unlock()
		must(t, err)
	}
}

// TestForgetReachesEveryTable fails for a new table with people in it, until Forget knows of it.
func TestForgetReachesEveryTable(t *testing.T) {
	s, _ := open(t, copyFixture(t, "version13.db"))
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
	s, _ := open(t, InMemory)
	games := game.NewGames(nil, s.Record)
	unentered, own, others, joined := openHomework(t, s, 0), openHomework(t, s, 0), openHomework(t, s, 1), openHomework(t, s, 0)
	must(t, handIn(t, s, own, own.Starter))
	_, err := games.Start(game.Game{Kind: game.InRace, Race: joined.ID, Starter: 8, Puzzle: joined.Puzzle, Started: noon}, 0)
	must(t, err)
	if stakes, err := s.Stakes(t.Context(), own.Starter, own.Deadline); stakes != (Stakes{Classes: 1}) {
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
	restFor(s, time.Hour)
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

func TestAScrubWaitsOutAReaderAndAKill(t *testing.T) {
	path, s, games := crowded(t)
	reader := connect(path, "mode=ro")
	defer reader.Close()
	rows, err := reader.Query("SELECT id FROM games")
	must(t, err)
	defer rows.Close()
	rows.Next()
	must(t, forget(s, games, firstPlayer))
	afterKill := filepath.Join(t.TempDir(), "hanoi.db")
	must(t, os.CopyFS(filepath.Dir(afterKill), os.DirFS(filepath.Dir(path))))
	if !inBytes(t, afterKill, firstPlayer) {
		t.Fatal("the reader kept no traces, so this test shows nothing")
	}
	open(t, afterKill)
	if inBytes(t, afterKill, firstPlayer) {
		t.Error("after a restart, the file holds the forgotten player")
	}

	must(t, rows.Err())
	must(t, rows.Close())
	awaitScrub(t, s)
	if inBytes(t, path, firstPlayer) {
		t.Error("the file holds the forgotten player")
	}
}

func TestASmallFileIsCleanAtOnceForTwoPeopleInARow(t *testing.T) {
	path := filepath.Join(t.TempDir(), "hanoi.db")
	s, _ := open(t, path)
	for _, player := range []ident.ID{firstPlayer, firstPlayer + 1} {
		must(t, s.FinishLesson(t.Context(), player, 1))
		must(t, s.Erase(player, game.Change{}))
		s.Scrub(t.Context())
		if inBytes(t, path, player) {
			t.Errorf("the file holds player %d", player-firstPlayer)
		}
	}
}

func TestAScrubFollowsOnceTheRestIsOver(t *testing.T) {
	s, _ := open(t, InMemory)
	restFor(s, time.Hour)
	must(t, s.Erase(firstPlayer+1, game.Change{}))
	s.Scrub(t.Context())
	var owed int
	must(t, s.db.QueryRow("SELECT scrub FROM chores").Scan(&owed))
	if owed != 1 {
		t.Errorf("%d scrubs are owed during the rest", owed)
	}
	restFor(s, 0)
	awaitScrub(t, s)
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

// An ID that divides two pages of a table stays in their parent when its row is deleted.
func TestForgetLeavesNoIDAsTheDividerOfTwoPages(t *testing.T) {
	const viewers = 700
	for _, choseTextFirst := range []bool{false, true} {
		path := filepath.Join(t.TempDir(), "hanoi.db")
		s, _ := open(t, path)
		for i := range ident.ID(viewers) {
			must(t, s.SetPrefersText(t.Context(), firstPlayer+i, true))
		}
		var cells ident.ID
		must(t, s.db.QueryRow("SELECT ncell FROM dbstat WHERE name = 'text_viewers' AND path = '/000/'").Scan(&cells))
		divider := firstPlayer + cells - 1
		if choseTextFirst {
			must(t, s.SetPrefersText(t.Context(), divider, false))
		}
		must(t, forget(s, game.NewGames(nil, s.Record), divider))
		if inBytes(t, path, divider) {
			t.Errorf("the file holds the ID; chose text first: %v", choseTextFirst)
		}
	}
}
