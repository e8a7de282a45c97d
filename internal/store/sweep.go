package store

import (
	"database/sql"
	"time"

	"hanoi/internal/game"
)

// rowsAtOnce keeps a sweep from holding up the saving of games.
const rowsAtOnce = 500

// Sweep deletes expired contests and past tallies. It looks once in each hour, and deletes some at each call until none is left.
func (s *Store) Sweep(at time.Time) {
	hour := at.Truncate(time.Hour).Unix()
	if s.sweptHour.Swap(hour) == hour {
		return
	}
	var swept sweepings
	err := s.transact(func(tx *sql.Tx) (err error) {
		swept, err = sweepSome(tx, at)
		return err
	})
	if err != nil {
		s.log.Warn("cannot delete what has expired; trying again within an hour", "error", err)
		return
	}
	if swept.hasMore {
		s.sweptHour.Store(0)
	}
	if swept.hadPersonalData {
		s.scheduleScrub()
	}
}

type sweepings struct{ hasMore, hadPersonalData bool }

const expiredContests = "SELECT id FROM contests WHERE closes <= ?1"

// expiries delete some of what has expired with its contest. A contest goes last, since the rest could not be found without it.
var expiries = []string{
	"DELETE FROM programs WHERE rowid IN (SELECT rowid FROM programs WHERE contest IN (" + expiredContests + ") LIMIT ?2)",
	"DELETE FROM entries WHERE rowid IN (SELECT rowid FROM entries WHERE contest IN (" + expiredContests + ") LIMIT ?2)",
	"DELETE FROM contests WHERE id IN (" + expiredContests + `
		AND NOT EXISTS (SELECT 1 FROM entries WHERE contest = id)
		AND NOT EXISTS (SELECT 1 FROM programs WHERE contest = id) LIMIT ?2)`,
}

func sweepSome(tx *sql.Tx, at time.Time) (sweepings, error) {
	var swept sweepings
	for _, statement := range expiries {
		rows, err := change(tx, statement, expiredUpTo(at), rowsAtOnce)
		if err != nil {
			return swept, err
		}
		swept.hasMore = swept.hasMore || rows == rowsAtOnce
		swept.hadPersonalData = swept.hadPersonalData || rows > 0
	}
	const tallies = `DELETE FROM tallies WHERE (player, day, period, server) IN
		(SELECT player, day, period, server FROM tallies WHERE day < ? LIMIT ?)`
	rows, err := change(tx, tallies, game.DayOf(at), rowsAtOnce)
	swept.hasMore = swept.hasMore || rows == rowsAtOnce
	if err != nil || !swept.hadPersonalData {
		return swept, err
	}
	return swept, oweScrub(tx)
}
