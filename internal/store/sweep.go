package store

import (
	"context"
	"database/sql"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

// These keep a sweep from holding up the saving of games.
const (
	rowsAtOnce  = 500
	bytesAtOnce = 2 << 20
)

// Sweep deletes expired contests and past tallies. It looks once in each hour, and deletes some at each call until none is left.
func (s *Store) Sweep(at time.Time) {
	hour := at.Truncate(time.Hour).Unix()
	if s.sweptHour.Swap(hour) == hour {
		return
	}
	contestRows, err := s.sweepContests(at)
	var tallies int64
	if err == nil {
		tallies, err = s.sweepTallies(at)
	}
	switch {
	case err != nil:
		s.log.Warn("cannot delete what has expired; trying again within an hour", "error", err)
	case contestRows > 0 || tallies == rowsAtOnce:
		s.sweptHour.Store(0)
	}
}

// sweepTallies deletes some tallies of the days before a time, and returns how many.
func (s *Store) sweepTallies(at time.Time) (deleted int64, err error) {
	const past = `DELETE FROM tallies WHERE (player, day, period, server) IN
		(SELECT player, day, period, server FROM tallies WHERE day < ? LIMIT ?)`
	err = s.write(context.Background(), func(tx *sql.Tx) error {
		deleted, err = change(tx, past, game.DayOf(at), rowsAtOnce)
		return err
	})
	return deleted, err
}

// DeleteContest deletes a contest with all that was entered. It is gone for everybody at once. Its rows
// go a few at a time, so that games are saved meanwhile, and a sweep takes any that are left if that is cut short.
func (s *Store) DeleteContest(ctx context.Context, id ident.ID) error {
	if err := s.write(ctx, executing("UPDATE contests SET closes = 0, expires = 0 WHERE id = ?", id)); err != nil {
		return err
	}
	for ctx.Err() == nil {
		rows, err := s.sweepContests(time.UnixMilli(0))
		if err != nil {
			s.log.Warn("cannot delete all of a contest yet; trying again within an hour", "error", err)
		}
		if err != nil || rows == 0 {
			break
		}
	}
	return nil
}

// expiries delete some of what has expired with its contest. A contest goes last, since the rest could not be found without it.
var expiries = []string{
	`DELETE FROM attempts WHERE rowid IN (
		WITH some AS (SELECT rowid AS id, bytes FROM attempts WHERE contest IN (` + expiredContests + `) LIMIT :rows)
		SELECT id FROM (SELECT id, sum(bytes) OVER (ORDER BY id) - bytes AS before FROM some) WHERE before < :bytes)`,
	"DELETE FROM entries WHERE rowid IN (SELECT rowid FROM entries WHERE contest IN (" + expiredContests + ") LIMIT :rows)",
	"DELETE FROM contests WHERE id IN (" + expiredContests + `
		AND NOT EXISTS (SELECT 1 FROM entries WHERE contest = id)
		AND NOT EXISTS (SELECT 1 FROM attempts WHERE contest = id) LIMIT :rows)`,
}

const expiredContests = "SELECT id FROM contests WHERE expires <= :now"

// sweepContests deletes some rows of the contests that have expired by a time, and returns how many.
func (s *Store) sweepContests(at time.Time) (deleted int64, err error) {
	err = s.write(context.Background(), func(tx *sql.Tx) error {
		for _, statement := range expiries {
			rows, err := change(tx, statement, sql.Named("now", at.UnixMilli()), sql.Named("rows", rowsAtOnce), sql.Named("bytes", bytesAtOnce))
			if err != nil {
				return err
			}
			deleted += rows
		}
		if deleted == 0 {
			return nil
		}
		return oweScrub(tx)
	})
	return deleted, err
}
