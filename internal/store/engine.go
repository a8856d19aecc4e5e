package store

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"time"
)

// Timeout is how long a call waits for a lock, or for PostgreSQL to answer one statement.
const Timeout = 10 * time.Second

// An Engine is all that differs between the databases.
type Engine interface {
	// Conn is for reading outside a transaction.
	Conn
	// Snapshot runs reads that all see the database at one moment.
	Snapshot(ctx context.Context, read func(Conn) error) error
	// Update runs a change in a transaction, which an error from the change undoes, and returns once it is durable.
	Update(ctx context.Context, options UpdateOptions, change func(Conn) error) error
	// SkipLocked ends a SELECT so that it locks its rows, and leaves out those that are locked already.
	SkipLocked() string
	// Explain adds the remedy to an error that has one. A broken reference is [ErrNoPlayer], since a change checks any other.
	Explain(err error) error
	Close() error
}

// UpdateOptions say whose data an update changes, and how it may be run.
type UpdateOptions struct {
	Player PlayerID
	NoWait bool // see [Store.TryUpdate]
}

// SQLite is the [Engine] for any driver of SQLite. Its updates must take turns, as they do in a pool of one connection.
type SQLite struct {
	*PreparedConn
	Pool *sql.DB
}

// NewSQLite gives the engine for a database that is open.
func NewSQLite(pool *sql.DB) SQLite { return SQLite{&PreparedConn{DB: pool}, pool} }

// Snapshot implements [Engine].
func (s SQLite) Snapshot(ctx context.Context, read func(Conn) error) error {
	return s.Update(ctx, UpdateOptions{}, read)
}

// Update implements [Engine].
func (s SQLite) Update(ctx context.Context, _ UpdateOptions, change func(Conn) error) error {
	return Transact(context.WithoutCancel(ctx), s.Pool, nil, func(tx *sql.Tx) error { return change(&PreparedConn{DB: tx}) })
}

// SkipLocked implements [Engine].
func (SQLite) SkipLocked() string { return "" }

// Explain implements [Engine].
func (SQLite) Explain(err error) error {
	if strings.Contains(err.Error(), "FOREIGN KEY constraint failed") {
		return ErrNoPlayer
	}
	return err
}

// Close implements [Engine].
func (s SQLite) Close() error { return errors.Join(s.PreparedConn.Close(), s.Pool.Close()) }
