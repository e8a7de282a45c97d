package store

import (
	"context"
	"database/sql"
)

// A querier is the database, or a transaction on it.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// collect runs a query, and makes a value of each row with read.
func collect[T any](ctx context.Context, q querier, read func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var values []T
	for rows.Next() {
		value, err := read(rows)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, rows.Err()
}

// readColumn is for a query of one column.
func readColumn[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}

// change runs a statement and returns how many rows it changed.
func change(tx *sql.Tx, statement string, args ...any) (int64, error) {
	result, err := tx.Exec(statement, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// transact makes all of do's changes, or none.
func (s *Store) transact(do func(*sql.Tx) error) error { return s.inTransaction(sql.TxOptions{}, do) }

// read runs queries whose results agree with each other.
func (s *Store) read(do func(*sql.Tx) error) error {
	return s.inTransaction(sql.TxOptions{ReadOnly: true}, do)
}

func (s *Store) inTransaction(options sql.TxOptions, do func(*sql.Tx) error) error {
	tx, err := s.db.BeginTx(context.Background(), &options)
	if err != nil {
		return err
	}
	if err := do(tx); err != nil {
		_ = tx.Rollback() // SQLite may have done so itself
		return err
	}
	return tx.Commit()
}

// executing returns a transaction's work that is one statement.
func executing(statement string, args ...any) func(*sql.Tx) error {
	return func(tx *sql.Tx) error {
		_, err := tx.Exec(statement, args...)
		return err
	}
}
