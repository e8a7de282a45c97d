package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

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
	games, err := collect(context.Background(), tx, readGame, "SELECT "+gameColumns+" FROM games")
	if err != nil {
		return nil, fmt.Errorf("%w (a saved game: %w)", errCorrupt, err)
	}
	return games, nil
}

func readGame(rows *sql.Rows) (*game.Game, error) {
	var g game.Game
	var start, goal, players, helped, servers string
	var started, touched int64
	var history, reviewed sql.RawBytes
	p := &g.Puzzle
	err := rows.Scan(
		(*int64)(&g.ID), (*int64)(&g.Channel), (*int64)(&g.Starter), (*uint8)(&g.Kind), (*int)(&g.Day),
		&p.Pegs, &p.Rule, &start, &goal, &g.Best,
		&g.Solo, &g.Picture, &g.Language, &servers,
		&history, &g.Won, (*int64)(&g.Mover), &players,
		&g.Batched, &g.Undone, &g.Hints, &g.Hinted,
		&started, &touched, &g.Posting, &g.Rewinds,
		(*int64)(&g.Race), &g.IsRetry, (*int64)(&g.Undoer), &helped,
		&g.Level.Track, &g.Level.Number, &reviewed, &g.Mistake, &g.Teaches,
	)
	if err != nil {
		return nil, err
	}
	g.Puzzle.Start, g.Puzzle.StartColours = readPosition(start)
	g.Puzzle.Goal, g.Puzzle.GoalColours = readPosition(goal)
	g.Started = time.UnixMilli(started)
	g.Touched = time.UnixMilli(touched)
	var historyErr, reviewedErr, playersErr, helpedErr, serversErr error
	g.History, historyErr = game.ReadHistory(history)
	g.Reviewed, reviewedErr = game.ReadHistory(reviewed)
	g.Players, playersErr = splitIDs(players)
	g.Helped, helpedErr = splitIDs(helped)
	g.Servers, serversErr = splitIDs(servers)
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
