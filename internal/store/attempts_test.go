package store

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

// handInProgram returns the bytes that are kept of it.
func handInProgram(t testing.TB, s *Store, homework game.Contest, student ident.ID, verdict string, size int) int {
	files := game.Files{Program: bytes.Repeat([]byte("p"), size), Verdict: verdict}
	work, err := s.HandIn(t.Context(), homework.ID, student, game.Attempt{At: noon, Verdict: verdict}, files)
	must(t, err)
	return work.Latest().Bytes
}

func TestRoomBelongsToTheStudent(t *testing.T) {
	s, _ := open(t, InMemory)
	first, second := openHomework(t, s, 0), openHomework(t, s, 0)
	for i, step := range []struct {
		homework   game.Contest
		student    ident.ID
		verdict    string
		size, kept int
	}{
		{homework: first, student: 1, verdict: "Optimal", size: game.StudentsRoom - 10, kept: game.StudentsRoom - 10},
		{homework: second, student: 1, verdict: "Illegal", size: 10, kept: 10},
		{homework: second, student: 1, verdict: "Optimal", size: 1},
		{homework: second, student: 2, verdict: "Optimal", size: 11, kept: 11},
	} {
		if kept := handInProgram(t, s, step.homework, step.student, step.verdict, step.size); kept != step.kept {
			t.Errorf("step %d keeps %d bytes", i, kept)
		}
	}
	work, files, err := s.WorkWithFiles(t.Context(), second.ID, 1)
	must(t, err)
	if work.Mark() != game.Passed || len(files) != 2 || len(files[0].Program) != 10 || files[1].Program != nil || files[1].Verdict != "Optimal" {
		t.Errorf("%+v has %q", work, files)
	}
}

func TestEveryAttemptIsKeptUpToTheLimit(t *testing.T) {
	s, _ := open(t, InMemory)
	homework := openHomework(t, s, 0)
	for size := 1; size <= game.MaxAttempts; size++ {
		handInProgram(t, s, homework, 1, "Illegal", size)
	}
	if err := handIn(t, s, homework, 1); !errors.Is(err, ErrTooManyAttempts) {
		t.Errorf("one too many: %v", err)
	}
	_, files, err := s.WorkWithFiles(t.Context(), homework.ID, 1)
	if err != nil || len(files) != game.MaxAttempts || len(files[0].Program) != 1 {
		t.Errorf("%d attempts are kept (%v)", len(files), err)
	}
}

func TestProgramsGoWithTheirHomework(t *testing.T) {
	s, _ := open(t, copyFixture(t, "version7.db"))
	s.Sweep(version7Homework.Closes.Add(thirtyDays + time.Second))
	var left, scrubs int
	must(t, s.db.QueryRow("SELECT (SELECT count(*) FROM attempts) + (SELECT count(*) FROM contests), scrub FROM chores").Scan(&left, &scrubs))
	if left != 0 || scrubs == 0 {
		t.Errorf("%d rows are left, and %d scrubs owed", left, scrubs)
	}
}

func TestDeletingAHomeworkLeavesNoTraceAndSparesAnother(t *testing.T) {
	const students = 2 * bytesAtOnce / game.MaxProgram
	path := filepath.Join(t.TempDir(), "hanoi.db")
	s, _ := open(t, path)
	deleted, spared := openHomework(t, s, 0), openHomework(t, s, 1)
	for student := range ident.ID(students) {
		handInProgram(t, s, deleted, firstPlayer+1+student, "Optimal", game.MaxProgram)
	}
	must(t, s.DeleteContest(t.Context(), deleted.ID))
	awaitScrub(t, s)
	if class, err := s.Class(t.Context(), spared.ID); len(class) != 1 || inBytes(t, path, firstPlayer+1) || inBytes(t, path, firstPlayer+students) {
		t.Errorf("traces are left, or the other class is %+v (%v)", class, err)
	}
}

// BenchmarkHandIn has student after student make all their attempts, in a server that has so many other programs.
func BenchmarkHandIn(b *testing.B) {
	for _, stored := range []int{0, 150_000} {
		b.Run(fmt.Sprint(stored), func(b *testing.B) {
			s, _ := open(b, filepath.Join(b.TempDir(), "hanoi.db"))
			homework, err := s.OpenContest(b.Context(), version9Homework, 0)
			must(b, err)
			_, err = s.db.Exec(`WITH RECURSIVE n(i) AS (SELECT 1 WHERE ?1 > 0 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
				INSERT INTO attempts SELECT i % 100, i / 100, 1, 0, '', '', 'Optimal', 7, '', '', 400, '', '', zeroblob(400), NULL FROM n`, stored)
			must(b, err)
			for student := ident.ID(0); b.Loop(); student++ {
				handInProgram(b, s, homework, student/game.MaxAttempts, "Optimal", 400)
			}
		})
	}
}
