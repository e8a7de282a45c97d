package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

// ErrClassFull is why a hand-in fails, besides a homework that is closed or gone.
var ErrClassFull = errors.New("the homework has too many students")

// The columns, in the order in which insertAttempt and readAttempt list them.
const (
	attemptColumns = "player, number, at, late, name, account, verdict, moves, slip, fingerprint, bytes"
	filesColumns   = "program_name, full_verdict, program, output"
)

// An attemptRow is an attempt, and whose it is.
type attemptRow struct {
	student ident.ID
	game.Attempt
}

func readAttempt(rows *sql.Rows) (a attemptRow, err error) {
	var at int64
	err = rows.Scan(&a.student, &a.Number, &at, &a.IsLate, &a.Name, &a.Username, &a.Verdict, &a.Moves, &a.Slip, &a.Fingerprint, &a.Bytes)
	a.At = time.UnixMilli(at)
	return a, err
}

func insertAttempt(tx *sql.Tx, homework, student ident.ID, a game.Attempt, files game.Files) error {
	if a.Bytes == 0 {
		files = game.Files{Verdict: files.Verdict}
	}
	_, err := tx.Exec("INSERT INTO attempts (contest, "+attemptColumns+", "+filesColumns+") VALUES (?, ?,?,?,?,?,?,?,?,?,?,?, ?,?,?,?)",
		homework,
		student, a.Number, a.At.UnixMilli(), a.IsLate, a.Name, a.Username, a.Verdict, a.Moves, a.Slip, a.Fingerprint, a.Bytes,
		files.ProgramName, files.Verdict, files.Program, files.Output,
	)
	return err
}

// Class returns the work of each student of a homework, in the order of their IDs.
func (s *Store) Class(ctx context.Context, homework ident.ID) ([]game.Work, error) {
	const query = "SELECT " + attemptColumns + " FROM attempts WHERE contest = ? ORDER BY player, number"
	rows, err := collect(ctx, s.db, readAttempt, query, homework)
	var class []game.Work
	for _, row := range rows {
		if len(class) == 0 || class[len(class)-1].Student != row.student {
			class = append(class, game.Work{Student: row.student})
		}
		work := &class[len(class)-1]
		work.Attempts = append(work.Attempts, row.Attempt)
	}
	return class, err
}

// findWork returns a work with no attempts if the student has made none.
func findWork(ctx context.Context, tx *sql.Tx, homework, student ident.ID) (game.Work, error) {
	const query = "SELECT " + attemptColumns + " FROM attempts WHERE contest = ? AND player = ? ORDER BY number"
	rows, err := collect(ctx, tx, readAttempt, query, homework, student)
	work := game.Work{Student: student}
	for _, row := range rows {
		work.Attempts = append(work.Attempts, row.Attempt)
	}
	return work, err
}

func countStudents(tx *sql.Tx, homework ident.ID) (students int, err error) {
	err = tx.QueryRow("SELECT count(DISTINCT player) FROM attempts WHERE contest = ?", homework).Scan(&students)
	return students, err
}

// OwnWork returns a student's work, which has no attempts if they have made none, and how many students have made any.
func (s *Store) OwnWork(ctx context.Context, homework, student ident.ID) (work game.Work, students int, err error) {
	err = s.read(func(tx *sql.Tx) error {
		if work, err = findWork(ctx, tx, homework, student); err != nil {
			return err
		}
		students, err = countStudents(tx, homework)
		return err
	})
	return work, students, err
}

// WorkWithFiles returns a student's work, and the files of each of its attempts.
func (s *Store) WorkWithFiles(ctx context.Context, homework, student ident.ID) (work game.Work, files []game.Files, err error) {
	read := func(rows *sql.Rows) (f game.Files, err error) {
		err = rows.Scan(&f.ProgramName, &f.Verdict, &f.Program, &f.Output)
		return f, err
	}
	err = s.read(func(tx *sql.Tx) error {
		if work, err = findWork(ctx, tx, homework, student); err != nil {
			return err
		}
		files, err = collect(ctx, tx, read, "SELECT "+filesColumns+" FROM attempts WHERE contest = ? AND player = ? ORDER BY number", homework, student)
		return err
	})
	return work, files, err
}

// HandIn adds an attempt to a student's work, as [game.Work.Add] does, and returns the work. The attempt is its last.
// It fails with [ErrClosed] unless the homework was open when the attempt was made.
func (s *Store) HandIn(ctx context.Context, id, student ident.ID, attempt game.Attempt, files game.Files) (game.Work, error) {
	var work game.Work
	err := s.write(ctx, func(tx *sql.Tx) error {
		homework, err := findContest(ctx, tx, id, attempt.At)
		if err != nil {
			return err
		}
		if !homework.IsOpen(attempt.At) {
			return ErrClosed
		}
		before, err := findWork(ctx, tx, id, student)
		if err != nil {
			return err
		}
		room, err := roomFor(tx, id, before)
		if err != nil {
			return err
		}
		attempt.IsLate = homework.IsLate(attempt.At)
		attempt.Bytes = len(files.Program) + len(files.Output)
		work = before.Add(attempt, room)
		if err := dropAttempts(tx, id, before, work); err != nil {
			return err
		}
		return insertAttempt(tx, id, student, work.Attempts[len(work.Attempts)-1], files)
	})
	return work, err
}

// roomFor returns how many bytes a student's other homeworks leave for this work. It fails if the class has no place for them.
func roomFor(tx *sql.Tx, homework ident.ID, work game.Work) (int, error) {
	if isNew := len(work.Attempts) == 0; isNew {
		students, err := countStudents(tx, homework)
		if err != nil {
			return 0, err
		}
		if students >= game.MaxStudents {
			return 0, ErrClassFull
		}
	}
	var taken int
	err := tx.QueryRow("SELECT coalesce(sum(bytes), 0) FROM attempts WHERE player = ?", work.Student).Scan(&taken)
	return game.StudentsRoom - taken + work.Bytes(), err
}

// dropAttempts deletes those that a work had before, and has no longer.
func dropAttempts(tx *sql.Tx, homework ident.ID, before, after game.Work) error {
	for _, a := range before.Attempts {
		if slices.Contains(after.Attempts, a) {
			continue
		}
		if _, err := tx.Exec("DELETE FROM attempts WHERE contest = ? AND player = ? AND number = ?", homework, after.Student, a.Number); err != nil {
			return err
		}
	}
	return nil
}
