package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

const (
	postgresConnections = 16
	postgresTimeout    = 10 * time.Second // for a statement or a transaction, so that a silent database is an error
)

type postgres struct {
	postgresConn
	pool *sql.DB
}

// openPostgres also names the store in a way that is safe to print, even when it fails.
func openPostgres(ctx context.Context, location string) (name string, _ engine, _ error) {
	address, err := url.Parse(location)
	// An @ after the host is the end of a password that was not encoded.
	if err != nil || strings.Contains(address.Path+address.Fragment, "@") || address.User == nil && strings.Contains(address.RawQuery, "@") {
		return "URL", nil, errors.New("it cannot be read: characters such as / # ? % in a password must be percent-encoded")
	}
	name = address.Scheme + "://" + address.Host + address.EscapedPath()
	if address.Scheme != "postgres" && address.Scheme != "postgresql" {
		return name, nil, errors.New("a store is a SQLite file or a postgres:// URL")
	}
	config, err := pgx.ParseConfig(location)
	if err != nil {
		// The error itself quotes the URL.
		return name, nil, fmt.Errorf("its settings are not valid: %w", errors.Unwrap(err))
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = postgresTimeout
	}
	pool := stdlib.OpenDB(*config)
	pool.SetMaxOpenConns(postgresConnections)
	pool.SetMaxIdleConns(postgresConnections)
	if err := migratePostgres(ctx, pool); err != nil {
		return name, nil, errors.Join(err, pool.Close())
	}
	return name, &postgres{postgresConn{pool}, pool}, nil
}

// migratePostgres holds an advisory lock, so that any number of servers may start at once.
func migratePostgres(ctx context.Context, pool *sql.DB) error {
	return transact(ctx, pool, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, fmt.Sprintf(`SELECT pg_advisory_xact_lock(%d);
			CREATE TABLE IF NOT EXISTS codebreaker_formats (format BIGINT PRIMARY KEY)`, applicationID))
		if err != nil {
			return err
		}
		var format int
		if err := tx.QueryRowContext(ctx, `SELECT coalesce(max(format), 0) FROM codebreaker_formats`).Scan(&format); err != nil {
			return err
		}
		scripts, _, err := pending("postgres", format)
		if err != nil {
			return err
		}
		for i, script := range scripts {
			if _, err := tx.ExecContext(ctx, fmt.Sprintf("%s\nINSERT INTO codebreaker_formats VALUES (%d)", script, format+i+1)); err != nil {
				return err
			}
		}
		return nil
	})
}

func transact(ctx context.Context, pool *sql.DB, work func(*sql.Tx) error) error {
	tx, err := pool.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelReadCommitted})
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it is a no-op after a commit, and the first error is the one that matters
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// update locks the player's row, which orders that player's changes across all servers.
func (p *postgres) update(ctx context.Context, player PlayerID, change func(conn) error) error {
	ctx, cancel := context.WithTimeout(ctx, postgresTimeout)
	defer cancel()
	return transact(ctx, p.pool, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `SELECT FROM players WHERE id = $1 FOR UPDATE`, player); err != nil {
			return err
		}
		return change(postgresConn{tx})
	})
}

func (*postgres) orphaned(err error) bool {
	const foreignKeyViolation = "23503"
	failure, ok := errors.AsType[*pgconn.PgError](err)
	return ok && failure.Code == foreignKeyViolation
}

func (p *postgres) close() error { return p.pool.Close() }

// A postgresConn is the pool or a transaction. The driver prepares statements by itself.
type postgresConn struct {
	on interface {
		ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
		QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	}
}

func (c postgresConn) exec(ctx context.Context, query string, args []any) (int64, error) {
	ctx, cancel := context.WithTimeout(ctx, postgresTimeout)
	defer cancel()
	result, err := c.on.ExecContext(ctx, query, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (c postgresConn) query(ctx context.Context, query string, args []any, each func(*sql.Rows) error) error {
	ctx, cancel := context.WithTimeout(ctx, postgresTimeout)
	defer cancel()
	rows, err := c.on.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	return eachRow(rows, each)
}
