package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"
)

// A Conn runs statements, in a transaction or outside one.
type Conn interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// A Querier is a pool, a connection or a transaction of database/sql.
type Querier interface {
	Conn
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
	PrepareContext(ctx context.Context, query string) (*sql.Stmt, error)
}

// A Scanner is at one row of a query's result.
type Scanner = *sql.Rows

// EachRow runs a query, and visits its rows. It has a [Timeout], so that a silent database is an error.
func EachRow(ctx context.Context, c Conn, visit func(Scanner) error, query string, args ...any) error {
	ctx, cancel := context.WithTimeout(ctx, Timeout)
	defer cancel()
	rows, err := c.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// Transact runs work in a transaction, which an error undoes.
func Transact(ctx context.Context, db *sql.DB, options *sql.TxOptions, work func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, options)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it fails only where the transaction has ended already
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// PreparedConn is a Conn for SQLite that compiles each statement once. It ignores contexts:
// its statements take microseconds, and watching one costs a goroutine each time.
type PreparedConn struct {
	DB         Querier
	statements sync.Map // of *sql.Stmt, by query
}

func (c *PreparedConn) statement(query string) (*sql.Stmt, error) {
	if known, ok := c.statements.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	statement, err := c.DB.PrepareContext(context.Background(), query)
	if err != nil {
		return nil, err
	}
	known, raced := c.statements.LoadOrStore(query, statement)
	if raced {
		return known.(*sql.Stmt), statement.Close()
	}
	return statement, nil
}

// ExecContext implements [Conn].
func (c *PreparedConn) ExecContext(_ context.Context, query string, args ...any) (sql.Result, error) {
	statement, err := c.statement(query)
	if err != nil {
		return nil, err
	}
	return statement.Exec(args...)
}

// QueryContext implements [Conn].
func (c *PreparedConn) QueryContext(_ context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, err := c.statement(query)
	if err != nil {
		return nil, err
	}
	return statement.Query(args...)
}

// Close frees the compiled statements.
func (c *PreparedConn) Close() (err error) {
	for _, statement := range c.statements.Range {
		err = errors.Join(err, statement.(*sql.Stmt).Close())
	}
	return err
}
