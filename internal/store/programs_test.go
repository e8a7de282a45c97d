package store

import (
	"errors"
	"testing"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

func handInProgram(t *testing.T, s *Store, homework, student ident.ID, bytes int) error {
	_, err := s.UpdateHandIn(t.Context(), homework, student, noon, func(game.HandIn) (game.HandIn, *game.Program) {
		return version7HandIn, &game.Program{Source: make([]byte, bytes)}
	})
	return err
}

func TestAServersProgramsHaveALimit(t *testing.T) {
	s, _ := open(t, inMemory)
	inServer := func(server ident.ID) ident.ID {
		homework := version7Homework
		homework.Server = server
		homework, err := s.OpenContest(homework, 0)
		must(t, err)
		return homework.ID
	}
	first, second, elsewhere := inServer(1), inServer(1), inServer(2)
	must(t, handInProgram(t, s, first, 1, game.MaxServerPrograms-10))
	must(t, handInProgram(t, s, second, 1, 10))
	must(t, handInProgram(t, s, second, 1, 10)) // in place of the one before
	must(t, handInProgram(t, s, elsewhere, 2, 10))
	if err := handInProgram(t, s, second, 2, 1); !errors.Is(err, ErrTooManyPrograms) {
		t.Errorf("one byte too many gives %v", err)
	}
	moderators := version7Homework
	moderators.Server = 1
	moderators.ByModerator = true
	moderators, err := s.OpenContest(moderators, 0)
	must(t, errors.Join(err, handInProgram(t, s, moderators.ID, 2, 1)))
	if class, err := s.HandIns(t.Context(), second); len(class) != 1 {
		t.Errorf("the refused hand-in counts: %v, %v", class, err)
	}
}

func TestProgramsGoWithTheirHomework(t *testing.T) {
	s, _ := open(t, copyFixture(t, "version7.db"))
	s.Sweep(version7Homework.Closes.Add(game.ContestLifetime + time.Second))
	var left, scrubs int
	must(t, s.db.QueryRow("SELECT (SELECT count(*) FROM programs) + (SELECT count(*) FROM contests), scrub FROM chores").Scan(&left, &scrubs))
	if left != 0 || scrubs == 0 {
		t.Errorf("%d rows are left, and %d scrubs owed", left, scrubs)
	}
}
