package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"
)

// A conn runs statements, in a transaction or outside one.
type conn interface {
	exec(ctx context.Context, query string, args []any) (changed int64, err error)
	query(ctx context.Context, query string, args []any, each func(scanner) error) error
}

// A scanner is at one row of a query's result.
type scanner interface {
	Scan(into ...any) error
}

// A querier is a pool, a connection or a transaction of database/sql.
type querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
	PrepareContext(ctx context.Context, query string) (*sql.Stmt, error)
}

// timedConn is a conn that gives each statement a [timeout], so that a silent database is an error.
type timedConn struct{ db querier }

func (c timedConn) exec(ctx context.Context, query string, args []any) (int64, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	result, err := c.db.ExecContext(ctx, query, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (c timedConn) query(ctx context.Context, query string, args []any, each func(scanner) error) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	rows, err := c.db.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	return eachRow(rows, each)
}

// preparedConn is a conn for SQLite that compiles each statement once. It ignores contexts:
// its statements take microseconds, and watching one costs a goroutine each time.
type preparedConn struct {
	db         querier
	statements sync.Map // of *sql.Stmt, by query
}

func (c *preparedConn) statement(query string) (*sql.Stmt, error) {
	if known, ok := c.statements.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	statement, err := c.db.PrepareContext(context.Background(), query)
	if err != nil {
		return nil, err
	}
	known, raced := c.statements.LoadOrStore(query, statement)
	if raced {
		return known.(*sql.Stmt), statement.Close()
	}
	return statement, nil
}

func (c *preparedConn) exec(_ context.Context, query string, args []any) (int64, error) {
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

func (c *preparedConn) query(_ context.Context, query string, args []any, each func(scanner) error) error {
	statement, err := c.statement(query)
	if err != nil {
		return err
	}
	rows, err := statement.Query(args...)
	if err != nil {
		return err
	}
	return eachRow(rows, each)
}

func (c *preparedConn) close() (err error) {
	for _, statement := range c.statements.Range {
		err = errors.Join(err, statement.(*sql.Stmt).Close())
	}
	return err
}

// eachRow visits and closes the rows of a query.
func eachRow(rows *sql.Rows, each func(scanner) error) error {
	defer rows.Close()
	for rows.Next() {
		if err := each(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}
