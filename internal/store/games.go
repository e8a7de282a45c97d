package store

import (
	"database/sql"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"hanoi/internal/game"
	"hanoi/solver"
)

const (
	gameColumns = `id, channel, starter, pegs, rule, start, goal, best, solo, private, started, touched,
		history, won, mover, players, undone, hints, hinted, board, rewinds,
		picture, language, day, servers, batched`
	saveGame = "REPLACE INTO games (" + gameColumns + ") VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)"
)

func writeGame(save *sql.Stmt, g *game.Game) error {
	p := g.Puzzle
	_, err := save.Exec(int64(g.ID), int64(g.Channel), int64(g.Starter), p.Pegs, int(p.Rule), letters(p.Start), letters(p.Goal),
		g.Best, g.Solo, g.Private, g.Started.UnixMilli(), g.Touched.UnixMilli(),
		[]byte(g.History), g.Won, int64(g.Mover), joinIDs(g.Players), g.Undone, g.Hints, g.Hinted, g.Board, g.Rewinds,
		g.Picture, g.Language, int(g.Day), joinIDs(g.Servers), g.Batched)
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
	g := new(game.Game)
	var start, goal, players, servers string
	var started, touched int64
	err := rows.Scan((*int64)(&g.ID), (*int64)(&g.Channel), (*int64)(&g.Starter), &g.Puzzle.Pegs, &g.Puzzle.Rule, &start, &goal,
		&g.Best, &g.Solo, &g.Private, &started, &touched,
		&g.History, &g.Won, (*int64)(&g.Mover), &players, &g.Undone, &g.Hints, &g.Hinted, &g.Board, &g.Rewinds,
		&g.Picture, &g.Language, (*int)(&g.Day), &servers, &g.Batched)
	if err != nil {
		return nil, err
	}
	g.Puzzle.Start, g.Puzzle.Goal = position(start), position(goal)
	g.Started, g.Touched = time.UnixMilli(started), time.UnixMilli(touched)
	var serversErr error
	g.Players, err = splitIDs(players)
	g.Servers, serversErr = splitIDs(servers)
	return g, errors.Join(err, serversErr, g.Validate())
}

func letters(pos solver.Position) string {
	text := make([]byte, len(pos))
	for i, peg := range pos {
		text[i] = 'A' + byte(peg)
	}
	return string(text)
}

func position(letters string) solver.Position {
	pos := make(solver.Position, len(letters))
	for i := range pos {
		pos[i] = solver.Peg(letters[i] - 'A')
	}
	return pos
}

func joinIDs(ids []game.ID) string {
	var text []byte
	for _, id := range ids {
		text = append(strconv.AppendInt(text, int64(id), 10), ' ')
	}
	return strings.TrimSuffix(string(text), " ")
}

func splitIDs(text string) (ids []game.ID, err error) {
	for field := range strings.FieldsSeq(text) {
		id, err := strconv.ParseInt(field, 10, 64)
		if err != nil {
			return nil, err
		}
		ids = append(ids, game.ID(id))
	}
	return ids, nil
}
