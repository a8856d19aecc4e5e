package offline

import (
	"context"
	"database/sql"

	"codebreaker.example/codebreaker.git/internal/store"
)

// engine is SQLite on one connection. Calls take turns at it, so none sees what is not yet durable.
type engine struct{ store.SQLite }

// openEngine brings a database up to this release's format.
func openEngine(ctx context.Context, db *sql.DB) (*engine, error) {
	db.SetMaxOpenConns(1)
	return &engine{store.NewSQLite(db)}, store.Transact(ctx, db, nil, func(tx *sql.Tx) (err error) {
		if _, err = store.SQLiteSchema.Upgrade(ctx, tx); err == nil {
			_, err = tx.ExecContext(ctx, createCookies)
		}
		return err
	})
}
