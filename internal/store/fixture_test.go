package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/solver"
)

var noon = time.UnixMilli(1798200000000)

const thirtyDays = 30 * 24 * time.Hour

// history reads moves as they are stored. If it cannot, the comparison with the file fails.
func history(stored string) game.History {
	h, _ := game.ReadHistory([]byte(stored))
	return h
}

// version1 is what testdata/version1.db holds. That file was written by the store at version 1 and never changes.
var version1 = []*game.Game{
	{
		ID: 1, Channel: 500, Starter: 1234567890123456789, Puzzle: solver.New(3), Best: 7,
		History: history("\x02\x01"), Mover: 22, Players: []ident.ID{1234567890123456789, 22}, Undone: 2, Hints: 1, Hinted: true,
		Helped:  []ident.ID{1234567890123456789, 22}, // the file does not say which of them
		Started: noon, Touched: noon.Add(time.Minute), Posting: 3, Rewinds: 2,
	},
	{
		ID: 2, Channel: 500, Starter: 22, Best: 7, Solo: true, Kind: game.Private, Started: noon, Touched: noon,
		Puzzle: solver.Puzzle{Pegs: 4, Rule: solver.Cyclic, Start: solver.Position{1, 0}, Goal: solver.Position{3, 3}},
	},
	{
		ID: 3, Channel: 501, Starter: 22, Puzzle: solver.New(1), Best: 1,
		History: history("\x02"), Won: true, Mover: 22, Players: []ident.ID{22}, Started: noon, Touched: noon.Add(time.Second),
	},
}

// version2 is what testdata/version2.db holds, with the results of its wins. Release e58ea66 wrote that file.
var version2 = []*game.Game{
	{
		ID: 1, Channel: 1, Starter: 1, Puzzle: solver.New(3), Best: 7, Language: "en", Servers: []ident.ID{900},
		History: history("\x02"), Mover: 1, Players: []ident.ID{1}, Started: noon, Touched: noon, Posting: 2,
	},
	{
		ID: 3, Channel: 1, Starter: 1, Puzzle: solver.New(2), Best: 3, Language: "en", Servers: []ident.ID{900},
		History: history("\x01\x02\x12"), Won: true, Mover: 1, Players: []ident.ID{1}, Undone: 1, Rewinds: 1,
		Started: noon.Add(-time.Minute), Touched: noon,
	},
	{
		ID: 4, Channel: 1, Starter: 1, Puzzle: solver.New(1), Best: 1, Language: "en", Servers: []ident.ID{900, 0},
		Kind: game.Daily, Day: 20812, History: history("\x02"), Won: true, Mover: 1, Players: []ident.ID{1},
		Started: noon.Add(-time.Second), Touched: noon, Posting: 1,
	},
	{
		ID: 5, Channel: 2, Starter: 1234567890123456789, Best: 4, Language: "ko", Servers: []ident.ID{901},
		Puzzle: solver.Puzzle{Pegs: 4, Rule: solver.Adjacent, Start: solver.Position{1, 0}, Goal: solver.Position{3, 3}},
		Kind:   game.Private, Solo: true, Picture: true, History: history("\x12\x23"), Batched: true, Hints: 2, Hinted: true,
		Mover: 1234567890123456789, Players: []ident.ID{1234567890123456789}, Started: noon, Touched: noon.Add(time.Hour),
		Helped: []ident.ID{1234567890123456789},
	},
}

// testdata/version4.db holds what version3.db does, and these.
var (
	version4 = append(slices.Clone(version2), &game.Game{
		ID: 6, Channel: 1, Starter: 1, Puzzle: solver.New(1), Best: 1, Language: "en", Servers: []ident.ID{902},
		Kind: game.InRace, Race: 7, IsRetry: true, Undone: 1, Undoer: 1, Hints: 1, Helped: []ident.ID{1}, Players: []ident.ID{1},
		Started: noon, Touched: noon,
	})
	version4Race = game.Contest{
		ID: 7, Kind: game.Race, Server: 902, Channel: 1, Starter: 1, Language: "en", Puzzle: solver.New(1), Best: 1,
		Opened: noon, Duration: time.Hour, Deadline: noon.Add(time.Minute), Closes: noon.Add(time.Minute), Expires: noon.Add(time.Minute + thirtyDays), Rematch: 9,
	}
	version4Finish   = game.Standing{Player: 2, Place: 1, Moves: 2, Time: time.Second}
	version4Homework = game.Contest{
		ID: 8, Kind: game.Homework, Server: 902, Channel: 1, Starter: 2, Language: "ko", Puzzle: version2[3].Puzzle, Best: 4,
		Opened: noon, Duration: time.Hour, Deadline: noon.Add(time.Hour), Closes: noon.Add(time.Hour), Expires: noon.Add(time.Hour + thirtyDays),
	}
	version4Attempt = game.Attempt{Number: 2, At: noon.Add(time.Minute), Name: "김민준", Verdict: "Illegal", Moves: 3, Slip: "order"}
)

// testdata/version5.db holds what version4.db does, and these names.
const (
	version5Name      = "민준 *"
	version5RacerName = "Ben"
)

// testdata/version6.db holds what version5.db does, and these. The magnetic game is a rule's best.
var (
	version6 = append(slices.Clone(version4), &game.Game{
		ID: 7, Channel: 3, Starter: 1, Puzzle: solver.Magnetic.Puzzle(1, 3), Best: 1, Language: "en", Servers: []ident.ID{902},
		History: history("\x02"), Won: true, Mover: 1, Players: []ident.ID{1}, Started: noon, Touched: noon.Add(time.Second),
	})
	version6Best     = Best{Rule: solver.Magnetic, Disks: 1, Moves: 1, Time: time.Second}
	version6Homework = game.Contest{
		ID: 10, Kind: game.Homework, Server: 902, Channel: 3, Starter: 2, Language: "en", Puzzle: solver.Bicolour.Puzzle(2, 3), Best: 10,
		Opened: noon, Duration: time.Hour, Deadline: noon.Add(time.Hour), Closes: noon.Add(time.Hour), Expires: noon.Add(time.Hour + thirtyDays),
	}
)

// testdata/version7.db holds what version6.db does, and these.
var (
	version7Homework = game.Contest{
		ID: 11, Kind: game.Homework, Server: 902, Channel: 3, Starter: 1, Language: "en", Puzzle: solver.New(1), Best: 1,
		Opened: noon, Duration: time.Hour, Deadline: noon.Add(time.Hour), Closes: noon.Add(time.Hour), Expires: noon.Add(time.Hour + thirtyDays),
		Title: "재귀 1", Instructions: "No *loops*", CollectsPrograms: true,
	}
	version7Attempt = game.Attempt{Number: 1, At: noon, Name: "Ann", Username: "ann.k", Verdict: "Optimal", Moves: 1, Fingerprint: "f00d", Bytes: 4}
	version7Files   = game.Files{ProgramName: "hanoi.py", Program: []byte("\xff\xfep\x00"), Verdict: "Optimal: 1 move"}
)

// testdata/version8.db holds what version7.db does, and these. It was made from one in which someone had won on version8Day.
var (
	version8 = append(slices.Clone(version6), &game.Game{
		ID: 8, Channel: 3, Starter: 1, Puzzle: solver.New(2), Best: 3, Language: "en", Servers: []ident.ID{902},
		Kind: game.Practice, Day: 20800, Started: noon, Touched: noon,
	})
	version8Settings = game.Settings{AnnounceIn: 3, AnnounceLanguage: "ko", PrivateAnswers: true, ModeratorContests: true}
	version8Race     = game.Contest{
		ID: 12, Kind: game.Race, Server: 902, Channel: 3, Starter: 2, ByModerator: true, Language: "en", Puzzle: solver.New(1), Best: 1,
		Opened: noon, Duration: time.Hour, Deadline: noon.Add(time.Hour), Closes: noon.Add(time.Hour), Expires: noon.Add(time.Hour + thirtyDays),
	}
)

const version8Day = game.FirstThemedDay + 1 // which has also been announced

// testdata/version9.db holds what version8.db does, and this homework. Person 1 has failed it on time, passed it late, and finished version8Race.
var (
	version9Homework = game.Contest{
		ID: 13, Kind: game.Homework, Server: 902, Channel: 3, Starter: 2, Language: "en", Puzzle: solver.New(1), Best: 1,
		Opened: noon, Duration: time.Hour, Deadline: noon.Add(time.Hour), Closes: noon.Add(3 * time.Hour), Expires: noon.Add(3*time.Hour + 6*thirtyDays),
		CollectsPrograms: true, KeepsOutput: true, ByModerator: true, ClosedByModerator: true,
	}
	version9Attempts = []game.Attempt{
		{Number: 1, At: noon, Name: "Ann", Username: "ann.k", Verdict: "Illegal", Slip: "order", Fingerprint: "f00d", Bytes: 3},
		{Number: 2, At: noon.Add(2 * time.Hour), IsLate: true, Name: "안", Username: "ann.k", Verdict: "Optimal", Moves: 1, Fingerprint: "beef", Bytes: 3},
	}
	version9Files = []game.Files{
		{ProgramName: "하노이.py", Program: []byte("p"), Output: []byte("bc"), Verdict: "Illegal at move 1"},
		{Program: []byte("q"), Output: []byte("ac"), Verdict: "Optimal: 1 move"},
	}
)

// testdata/version10.db holds what version9.db does, and these. Person 1 has chosen to see pictures.
var version10 = append(slices.Clone(version8), &game.Game{
	ID: 20, Channel: 3, Starter: 1, Puzzle: solver.New(1), Best: 1, Language: "en", Servers: []ident.ID{902},
	Kind: game.AtLevel, Level: version10Level, History: history("\x01\x12"), Won: true, Mover: 1, Players: []ident.ID{1},
	Started: noon, Touched: noon,
}, &game.Game{
	ID: 21, Channel: 3, Starter: 1, Puzzle: solver.New(1), Best: 1, Language: "en", Servers: []ident.ID{902},
	Kind: game.Review, Level: version10Level, History: history("\x01"), Reviewed: history("\x01\x10\x02"), Mistake: 1,
	Started: noon, Touched: noon,
})

var version10Level = game.Level{Track: 4, Number: 2}

func copyFixture(t testing.TB, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	must(t, err)
	path := filepath.Join(t.TempDir(), "hanoi.db")
	must(t, os.WriteFile(path, data, 0o600))
	return path
}

func TestEveryVersionOpensWhole(t *testing.T) {
	// version3.db holds the same as version2.db, and owes a scrub.
	fixtures := map[string][]*game.Game{
		"version1.db": version1, "version2.db": version2, "version3.db": version2, "version4.db": version4, "version5.db": version4,
		"version6.db": version6, "version7.db": version6, "version8.db": version8, "version9.db": version8,
		"version10.db": version10, "version11.db": version10, "version12.db": version10,
		"version13.db": version10,
	}
	for name, want := range fixtures {
		path := copyFixture(t, name)
		for range 2 { // the second time, it has been migrated
			s, games := open(t, path)
			if diff := cmp.Diff(want, games); diff != "" {
				t.Errorf("%s: %s", name, diff)
			}
			if server, err := s.Registration(); server != "900" || err != nil {
				t.Errorf("%s: registration %q, %v", name, server, err)
			}
			must(t, s.Close())
		}
	}
}

func TestResultsAreKept(t *testing.T) {
	for _, name := range []string{"version2.db", "version3.db", "version4.db"} {
		t.Run(name, func(t *testing.T) { checkResults(t, name) })
	}
}

func checkResults(t *testing.T, fixture string) {
	s, _ := open(t, copyFixture(t, fixture))
	stats, err := s.Stats(t.Context(), 1)
	must(t, err)
	best := Best{Disks: 2, Moves: 4, Time: time.Minute}
	if diff := cmp.Diff(Stats{Wins: 2, Dailies: game.Solved{20812}, Perfect: game.Solved{20812}, Bests: []Best{best}}, stats); diff != "" {
		t.Error(diff)
	}
	want := []game.Standing{{Player: 1, Place: 1, Moves: 1, Time: time.Second}}
	for _, server := range []ident.ID{900, 0} {
		if diff := cmp.Diff(want, table(t, s, server, game.Ranking{Of: game.OneDay, Day: 20812}, 0).Head); diff != "" {
			t.Errorf("server %d: %s", server, diff)
		}
	}
}

func TestContestsAreKept(t *testing.T) {
	s, _ := open(t, copyFixture(t, "version4.db"))
	for _, want := range []game.Contest{version4Race, version4Homework} {
		if got, err := s.Contest(t.Context(), want.ID, noon); err != nil || !cmp.Equal(got, want) {
			t.Errorf("%v: %s", err, cmp.Diff(want, got))
		}
	}
	wantWork(t, s, version4Homework, []game.Attempt{version4Attempt}, []game.Files{{}})
	if moves, err := s.RaceHistory(t.Context(), version4Race.ID, 2); moves != history("\x01\x12") {
		t.Errorf("%v, %v", moves, err)
	}
	want := game.Table{Head: []game.Standing{version4Finish}, Players: 1, IsBarred: true}
	if diff := cmp.Diff(want, table(t, s, 902, game.Ranking{Of: game.OneRace, Race: version4Race.ID}, 1)); diff != "" {
		t.Error(diff)
	}
}

func TestNamesAreKept(t *testing.T) {
	s, _ := open(t, copyFixture(t, "version5.db"))
	daily := table(t, s, 900, game.Ranking{Of: game.OneDay, Day: 20812}, 0)
	race := table(t, s, 902, game.Ranking{Of: game.OneRace, Race: version4Race.ID}, 0)
	got := []string{daily.Head[0].Name, race.Head[0].Name}
	if want := []string{version5Name, version5RacerName}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestColoursAreKept(t *testing.T) {
	s, _ := open(t, copyFixture(t, "version6.db"))
	if got, err := s.Contest(t.Context(), version6Homework.ID, noon); err != nil || !cmp.Equal(got, version6Homework) {
		t.Errorf("%v: %s", err, cmp.Diff(version6Homework, got))
	}
	if stats, err := s.Stats(t.Context(), 1); !slices.Equal(stats.RuleBests, []Best{version6Best}) {
		t.Errorf("%+v, %v", stats, err)
	}
}

// wantWork checks a homework for which only student 1 has handed in.
func wantWork(t *testing.T, s *Store, homework game.Contest, attempts []game.Attempt, files []game.Files) {
	t.Helper()
	gotHomework, homeworkErr := s.Contest(t.Context(), homework.ID, noon)
	class, classErr := s.Class(t.Context(), homework.ID)
	work, gotFiles, filesErr := s.WorkWithFiles(t.Context(), homework.ID, 1)
	must(t, errors.Join(homeworkErr, classErr, filesErr))
	want := game.Work{Student: 1, Attempts: attempts}
	if diff := cmp.Diff(homework, gotHomework) + cmp.Diff([]game.Work{want}, class) + cmp.Diff(want, work) + cmp.Diff(files, gotFiles); diff != "" {
		t.Error(diff)
	}
}

func TestProgramsAreKept(t *testing.T) {
	for _, fixture := range []string{"version7.db", "version8.db", "version9.db"} {
		s, _ := open(t, copyFixture(t, fixture))
		wantWork(t, s, version4Homework, []game.Attempt{version4Attempt}, []game.Files{{}})
		wantWork(t, s, version7Homework, []game.Attempt{version7Attempt}, []game.Files{version7Files})
	}
}

func TestLateWorkIsKept(t *testing.T) {
	for _, fixture := range []string{"version9.db", "version11.db", "version13.db"} {
		s, _ := open(t, copyFixture(t, fixture))
		wantWork(t, s, version9Homework, version9Attempts, version9Files)
	}
}

func TestAHomeworkThatWasClosedEarlyKeepsItsCloseAndGetsItsDeadlineBack(t *testing.T) {
	path := copyFixture(t, "version11.db")
	exec(t, path, fmt.Sprintf("UPDATE contests SET closes = opened + 120000 WHERE id = %d", version4Homework.ID))
	s, _ := open(t, path)
	want := version4Homework
	want.Closes = noon.Add(2 * time.Minute)
	wantWork(t, s, want, []game.Attempt{version4Attempt}, []game.Files{{}})
}

func TestStarsAndViewsAreKept(t *testing.T) {
	s, _ := open(t, copyFixture(t, "version10.db"))
	if stars, err := s.Stars(t.Context(), 1); !cmp.Equal(stars, game.Stars{version10Level: 1}) {
		t.Errorf("%v, %v", stars, err)
	}
	if s.PrefersText(t.Context(), 1) {
		t.Error("person 1 has chosen pictures")
	}
	if winners, perfect, err := s.DayTotals(t.Context(), 20812); winners != 1 || perfect != 1 {
		t.Errorf("%d winners, %d perfect, %v", winners, perfect, err)
	}
}

// testdata/version11.db holds what version10.db does, and these lessons of person 1.
func TestLessonsAreKept(t *testing.T) {
	s, _ := open(t, copyFixture(t, "version11.db"))
	if lessons, err := s.Lessons(t.Context(), 1); !slices.Equal(lessons, []int{1, 14}) {
		t.Errorf("%v, %v", lessons, err)
	}
}

// testdata/version12.db holds what version11.db does, and person 1 has chosen text. So does version13.db.
func TestAChoiceOfTextIsKept(t *testing.T) {
	s, _ := open(t, copyFixture(t, "version12.db"))
	if !s.PrefersText(t.Context(), 1) || s.PrefersText(t.Context(), 2) {
		t.Error("only person 1 has chosen text")
	}
}

func TestEarlierWinsTellWhichRulesSomeoneKnows(t *testing.T) {
	path := copyFixture(t, "version11.db")
	const thursday, sunday = game.FirstThemedDay + 3, game.FirstThemedDay + 6
	exec(t, path, fmt.Sprintf(`INSERT INTO results VALUES (7, %d, 70, 0), (8, %d, 80, 0), (9, 0, 90, 0);
		INSERT INTO stars VALUES (10, 5, 1, 3); INSERT INTO rule_bests VALUES (11, 1, 2, 8, 1000)`, thursday, sunday))
	s, _ := open(t, path)
	for person, known := range map[ident.ID]solver.Rule{7: solver.Cyclic, 8: solver.Magnetic, 9: solver.Classic, 10: solver.Bicolour, 11: solver.Adjacent} {
		for _, rule := range solver.Rules() {
			if got := s.HasWonUnder(t.Context(), person, rule); got != (rule == known) {
				t.Errorf("person %d, %v: %v", person, rule, got)
			}
		}
	}
}

func TestSettingsAndDaysAreKept(t *testing.T) {
	s, _ := open(t, copyFixture(t, "version8.db"))
	if got := s.Settings(902); got != version8Settings {
		t.Errorf("%+v", got)
	}
	if got, err := s.Contest(t.Context(), version8Race.ID, noon); err != nil || !cmp.Equal(got, version8Race) {
		t.Errorf("%v: %s", err, cmp.Diff(version8Race, got))
	}
	if isFirst, err := s.ClaimAnnouncement(902, version8Day); isFirst || err != nil {
		t.Errorf("the day can be announced again: %v", err)
	}
	if wins, err := s.ServerWins(t.Context(), 900); !slices.Equal(wins, game.Solved{20812}) || s.Schedule().Theme(version8Day) != game.SixDisks {
		t.Errorf("%v, %+v, %v", wins, s.Schedule(), err)
	}
}

func TestADayBegunOnAnOlderReleaseKeepsItsPuzzle(t *testing.T) {
	const begun, wonLongAgo = game.FirstThemedDay + 9, game.FirstThemedDay
	path := copyFixture(t, "version4.db")
	old := connect(path)
	_, gameErr := old.Exec("UPDATE games SET day = ?, hints = 1, helped = '1' WHERE id = 4", begun)
	_, resultErr := old.Exec("INSERT INTO results VALUES (5, ?, 99)", wonLongAgo)
	must(t, errors.Join(gameErr, resultErr, old.Close()))
	for range 2 { // the second time, the game is gone
		s, games := open(t, path)
		if got := s.Schedule().BegunAsSixDisks; !slices.Equal(got, []game.Day{wonLongAgo, begun}) {
			t.Errorf("the kept days are %v", got)
		}
		if wins, err := s.ServerWins(t.Context(), 900); !slices.Equal(wins, game.Solved{20812, begun}) {
			t.Errorf("the server has won on %v (%v)", wins, err)
		}
		must(t, errors.Join(forget(s, game.NewGames(games, s.Record), 1), s.Close()))
	}
}
