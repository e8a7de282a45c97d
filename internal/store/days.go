package store

import (
	"context"
	"database/sql"
	"database/sql/driver"

	"modernc.org/sqlite"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

// Schedule returns which puzzle each day has on this host.
func (s *Store) Schedule() game.Schedule { return s.schedule }

func (s *Store) loadSchedule(tx *sql.Tx) (err error) {
	s.schedule.BegunAsSixDisks, err = collect(context.Background(), tx, readColumn[game.Day], "SELECT day FROM six_disk_days")
	return err
}

// The conversion to version 12 needs each day's fewest moves, which only the schedule knows.
func init() {
	sqlite.MustRegisterDeterministicScalarFunction("daily_best", 2, func(_ *sqlite.FunctionContext, args []driver.Value) (driver.Value, error) {
		number, _ := args[0].(int64)
		day := game.Day(number)
		var schedule game.Schedule
		if hasSixDisks := args[1] == int64(1); hasSixDisks {
			schedule.BegunAsSixDisks = []game.Day{day}
		}
		_, best := schedule.Puzzle(day)
		return int64(best), nil
	})
}

func writeServerWins(tx *sql.Tx, g *game.Game) error {
	if !g.CountsForStreak() {
		return nil
	}
	for _, server := range g.Servers {
		if _, err := tx.Exec("INSERT OR IGNORE INTO server_wins (server, day) SELECT ?1, ?2 WHERE ?1 != 0", server, g.Day); err != nil {
			return err
		}
	}
	return nil
}

// ServerWins returns the days whose daily someone has won in a server.
func (s *Store) ServerWins(ctx context.Context, server ident.ID) (game.Solved, error) {
	return collect(ctx, s.db, readColumn[game.Day], "SELECT day FROM server_wins WHERE server = ? ORDER BY day", server)
}

// DayTotals returns how many have won a day's daily, and how many of those were perfect.
func (s *Store) DayTotals(ctx context.Context, day game.Day) (winners, perfect int, err error) {
	err = s.db.QueryRowContext(ctx, "SELECT coalesce(sum(winners), 0), coalesce(sum(perfect), 0) FROM day_totals WHERE day = ?", day).Scan(&winners, &perfect)
	return winners, perfect, err
}
