package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

// ErrClassFull is why a further student cannot hand in.
var ErrClassFull = errors.New("the homework has too many students")

const selectHandIns = "SELECT player, name, verdict, moves, slip, millis, attempts, account, fingerprint FROM entries WHERE contest = ?"

func readHandIn(rows *sql.Rows) (h game.HandIn, err error) {
	err = rows.Scan(&h.Player, &h.Name, &h.Verdict, &h.Moves, &h.Slip, &h.After, &h.Attempts, &h.Username, &h.Fingerprint)
	h.After *= time.Millisecond
	return h, err
}

// HandIns returns a homework's entries, by name.
func (s *Store) HandIns(ctx context.Context, homework ident.ID) ([]game.HandIn, error) {
	return collect(ctx, s.db, readHandIn, selectHandIns+" ORDER BY name COLLATE NOCASE, player", homework)
}

// OwnHandIn returns a student's entry, which is zero if they have none, and how many students have one.
func (s *Store) OwnHandIn(ctx context.Context, homework, student ident.ID) (own game.HandIn, students int, err error) {
	err = s.transact(func(tx *sql.Tx) error {
		own, students, err = ownHandIn(ctx, tx, homework, student)
		return err
	})
	return own, students, err
}

func ownHandIn(ctx context.Context, tx *sql.Tx, homework, student ident.ID) (own game.HandIn, students int, err error) {
	found, err := collect(ctx, tx, readHandIn, selectHandIns+" AND player = ?", homework, student)
	if err != nil {
		return own, 0, err
	}
	if len(found) > 0 {
		own = found[0]
	}
	err = tx.QueryRowContext(ctx, "SELECT count(*) FROM entries WHERE contest = ?", homework).Scan(&students)
	return own, students, err
}

// UpdateHandIn saves and returns what update makes of a student's entry. That is zero if they have none yet.
// If update also returns a program, that takes the place of their last one.
// It fails with [ErrClosed] unless the homework was open at the given time.
func (s *Store) UpdateHandIn(
	ctx context.Context, homework, student ident.ID, at time.Time, update func(game.HandIn) (game.HandIn, *game.Program),
) (game.HandIn, error) {
	var h game.HandIn
	err := s.transact(func(tx *sql.Tx) error {
		var isOpen bool
		const wasOpen = "SELECT EXISTS (SELECT 1 FROM contests WHERE id = ? AND closes > ?)"
		if err := tx.QueryRowContext(ctx, wasOpen, homework, at.UnixMilli()).Scan(&isOpen); err != nil {
			return err
		}
		if !isOpen {
			return ErrClosed
		}
		earlier, students, err := ownHandIn(ctx, tx, homework, student)
		if err != nil {
			return err
		}
		if earlier.Attempts == 0 && students >= game.MaxStudents {
			return ErrClassFull
		}
		var program *game.Program
		h, program = update(earlier)
		const save = `REPLACE INTO entries (contest, player, name, verdict, moves, slip, millis, attempts, account, fingerprint)
			VALUES (?,?,?,?,?, ?,?,?,?,?)`
		_, err = tx.Exec(save, homework, student, h.Name, h.Verdict, h.Moves, h.Slip, h.After.Milliseconds(), h.Attempts, h.Username, h.Fingerprint)
		if err != nil || program == nil {
			return err
		}
		return saveProgram(tx, homework, student, program, at)
	})
	return h, err
}

// RaceHistory returns a finisher's moves, in the form of a game's history.
func (s *Store) RaceHistory(ctx context.Context, race, player ident.ID) (history string, err error) {
	err = s.db.QueryRowContext(ctx, "SELECT history FROM entries WHERE contest = ? AND player = ?", race, player).Scan(&history)
	return history, err
}
