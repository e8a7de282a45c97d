package store

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/solver"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, path string) (*Store, []*game.Game) {
	s, games, err := Open(path, slog.New(slog.DiscardHandler))
	must(t, err)
	t.Cleanup(func() { _ = s.Close() }) // some tests have closed it
	return s, games
}

func exec(t testing.TB, path, statement string) {
	db := connect(path)
	_, err := db.Exec(statement)
	must(t, errors.Join(err, db.Close()))
}

// won is a win of one disk with some moves undone.
func won(id, player, server ident.ID, undone int, seconds time.Duration) game.Game {
	return game.Game{
		ID: id, Starter: player, Puzzle: solver.New(1), History: history("\x02"), Won: true, Mover: player, Players: []ident.ID{player},
		Servers: []ident.ID{server}, Undone: undone, Started: noon, Touched: noon.Add(seconds * time.Second),
	}
}

func TestEveryFieldComesBack(t *testing.T) {
	path := filepath.Join(t.TempDir(), "odd ?name#100%.db")
	want := *version1[0]
	want.Kind = game.Daily
	want.Day = 20812
	want.Picture = true
	want.Teaches = true
	want.Language = "ko"
	want.Servers = []ident.ID{0, 7}
	want.Batched = true
	want.IsRetry = true
	want.Undoer = 22
	s, _ := open(t, path)
	s.Record(game.Change{Saved: []game.Game{want, *version1[1]}})()
	s.Record(game.Change{Dropped: []ident.ID{2}})()
	must(t, s.Close())
	_, err := os.Stat(path)
	must(t, err)
	if _, games := open(t, path); !cmp.Equal(games, []*game.Game{&want}) {
		t.Error(cmp.Diff([]*game.Game{&want}, games))
	}
}

func TestRefusedFilesStayUntouched(t *testing.T) {
	overwrite := func(offset int64, data string) func(string) {
		return func(path string) {
			f, err := os.OpenFile(path, os.O_WRONLY, 0)
			must(t, err)
			_, err = f.WriteAt([]byte(data), offset)
			must(t, errors.Join(err, f.Close()))
		}
	}
	for name, c := range map[string]struct {
		spoil func(path string)
		want  error
	}{
		"text":        {want: errCorrupt, spoil: overwrite(0, "these are my notes, not a database")},
		"a torn page": {want: errCorrupt, spoil: overwrite(4096, strings.Repeat("\xff", 200))},
		"cut short":   {want: errCorrupt, spoil: func(path string) { must(t, os.Truncate(path, 6000)) }},
		"a bad game":  {want: errCorrupt, spoil: func(path string) { exec(t, path, "UPDATE games SET history = x'0202'") }},
		"another app": {want: errCorrupt, spoil: func(path string) {
			exec(t, path, "PRAGMA application_id = 0; PRAGMA user_version = 0")
		}},
		"from a later": {want: errNewer, spoil: func(path string) { exec(t, path, "PRAGMA user_version = 99") }},
	} {
		path := copyFixture(t, "version1.db")
		c.spoil(path)
		before, _ := os.ReadFile(path)
		_, _, err := Open(path, slog.Default())
		if after, _ := os.ReadFile(path); !errors.Is(err, c.want) || !bytes.Equal(before, after) {
			t.Errorf("%s: %v; untouched: %v", name, err, bytes.Equal(before, after))
		}
	}
}

func TestOneBotToAFile(t *testing.T) {
	path := copyFixture(t, "version1.db")
	s, _ := open(t, path)
	must(t, os.Symlink(path, path+"-link"))
	for _, path := range []string{path, path + "-link"} {
		if _, _, err := Open(path, slog.Default()); !errors.Is(err, errInUse) {
			t.Errorf("second open: %v", err)
		}
	}
	must(t, s.Close())
	if _, games := open(t, path); len(games) != len(version1) {
		t.Errorf("%d games", len(games))
	}
}

func TestMemoryWritesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	s, _ := open(t, ":memory:")
	s.Record(game.Change{Saved: []game.Game{won(1, 5, 9, 0, 1)}})()
	stats, err := s.Stats(t.Context(), 5)
	if files, _ := os.ReadDir("."); stats.Wins != 1 || err != nil || len(files) > 0 {
		t.Errorf("%+v, %v, %v", stats, err, files)
	}
}

func TestAFullDiskIsCaughtUpWith(t *testing.T) {
	path := filepath.Join(t.TempDir(), "hanoi.db")
	s, _ := open(t, path)
	var log bytes.Buffer // written under s.mu
	s.log = slog.New(slog.NewTextHandler(&log, nil))
	for half := range ident.ID(2) {
		_, err := s.db.Exec("PRAGMA max_page_count = 1")
		must(t, err)
		for id := range ident.ID(250) {
			s.Record(game.Change{Saved: []game.Game{won(250*half+id+1, 5, 9, 0, 1)}})()
		}
		s.Record(game.Change{Dropped: []ident.ID{250 * (half + 1)}})()
		if err := forget(s, game.NewGames(nil, s.Record), 6); !errors.Is(err, ErrNotSaved) {
			t.Errorf("Forget, while nothing can be written: %v", err)
		}
		_, err = s.db.Exec("PRAGMA max_page_count = 100000")
		must(t, err)
		for failing := true; failing; time.Sleep(time.Millisecond) {
			s.mu.Lock()
			failing = s.isBehind
			s.mu.Unlock()
		}
	}
	stats, _ := s.Stats(t.Context(), 5)
	if stats.Wins != 500 || strings.Count(log.String(), "cannot save games") != 1 || !strings.Contains(log.String(), "caught up") {
		t.Errorf("%d wins; log:\n%s", stats.Wins, &log)
	}
	must(t, s.Close())
	if _, games := open(t, path); len(games) != 498 {
		t.Errorf("%d games", len(games))
	}
}

// BenchmarkLiveGames times a saved move among many games of 30 moves, and reports their heap and how long they take to load.
func BenchmarkLiveGames(b *testing.B) {
	heap := func() float64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return float64(m.HeapAlloc)
	}
	for _, n := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "hanoi.db")
			s, _ := open(b, path)
			var change game.Change
			for id := range ident.ID(n) {
				change.Saved = append(change.Saved, game.Game{
					ID: id + 1, Channel: id + 1, Starter: 1<<60 + id, Puzzle: solver.New(6), History: history(strings.Repeat("\x01\x10", 15)),
					Players: []ident.ID{1 << 60}, Servers: []ident.ID{1 << 60}, Language: "en", Started: noon, Touched: noon,
				})
			}
			s.Record(change)()
			must(b, s.Close())
			before := heap()
			began := time.Now()
			s, loaded := open(b, path)
			games := game.NewGames(loaded, s.Record)
			load := time.Since(began)
			size := heap() - before
			a, i := game.Actor{User: 1 << 60, At: noon}, 0
			for b.Loop() {
				i++
				_, err := games.Update(ident.ID(1+i*7919%n), noon, func(g *game.Game) error {
					from := g.Rest().Start[0]
					return g.Play(a, solver.Move{From: from, To: 1 - from})
				})
				must(b, err)
			}
			b.ReportMetric(size/float64(n), "B/game")
			b.ReportMetric(load.Seconds(), "s/load")
		})
	}
}

// everyChange returns each kind of change other than a game's, in a store that has what they need.
func everyChange(t *testing.T, s *Store) map[string]func() error {
	homework, unwanted := openHomework(t, s, 0), openHomework(t, s, 0)
	ctx := t.Context()
	return map[string]func() error{
		"lesson":       func() error { return s.FinishLesson(ctx, 1, 1) },
		"unrank":       func() error { return s.SetBarred(ctx, 9, 1, true) },
		"view":         func() error { return s.SetPrefersText(ctx, 1, true) },
		"settings":     func() error { return s.ChangeSettings(ctx, 9, func(s *game.Settings) { s.PrivateAnswers = true }) },
		"registration": func() error { return s.SetRegistration("9") },
		"hand-in":      func() error { return handIn(t, s, homework, 1) },
		"delete":       func() error { return s.DeleteContest(ctx, unwanted.ID) },
		"forget":       func() error { return s.Erase(77, game.Change{}) },
		"announcement": func() error {
			_, err := s.ClaimAnnouncement(9, 1)
			return err
		},
		"contest": func() error {
			anothers := homework
			anothers.Starter++
			_, err := s.OpenContest(ctx, anothers, 0)
			return err
		},
		"close": func() error {
			_, err := s.ChangeTimes(ctx, homework.ID, game.Actor{At: noon}, func(*game.Contest) error { return nil })
			return err
		},
	}
}

// lockAsAnotherProgram takes the write lock.
func lockAsAnotherProgram(t *testing.T, path string) (release func()) {
	other := connect(path, "_txlock=immediate", "_pragma=busy_timeout(5000)")
	t.Cleanup(func() { _ = other.Close() })
	tx, err := other.Begin()
	must(t, err)
	return func() { _ = tx.Rollback() }
}

func TestEveryChangeOutlastsAnotherProgramsShortWrite(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "hanoi.db")
	s, _ := open(t, path)
	for name, write := range everyChange(t, s) {
		time.AfterFunc(200*time.Millisecond, lockAsAnotherProgram(t, path)) // else the write fails
		if err := write(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	must(t, s.Trouble())
}

func TestUnderALongLockEveryChangeSaysThatItWasNotSaved(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "hanoi.db")
	s, _ := open(t, path)
	changes := everyChange(t, s)
	release := lockAsAnotherProgram(t, path)
	defer release()
	var writers sync.WaitGroup
	for name, write := range changes {
		writers.Go(func() {
			if err := write(); !errors.Is(err, ErrNotSaved) {
				t.Errorf("%s: %v", name, err)
			}
		})
	}
	writers.Wait()
	if s.Trouble() == nil || s.Settings(9).PrivateAnswers {
		t.Error("the store reports no trouble, or has kept a setting that was not saved")
	}
	if _, err := s.Lessons(t.Context(), 1); err != nil {
		t.Errorf("reading waits for the lock too: %v", err)
	}
}
