package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

// ErrTooManyPrograms is why a program cannot be kept.
var ErrTooManyPrograms = errors.New("the server's programs take too much room")

// saveProgram fails if the server's programs would then pass their limit. The caller's transaction then saves nothing.
// As with open contests, moderators and other members each have room of their own.
func saveProgram(tx *sql.Tx, homework, student ident.ID, p *game.Program, at time.Time) error {
	const save = "REPLACE INTO programs (contest, player, file_name, verdict, source) VALUES (?,?,?,?,?)"
	if _, err := tx.Exec(save, homework, student, p.FileName, p.Verdict, p.Source); err != nil {
		return err
	}
	const total = `SELECT sum(length(source)) FROM programs WHERE contest IN
		(SELECT id FROM contests WHERE (server, by_moderator) = (SELECT server, by_moderator FROM contests WHERE id = ?) AND closes > ?)`
	var bytes int
	err := tx.QueryRow(total, homework, expiredUpTo(at)).Scan(&bytes)
	if err == nil && bytes > game.MaxServerPrograms {
		return ErrTooManyPrograms
	}
	return err
}

// A ProgramSize is the bytes of a student's program and its verdict.
type ProgramSize struct {
	Student ident.ID
	Bytes   int
}

// ProgramSizes lists a homework's programs in the order of their students' IDs, from the one after a student on.
func (s *Store) ProgramSizes(ctx context.Context, homework, after ident.ID) ([]ProgramSize, error) {
	const query = "SELECT player, length(source) + octet_length(verdict) FROM programs WHERE contest = ? AND player > ? ORDER BY player"
	read := func(rows *sql.Rows) (size ProgramSize, err error) {
		err = rows.Scan(&size.Student, &size.Bytes)
		return size, err
	}
	return collect(ctx, s.db, read, query, homework, after)
}

// A StudentProgram is a student's program, with whose it is.
type StudentProgram struct {
	Student        ident.ID
	Name, Username string
	game.Program
}

// StudentPrograms returns the programs of the students whose IDs come after one and up to another, in that order.
func (s *Store) StudentPrograms(ctx context.Context, homework, after, last ident.ID) ([]StudentProgram, error) {
	const query = `SELECT player, name, account, file_name, programs.verdict, source FROM programs JOIN entries USING (contest, player)
		WHERE contest = ? AND player > ? AND player <= ? ORDER BY player`
	read := func(rows *sql.Rows) (w StudentProgram, err error) {
		err = rows.Scan(&w.Student, &w.Name, &w.Username, &w.FileName, &w.Verdict, &w.Source)
		return w, err
	}
	return collect(ctx, s.db, read, query, homework, after, last)
}
