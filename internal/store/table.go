package store

import (
	"context"
	"database/sql"
	"errors"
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

	const head = "SELECT *, 0 FROM ranked ORDER BY days DESC, moves, millis, player LIMIT :head"
	table.Head, err = collect(ctx, tx, readStanding, ranked+head, args...)
	if err != nil {
		return table, err
	}
	numberPlaces(table.Head)
	if err := addNames(ctx, tx, q, table.Head); err != nil {
		return table, err
	}

	const totals = "SELECT count(*), EXISTS (SELECT 1 FROM barred WHERE server = :server AND player = :person) FROM ranked"
	if err := tx.QueryRowContext(ctx, ranked+totals, args...).Scan(&table.Players, &table.IsBarred); err != nil {
		return table, err
	}

	const own = `SELECT *, 1 + (SELECT count(*) FROM ranked WHERE (-days, moves, millis) < (-own.days, own.moves, own.millis))
		FROM ranked AS own WHERE player = :person`
	found, err := collect(ctx, tx, readStanding, ranked+own, args...)
	if err != nil || len(found) == 0 {
		return table, err
	}
	table.Own = &found[0]
	return table, addNames(ctx, tx, q, found)
}

// addNames looks up the names of the few rows that are shown, which is quicker than a join of all the rows.
func addNames(ctx context.Context, tx *sql.Tx, q TableQuery, rows []game.Standing) error {
	query, where := "SELECT name FROM names WHERE player = ? AND server = ?", q.Server
	if q.Ranking.Of == game.OneRace {
		query, where = "SELECT name FROM entries WHERE player = ? AND contest = ?", q.Ranking.Race
	}
	for i := range rows {
		err := tx.QueryRowContext(ctx, query, rows[i].Player, where).Scan(&rows[i].Name)
		if err != nil && !errors.Is(err, sql.ErrNoRows) {
			return err
		}
	}
	return nil
}

func readStanding(rows *sql.Rows) (s game.Standing, err error) {
	err = rows.Scan((*int64)(&s.Player), &s.Days, &s.Moves, &s.Time, &s.Place)
	s.Time *= time.Millisecond
	return s, err
}

func numberPlaces(head []game.Standing) {
	for i := range head {
		head[i].Place = i + 1
		if i > 0 && head[i].TiesWith(head[i-1]) {
			head[i].Place = head[i-1].Place
		}
	}
}

// RaceHistory returns a finisher's moves.
func (s *Store) RaceHistory(ctx context.Context, race, player ident.ID) (game.History, error) {
	var stored []byte
	if err := s.db.QueryRowContext(ctx, "SELECT history FROM entries WHERE contest = ? AND player = ?", race, player).Scan(&stored); err != nil {
		return game.History{}, err
	}
	return game.ReadHistory(stored)
}
