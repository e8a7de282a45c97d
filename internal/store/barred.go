package store

import (
	"context"
	"database/sql"

	"hanoi/internal/ident"
)

// SetBarred takes a person out of a server's rankings, or puts them back. Their results are kept either way.
func (s *Store) SetBarred(ctx context.Context, server, player ident.ID, barred bool) error {
	statement := "DELETE FROM barred WHERE server = ? AND player = ?"
	if barred {
		statement = "INSERT OR IGNORE INTO barred (server, player) VALUES (?, ?)"
	}
	return s.write(ctx, executing(statement, server, player))
}

// A Member is someone in a server.
type Member struct {
	ID   ident.ID
	Name string // as of their latest ranked result there, if they have one
}

// Barred returns the people who are out of a server's rankings.
func (s *Store) Barred(ctx context.Context, server ident.ID) ([]Member, error) {
	read := func(rows *sql.Rows) (m Member, err error) {
		err = rows.Scan(&m.ID, &m.Name)
		return m, err
	}
	const query = "SELECT player, coalesce(name, '') FROM barred LEFT JOIN names USING (player, server) WHERE server = ? ORDER BY player"
	return collect(ctx, s.db, read, query, server)
}
