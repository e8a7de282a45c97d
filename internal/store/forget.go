package store

import (
	"context"
	"database/sql"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

// erasures takes a person's ID out of every table but two: games, which has a change of its own, and barred,
// since being forgotten must not undo what a server has decided.
var erasures = []string{
	"DELETE FROM results WHERE player = ?",
	"DELETE FROM standings WHERE player = ?",
	"DELETE FROM rule_bests WHERE player = ?",
	"DELETE FROM stars WHERE player = ?",
	"DELETE FROM text_viewers WHERE player = ?",
	"DELETE FROM rules_won WHERE player = ?",
	"DELETE FROM lessons WHERE player = ?",
	"DELETE FROM names WHERE player = ?",
	"DELETE FROM tallies WHERE player = ?",
	"DELETE FROM entries WHERE player = ?",
	"UPDATE contests SET erased = erased + 1 WHERE id IN (SELECT contest FROM attempts WHERE player = ?)",
	"DELETE FROM attempts WHERE player = ?",
	"DELETE FROM contests WHERE starter = ? AND " + nobodyHasEntered,
	"UPDATE contests SET starter = 0, title = '', instructions = '' WHERE starter = ?", // other people's entries stay
}

// nobodyHasEntered is the condition on a contest that has no finish, no racer's game and no attempt.
const nobodyHasEntered = `NOT EXISTS (SELECT 1 FROM entries WHERE contest = contests.id)
	AND NOT EXISTS (SELECT 1 FROM games WHERE race = contests.id AND race != 0)
	AND NOT EXISTS (SELECT 1 FROM attempts WHERE contest = contests.id)`

// Stakes is what a person should know before they are erased.
type Stakes struct {
	Classes  int  // homeworks of theirs that are current, or that others have handed in for
	IsBarred bool // in some server
}

// Stakes returns a person's, at a time.
func (s *Store) Stakes(ctx context.Context, person ident.ID, at time.Time) (stakes Stakes, err error) {
	const query = `SELECT count(*), EXISTS (SELECT 1 FROM barred WHERE player = ?1) FROM contests
		WHERE starter = ?1 AND kind = ?3 AND expires > ?2
		AND (min(closes, deadline) > ?2 OR EXISTS (SELECT 1 FROM attempts WHERE contest = id AND player != ?1))`
	err = s.db.QueryRowContext(ctx, query, person, at.UnixMilli(), game.Homework).Scan(&stakes.Classes, &stakes.IsBarred)
	return stakes, err
}

// Erase deletes all that is stored about a person, or nothing. One transaction writes the changes that are
// waiting, then their games as [game.Games.Forget] leaves them, and then takes them out of the other tables.
// Their traces stay in the file's unused bytes until [Store.Scrub].
func (s *Store) Erase(player ident.ID, games game.Change) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.withWaiting(func(waiting game.Change) error {
		return s.write(context.Background(), func(tx *sql.Tx) error {
			if err := s.writeChange(tx, waiting); err != nil {
				return err
			}
			if err := s.writeChange(tx, games); err != nil {
				return err
			}
			for _, statement := range erasures {
				if _, err := tx.Exec(statement, player); err != nil {
					return err
				}
			}
			return oweScrub(tx) // even if they had no rows, since rows that went earlier have left traces
		})
	})
}
