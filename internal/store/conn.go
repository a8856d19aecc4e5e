package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"
)

// A Conn runs statements, in a transaction or outside one.
type Conn interface {
	// Exec runs a statement, and counts the rows that it changed.
	Exec(ctx context.Context, query string, args []any) (changed int64, err error)
	// Query calls each for every row of a result.
	Query(ctx context.Context, query string, args []any, each func(Scanner) error) error
}

// A Scanner is at one row of a query's result.
type Scanner interface {
	Scan(into ...any) error
}

// A Querier is a pool, a connection or a transaction of database/sql.
type Querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
	PrepareContext(ctx context.Context, query string) (*sql.Stmt, error)
}

// TimedConn is a Conn that gives each statement a [Timeout], so that a silent database is an error.
type TimedConn struct{ DB Querier }

// Exec implements [Conn].
func (c TimedConn) Exec(ctx context.Context, query string, args []any) (int64, error) {
	ctx, cancel := context.WithTimeout(ctx, Timeout)
	defer cancel()
	result, err := c.DB.ExecContext(ctx, query, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// Query implements [Conn].
func (c TimedConn) Query(ctx context.Context, query string, args []any, each func(Scanner) error) error {
	ctx, cancel := context.WithTimeout(ctx, Timeout)
	defer cancel()
	rows, err := c.DB.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	return EachRow(rows, each)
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

// Exec implements [Conn].
func (c *PreparedConn) Exec(_ context.Context, query string, args []any) (int64, error) {
	statement, err := c.statement(query)
	if err != nil {
		return 0, err
	}
	result, err := statement.Exec(args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// Query implements [Conn].
func (c *PreparedConn) Query(_ context.Context, query string, args []any, each func(Scanner) error) error {
	statement, err := c.statement(query)
	if err != nil {
		return err
	}
	rows, err := statement.Query(args...)
	if err != nil {
		return err
	}
	return EachRow(rows, each)
}

// Close frees the compiled statements.
func (c *PreparedConn) Close() (err error) {
	for _, statement := range c.statements.Range {
		err = errors.Join(err, statement.(*sql.Stmt).Close())
	}
	return err
}

// EachRow visits and closes the rows of a query.
func EachRow(rows *sql.Rows, each func(Scanner) error) error {
	defer rows.Close()
	for rows.Next() {
		if err := each(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}
