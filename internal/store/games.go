package store

import (
	"database/sql"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

// A gameRow is a game as the games table has it. Its other columns are fields of the game itself.
type gameRow struct {
	game.Game
	start, goal              string
	players, helped, servers string
	started, touched         int64
	history, reviewed        sql.RawBytes
}

// The columns, in the order in which writeGame and readGame list them.
const (
	gameColumns = `id, channel, starter, kind, day,
		pegs, rule, start, goal, best,
		solo, picture, language, servers,
		history, won, mover, players,
		batched, undone, hints, hinted,
		started, touched, board, rewinds,
		race, retry, undoer, helped,
		track, level, reviewed, mistake, teaches`
	saveGame = "REPLACE INTO games (" + gameColumns + ") VALUES (?,?,?,?,?, ?,?,?,?,?, ?,?,?,?, ?,?,?,?, ?,?,?,?, ?,?,?,?, ?,?,?,?, ?,?,?,?,?)"
)

func writeGame(save *sql.Stmt, g *game.Game) error {
	p := g.Puzzle
	_, err := save.Exec(
		int64(g.ID), int64(g.Channel), int64(g.Starter), int(g.Kind), int(g.Day),
		p.Pegs, int(p.Rule), writePosition(p.Start, p.StartColours), writePosition(p.Goal, p.GoalColours), g.Best,
		g.Solo, g.Picture, g.Language, joinIDs(g.Servers),
		g.History.Bytes(), g.Won, int64(g.Mover), joinIDs(g.Players),
		g.Batched, g.Undone, g.Hints, g.Hinted,
		g.Started.UnixMilli(), g.Touched.UnixMilli(), g.Posting, g.Rewinds,
		int64(g.Race), g.IsRetry, int64(g.Undoer), joinIDs(g.Helped),
		g.Level.Track, g.Level.Number, g.Reviewed.Bytes(), g.Mistake, g.Teaches,
	)
	return err
}

func loadGames(tx *sql.Tx) ([]*game.Game, error) {
	rows, err := tx.Query("SELECT " + gameColumns + " FROM games")
	if err != nil {
		return nil, fmt.Errorf("%w (%w)", errCorrupt, err)
	}
	defer rows.Close()
	var games []*game.Game
	for rows.Next() {
		g, err := readGame(rows)
		if err != nil {
			return nil, fmt.Errorf("%w (a saved game: %w)", errCorrupt, err)
		}
		games = append(games, g)
	}
	return games, rows.Err()
}

func readGame(rows *sql.Rows) (*game.Game, error) {
	var row gameRow
	p := &row.Puzzle
	err := rows.Scan(
		(*int64)(&row.ID), (*int64)(&row.Channel), (*int64)(&row.Starter), (*uint8)(&row.Kind), (*int)(&row.Day),
		&p.Pegs, &p.Rule, &row.start, &row.goal, &row.Best,
		&row.Solo, &row.Picture, &row.Language, &row.servers,
		&row.history, &row.Won, (*int64)(&row.Mover), &row.players,
		&row.Batched, &row.Undone, &row.Hints, &row.Hinted,
		&row.started, &row.touched, &row.Posting, &row.Rewinds,
		(*int64)(&row.Race), &row.IsRetry, (*int64)(&row.Undoer), &row.helped,
		&row.Level.Track, &row.Level.Number, &row.reviewed, &row.Mistake, &row.Teaches,
	)
	if err != nil {
		return nil, err
	}
	return row.decode()
}

func (row *gameRow) decode() (*game.Game, error) {
	g := row.Game
	g.Puzzle.Start, g.Puzzle.StartColours = readPosition(row.start)
	g.Puzzle.Goal, g.Puzzle.GoalColours = readPosition(row.goal)
	g.Started = time.UnixMilli(row.started)
	g.Touched = time.UnixMilli(row.touched)
	var historyErr, reviewedErr, playersErr, helpedErr, serversErr error
	g.History, historyErr = game.ReadHistory(row.history)
	g.Reviewed, reviewedErr = game.ReadHistory(row.reviewed)
	g.Players, playersErr = splitIDs(row.players)
	g.Helped, helpedErr = splitIDs(row.helped)
	g.Servers, serversErr = splitIDs(row.servers)
	return &g, errors.Join(historyErr, reviewedErr, playersErr, helpedErr, serversErr, g.Validate())
}

func joinIDs(ids []ident.ID) string {
	numbers := make([]string, len(ids))
	for i, id := range ids {
		numbers[i] = strconv.FormatInt(int64(id), 10)
	}
	return strings.Join(numbers, " ")
}

func splitIDs(text string) (ids []ident.ID, err error) {
	for field := range strings.FieldsSeq(text) {
		id, err := strconv.ParseInt(field, 10, 64)
		if err != nil {
			return nil, err
		}
		ids = append(ids, ident.ID(id))
	}
	return ids, nil
}
