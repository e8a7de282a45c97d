package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/solver"
)

func openHomework(t *testing.T, s *Store, students int) game.Contest {
	c, err := s.OpenContest(t.Context(), game.Contest{Kind: game.Homework, Server: 9, Starter: 7, ByModerator: true, Puzzle: solver.New(3), Opened: noon, Duration: time.Hour}, 0)
	must(t, err)
	for student := range ident.ID(students) {
		must(t, handIn(t, s, c, firstPlayer+student))
	}
	return c
}

func handIn(t *testing.T, s *Store, homework game.Contest, student ident.ID) error {
	attempt := game.Attempt{At: homework.Opened, Name: "학생 " + fmt.Sprint(student), Verdict: "Optimal"}
	_, err := s.HandIn(t.Context(), homework.ID, student, attempt, game.Files{})
	return err
}

func closeAtNoon(t *testing.T, s *Store, c game.Contest) {
	_, err := s.ChangeTimes(t.Context(), c.ID, game.Actor{At: noon}, func(current *game.Contest) error {
		current.Close(game.Actor{User: c.Starter, At: noon})
		return nil
	})
	must(t, err)
}

func TestAHomeworkIsDeleted400DaysAfterItsDeadline(t *testing.T) {
	path := filepath.Join(t.TempDir(), "hanoi.db")
	s, _ := open(t, path)
	homework := openHomework(t, s, rowsAtOnce+1)
	expiry := homework.Deadline.Add(400 * 24 * time.Hour)

	s.Sweep(expiry.Add(-time.Second))
	if kept, err := s.Contest(t.Context(), homework.ID, expiry.Add(-time.Second)); !cmp.Equal(kept, homework) || !inBytes(t, path, firstPlayer) {
		t.Fatalf("just before it expires: %+v, %v", kept, err)
	}
	if _, err := s.Contest(t.Context(), homework.ID, expiry); !errors.Is(err, ErrNoContest) {
		t.Errorf("expired and not swept yet: %v", err)
	}
	s.Sweep(expiry)
	s.Sweep(expiry)
	var rows int
	must(t, s.db.QueryRow("SELECT (SELECT count(*) FROM contests) + (SELECT count(*) FROM attempts)").Scan(&rows))
	awaitScrub(t, s)
	for student := firstPlayer; student <= firstPlayer+rowsAtOnce; student++ {
		if rows > 0 || inBytes(t, path, student) { // a name has its ID in it
			t.Fatalf("%d rows are left, or traces of student %d", rows, student-firstPlayer)
		}
	}
}

func TestContestsKeepToTheirLimits(t *testing.T) {
	t.Parallel()
	s, _ := open(t, ":memory:")
	homework := openHomework(t, s, game.MaxStudents)
	if err := handIn(t, s, homework, 1); !errors.Is(err, ErrClassFull) {
		t.Errorf("one student too many: %v", err)
	}
	must(t, handIn(t, s, homework, firstPlayer))

	anothers := homework
	for range game.MaxOpenContests - 1 {
		anothers.Starter++
		_, err := s.OpenContest(t.Context(), anothers, 0)
		must(t, err)
	}
	if _, err := s.OpenContest(t.Context(), homework, 0); !errors.Is(err, ErrTooManyContests) {
		t.Errorf("one contest too many: %v", err)
	}
	closeAtNoon(t, s, homework)
	openHomework(t, s, 0)
}

func TestAHomeworkThatIsDueTakesNoRoom(t *testing.T) {
	s, _ := open(t, InMemory)
	homework := game.Contest{Kind: game.Homework, Server: 9, Starter: 1, Puzzle: solver.New(3), Opened: noon, Duration: time.Hour}
	for range game.MaxOpenContestsOfMember + 1 {
		_, err := s.OpenContest(t.Context(), homework, 0)
		must(t, err)
		homework.Opened = homework.Opened.Add(time.Hour)
	}
}

func TestAMemberKeepsAHundredContestsUntilOneIsDeleted(t *testing.T) {
	s, _ := open(t, InMemory)
	var last game.Contest
	for range game.MaxContestsOfMember {
		last = openHomework(t, s, 1)
		closeAtNoon(t, s, last)
	}
	if _, err := s.OpenContest(t.Context(), last, 0); !errors.Is(err, ErrTooManyKept) {
		t.Errorf("one contest too many: %v", err)
	}
	must(t, s.DeleteContest(t.Context(), last.ID))
	openHomework(t, s, 0)
}

func TestTheLatestPostedContestsAreListed(t *testing.T) {
	s, _ := open(t, ":memory:")
	homework := game.Contest{Kind: game.Homework, Server: 9, Channel: 5, ByModerator: true, Puzzle: solver.New(3), Duration: 30 * 24 * time.Hour}
	for i := range ident.ID(13) {
		homework.Starter = 2 + i
		homework.Opened = noon.Add(time.Duration(i) * time.Minute)
		_, err := s.OpenContest(t.Context(), homework, 0)
		must(t, err)
	}
	homework.Opened = noon.Add(time.Hour)
	homework.Duration = time.Hour
	short, err := s.OpenContest(t.Context(), homework, 0)
	must(t, err)
	listed, err := s.Contests(t.Context(), ContestQuery{Server: 9, Channel: 5, Person: 1, Most: 10}, homework.Opened)
	if err != nil || len(listed) != 10 || listed[0].ID != short.ID {
		t.Errorf("%+v, %v", listed, err)
	}
}

func TestARaceHasOneOpenRematch(t *testing.T) {
	s, _ := open(t, ":memory:")
	race := game.Contest{Kind: game.Race, Server: 9, Puzzle: solver.New(3), Opened: noon, Duration: time.Minute}
	first, err := s.OpenContest(t.Context(), race, 0)
	must(t, err)
	race.Opened = noon.Add(time.Hour)
	_, err = s.OpenContest(t.Context(), race, first.ID)
	must(t, err)
	if _, err := s.OpenContest(t.Context(), race, first.ID); !errors.Is(err, ErrHasRematch) {
		t.Errorf("a second rematch: %v", err)
	}
}

func TestMembersCannotUseUpTheModeratorsRoom(t *testing.T) {
	s, _ := open(t, ":memory:")
	openAs := func(starter ident.ID, isModerator bool) (game.Contest, error) {
		homework := game.Contest{Kind: game.Homework, Server: 9, Puzzle: solver.New(3), Opened: noon, Duration: time.Hour}
		homework.Starter = starter
		homework.ByModerator = isModerator
		return s.OpenContest(t.Context(), homework, 0)
	}
	closed, err := openAs(1, false)
	must(t, err)
	closeAtNoon(t, s, closed)
	for i := range game.MaxOpenContests {
		_, err := openAs(ident.ID(1+i/game.MaxOpenContestsOfMember), false)
		must(t, err)
	}
	reopenAs := func(isModerator bool) error {
		actor := game.Actor{User: 1, Moderator: isModerator, At: noon}
		_, err := s.ChangeTimes(t.Context(), closed.ID, actor, func(c *game.Contest) error { return c.Reopen(actor) })
		return err
	}
	_, ownErr := openAs(1, false)
	_, othersErr := openAs(99, false)
	if !errors.Is(ownErr, ErrTooManyOfOwn) || !errors.Is(reopenAs(false), ErrTooManyOfOwn) || !errors.Is(othersErr, ErrTooManyContests) {
		t.Errorf("members get %v and %v", ownErr, othersErr)
	}
	_, err = openAs(1, true)
	must(t, errors.Join(err, reopenAs(true), s.Erase(2, game.Change{})))
	_, err = openAs(99, false)
	must(t, err)
}
