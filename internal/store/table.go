package store

import (
	"context"
	"database/sql"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

// rankingRows selects the rows of each scope's ranking, all with the same columns.
var rankingRows = map[game.Scope]string{
	game.OneSize: "SELECT player, 0 AS days, moves, millis FROM standings WHERE server = :server AND day = 0 AND disks = :disks",
	game.OneDay:  "SELECT player, 0 AS days, moves, millis FROM standings WHERE server = :server AND day = :day AND disks = 0",
	game.OneWeek: "SELECT player, days, moves, millis FROM tallies WHERE server = :server AND day = :day AND period = 'week'",
	game.Streaks: "SELECT player, days, moves, millis FROM tallies WHERE server = :server AND day = :day AND period = 'streak'",
	game.OneRace: "SELECT player, 0 AS days, moves, millis FROM entries WHERE contest = :race",
}

// A TableQuery says which table is wanted.
type TableQuery struct {
	Server  ident.ID
	Ranking game.Ranking
	Head    int      // how many rows from the top
	Person  ident.ID // whose own row is wanted, if anybody's
}

// Table returns a ranking, without the people who are barred from the server's.
func (s *Store) Table(ctx context.Context, q TableQuery) (table game.Table, err error) {
	err = s.read(func(tx *sql.Tx) error {
		table, err = readTable(ctx, tx, q)
		return err
	})
	return table, err
}

func readTable(ctx context.Context, tx *sql.Tx, q TableQuery) (table game.Table, err error) {
	ranked := "WITH ranked AS NOT MATERIALIZED (" + rankingRows[q.Ranking.Of] + " AND player NOT IN (SELECT player FROM barred WHERE server = :server)) "
	args := []any{
		sql.Named("server", q.Server), sql.Named("person", q.Person), sql.Named("head", q.Head),
		sql.Named("disks", q.Ranking.Disks), sql.Named("day", q.Ranking.Day), sql.Named("race", q.Ranking.Race),
	}

	// Only the few rows that are shown get a place and a name, which is quicker than a join of all the rows.
	name := "SELECT name FROM names WHERE player = shown.player AND server = :server"
	if q.Ranking.Of == game.OneRace {
		name = "SELECT name FROM entries WHERE player = shown.player AND contest = :race"
	}
	head := `SELECT *, coalesce((` + name + `), ''), rank() OVER (ORDER BY days DESC, moves, millis) AS place
		FROM (SELECT * FROM ranked ORDER BY days DESC, moves, millis, player LIMIT :head) AS shown ORDER BY place, player`
	table.Head, err = collect(ctx, tx, readStanding, ranked+head, args...)
	if err != nil {
		return table, err
	}

	const totals = "SELECT count(*), EXISTS (SELECT 1 FROM barred WHERE server = :server AND player = :person) FROM ranked"
	if err := tx.QueryRowContext(ctx, ranked+totals, args...).Scan(&table.Players, &table.IsBarred); err != nil {
		return table, err
	}

	own := `SELECT *, coalesce((` + name + `), ''),
			1 + (SELECT count(*) FROM ranked WHERE (-days, moves, millis) < (-shown.days, shown.moves, shown.millis))
		FROM ranked AS shown WHERE player = :person`
	found, err := collect(ctx, tx, readStanding, ranked+own, args...)
	if len(found) > 0 {
		table.Own = &found[0]
	}
	return table, err
}

func readStanding(rows *sql.Rows) (s game.Standing, err error) {
	err = rows.Scan((*int64)(&s.Player), &s.Days, &s.Moves, &s.Time, &s.Name, &s.Place)
	s.Time *= time.Millisecond
	return s, err
}

// RaceHistory returns a finisher's moves.
func (s *Store) RaceHistory(ctx context.Context, race, player ident.ID) (game.History, error) {
	var stored []byte
	if err := s.db.QueryRowContext(ctx, "SELECT history FROM entries WHERE contest = ? AND player = ?", race, player).Scan(&stored); err != nil {
		return game.History{}, err
	}
	return game.ReadHistory(stored)
}
