package store

import (
	"context"
	"database/sql"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/solver"
)

// Stats is what one person has achieved, in all servers.
type Stats struct {
	Wins      int
	Dailies   game.Solved
	Perfect   game.Solved // the dailies that took the fewest moves, with no help
	Stars     game.Stars
	Bests     []Best // at each size of the classic tower
	RuleBests []Best // at the largest size that they have won of each other rule's usual puzzle
}

// A Best is someone's best unaided win at a size of a rule's usual puzzle.
type Best struct {
	Rule         solver.Rule
	Disks, Moves int
	Time         time.Duration
}

// Stats returns a person's record.
func (s *Store) Stats(ctx context.Context, player ident.ID) (stats Stats, err error) {
	const (
		perfect = "SELECT day FROM results WHERE player = ? AND day > 0 AND perfect ORDER BY day"
		bests   = `SELECT 0, disks, moves, millis FROM (
				SELECT *, row_number() OVER (PARTITION BY disks ORDER BY moves, millis) AS place
				FROM standings WHERE player = ? AND day = 0)
			WHERE place = 1 ORDER BY disks`
		ruleBests = "SELECT rule, disks, moves, millis FROM rule_bests WHERE player = ? ORDER BY rule"
	)
	if err = s.db.QueryRowContext(ctx, "SELECT count(*) FROM results WHERE player = ?", player).Scan(&stats.Wins); err != nil {
		return stats, err
	}
	if stats.Dailies, err = solvedDays(ctx, s.db, player); err != nil {
		return stats, err
	}
	if stats.Perfect, err = collect(ctx, s.db, readColumn[game.Day], perfect, player); err != nil {
		return stats, err
	}
	if stats.Stars, err = s.Stars(ctx, player); err != nil {
		return stats, err
	}
	if stats.Bests, err = collect(ctx, s.db, readBest, bests, player); err != nil {
		return stats, err
	}
	stats.RuleBests, err = collect(ctx, s.db, readBest, ruleBests, player)
	return stats, err
}

func readBest(rows *sql.Rows) (best Best, err error) {
	err = rows.Scan(&best.Rule, &best.Disks, &best.Moves, &best.Time)
	best.Time *= time.Millisecond
	return best, err
}

func solvedDays(ctx context.Context, q querier, player ident.ID) (game.Solved, error) {
	return collect(ctx, q, readColumn[game.Day], "SELECT DISTINCT day FROM results WHERE player = ? AND day > 0 ORDER BY day", player)
}

// Stars returns a person's. It is nil if they have none.
func (s *Store) Stars(ctx context.Context, player ident.ID) (game.Stars, error) {
	type row struct {
		level game.Level
		stars int
	}
	read := func(rows *sql.Rows) (r row, err error) {
		err = rows.Scan(&r.level.Track, &r.level.Number, &r.stars)
		return r, err
	}
	rows, err := collect(ctx, s.db, read, "SELECT track, level, stars FROM stars WHERE player = ?", player)
	if len(rows) == 0 {
		return nil, err
	}
	stars := game.Stars{}
	for _, r := range rows {
		stars[r.level] = r.stars
	}
	return stars, err
}
