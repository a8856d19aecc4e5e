package store

import (
	"context"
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
	IsForeignKeyError(err error) bool
	// Explain adds the remedy to an error that has one.
	Explain(err error) error
	Close() error
}

// UpdateOptions say whose data an update changes, and how it may be run.
type UpdateOptions struct {
	Player PlayerID
	NoWait bool // see [Store.TryUpdate]
}
