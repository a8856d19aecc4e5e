package offline

import (
	"context"
	"database/sql"
	"errors"
	"strings"

	"codebreaker.example/codebreaker.git/internal/store"
)

// engine is the [store.Engine] for SQLite on one connection. Calls take turns at it, so none sees what is not yet durable.
type engine struct {
	store.PreparedConn
	db *sql.DB
}

// openEngine brings a database up to this release's format.
func openEngine(ctx context.Context, db *sql.DB) (*engine, error) {
	db.SetMaxOpenConns(1)
	e := &engine{PreparedConn: store.PreparedConn{DB: db}, db: db}
	var format int
	if err := db.QueryRowContext(ctx, `PRAGMA user_version`).Scan(&format); err != nil {
		return nil, err
	}
	if err := store.CheckFormat(format); err != nil || format == store.LatestFormat() {
		return e, err
	}
	return e, e.transact(func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, createCookies); err != nil {
			return err
		}
		return store.SQLiteSchema.Migrate(ctx, tx, format, store.LatestFormat())
	})
}

func (e *engine) transact(run func(*sql.Tx) error) error {
	tx, err := e.db.BeginTx(context.Background(), nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it fails only where the transaction has ended already
	if err := run(tx); err != nil {
		return err
	}
	return tx.Commit()
}

func (e *engine) Update(_ context.Context, _ store.UpdateOptions, change func(store.Conn) error) error {
	return e.transact(func(tx *sql.Tx) error { return change(&store.PreparedConn{DB: tx}) })
}

func (e *engine) Snapshot(ctx context.Context, read func(store.Conn) error) error {
	return e.Update(ctx, store.UpdateOptions{}, read)
}

func (*engine) SkipLocked() string      { return "" }
func (*engine) Explain(err error) error { return err }
func (e *engine) Close() error          { return errors.Join(e.PreparedConn.Close(), e.db.Close()) }

func (*engine) IsForeignKeyError(err error) bool {
	return err != nil && strings.Contains(err.Error(), "FOREIGN KEY constraint failed")
}
