package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

// Why a hand-in fails, besides a homework that is closed or gone.
var (
	ErrClassFull       = errors.New("the homework has too many students")
	ErrTooManyAttempts = errors.New("the student has made too many attempts")
)

// The columns, in the order in which insertAttempt and readAttempt list them.
const (
	attemptColumns = "player, number, at, name, account, verdict, moves, slip, fingerprint, bytes"
	filesColumns   = "program_name, full_verdict, program, output"

	attemptsAtHomework = "SELECT " + attemptColumns + ", at > (SELECT deadline FROM contests WHERE id = ?1) FROM attempts WHERE contest = ?1"
)

// An attemptRow is an attempt, and whose it is.
type attemptRow struct {
	student ident.ID
	game.Attempt
}

func readAttempt(rows *sql.Rows) (a attemptRow, err error) {
	var at int64
	err = rows.Scan(&a.student, &a.Number, &at, &a.Name, &a.Username, &a.Verdict, &a.Moves, &a.Slip, &a.Fingerprint, &a.Bytes, &a.IsLate)
	a.At = time.UnixMilli(at)
	return a, err
}

func insertAttempt(tx *sql.Tx, homework, student ident.ID, a game.Attempt, files game.Files) error {
	_, err := tx.Exec("INSERT INTO attempts (contest, "+attemptColumns+", "+filesColumns+") VALUES (?, ?,?,?,?,?,?,?,?,?,?, ?,?,?,?)",
		homework,
		student, a.Number, a.At.UnixMilli(), a.Name, a.Username, a.Verdict, a.Moves, a.Slip, a.Fingerprint, a.Bytes,
		files.ProgramName, files.Verdict, files.Program, files.Output,
	)
	return err
}

// Class returns the work of each student of a homework, in the order of their IDs.
func (s *Store) Class(ctx context.Context, homework ident.ID) ([]game.Work, error) {
	rows, err := collect(ctx, s.db, readAttempt, attemptsAtHomework+" ORDER BY player, number", homework)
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
	rows, err := collect(ctx, tx, readAttempt, attemptsAtHomework+" AND player = ?2 ORDER BY number", homework, student)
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

// LastProgram returns a student's latest program for a homework, and its file's name. It is empty if none is kept.
func (s *Store) LastProgram(ctx context.Context, homework, student ident.ID) (files game.Files, err error) {
	const query = "SELECT program_name, program FROM attempts WHERE contest = ? AND player = ? ORDER BY at DESC, number DESC LIMIT 1"
	err = s.db.QueryRowContext(ctx, query, homework, student).Scan(&files.ProgramName, &files.Program)
	if errors.Is(err, sql.ErrNoRows) {
		return files, nil
	}
	return files, err
}

// HandIn numbers an attempt and saves it, with its files if the student has room for them. It returns their work, in which the attempt is the last.
// It fails with [ErrClosed] unless the homework was open when the attempt was made.
func (s *Store) HandIn(ctx context.Context, id, student ident.ID, attempt game.Attempt, files game.Files) (work game.Work, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		homework, err := findContest(ctx, tx, id, attempt.At)
		if err != nil {
			return err
		}
		if !homework.IsOpen(attempt.At) {
			return ErrClosed
		}
		if attempt.Number, err = nextNumber(tx, id, student); err != nil {
			return err
		}
		var taken int
		if err := tx.QueryRow("SELECT coalesce(sum(bytes), 0) FROM attempts WHERE player = ?", student).Scan(&taken); err != nil {
			return err
		}
		if taken+len(files.Program)+len(files.Output) > game.StudentsRoom {
			files = game.Files{Verdict: files.Verdict}
		}
		attempt.Bytes = len(files.Program) + len(files.Output)
		if err := insertAttempt(tx, id, student, attempt, files); err != nil {
			return err
		}
		work, err = findWork(ctx, tx, id, student)
		return err
	})
	return work, err
}

// nextNumber returns that of a student's next attempt, unless they have made all theirs or the class has no place for them.
func nextNumber(tx *sql.Tx, homework, student ident.ID) (int, error) {
	var kept, last int
	err := tx.QueryRow("SELECT count(*), coalesce(max(number), 0) FROM attempts WHERE contest = ? AND player = ?", homework, student).Scan(&kept, &last)
	switch {
	case err != nil:
		return 0, err
	case kept >= game.MaxAttempts:
		return 0, ErrTooManyAttempts
	case kept > 0:
		return last + 1, nil
	}
	students, err := countStudents(tx, homework)
	if err == nil && students >= game.MaxStudents {
		err = ErrClassFull
	}
	return 1, err
}
