package engines

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"runtime"
	"time"

	driver "modernc.org/sqlite"
	code "modernc.org/sqlite/lib"

	"codebreaker.example/codebreaker.git/internal/store"
)

// firstErasingFormat is the first format whose stores have always had deleted data overwritten.
const firstErasingFormat = 2

// sqlite is the engine for a file. It reads through a pool, and writes through one connection.
type sqlite struct {
	store.SQLite
	writer *writer
}

func openSQLite(ctx context.Context, file string) (_ *sqlite, err error) {
	if file != Memory {
		if err := claimFile(file); err != nil {
			return nil, err
		}
	}
	pool, err := connectSQLite(file)
	if err != nil {
		return nil, err
	}
	w, err := startWriter(ctx, pool, file)
	if hasCode(err, code.SQLITE_READONLY) || hasCode(err, code.SQLITE_CANTOPEN) {
		err = fmt.Errorf("%w: %w", ErrUnwritable, err)
	}
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	return &sqlite{store.NewSQLite(pool), w}, nil
}

// connectSQLite opens a file that exists, or a new database in [Memory].
func connectSQLite(file string) (*sql.DB, error) {
	source := url.Values{
		"mode": {"rw"}, // a file that has been deleted is not made again
		"_pragma": {
			fmt.Sprintf("busy_timeout(%d)", store.Timeout.Milliseconds()),
			"synchronous(FULL)",
			"fullfsync(ON)", // on macOS, a plain sync leaves a commit in the drive's cache
			"secure_delete(ON)",
			"foreign_keys(ON)",
		},
	}
	if file == Memory {
		source.Del("mode")
		source.Set("vfs", "memdb") // shared by the pool's connections
		file = "/" + rand.Text()
	}
	pool, err := sql.Open("sqlite", "file:"+url.PathEscape(file)+"?"+source.Encode())
	if err != nil {
		return nil, err
	}
	connections := 1 + 2*runtime.GOMAXPROCS(0)
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	return pool, nil
}

// migrateSQLite takes the write lock only if there is something to do. After an error, the connection must be closed.
func migrateSQLite(ctx context.Context, db *sql.Conn) error {
	deadline := time.Now().Add(migrationTimeout)
	run := func(statement string) error {
		return whileBusy(ctx, deadline, func() error {
			_, err := db.ExecContext(ctx, statement)
			return err
		})
	}
	format, err := store.SQLiteSchema.Format(ctx, db)
	if err != nil {
		return err
	}
	if format < store.LatestFormat() {
		if err := run(`BEGIN IMMEDIATE`); err != nil {
			return err
		}
		if format, err = store.SQLiteSchema.Upgrade(ctx, db); err != nil { // another process may have got there first
			return err
		}
		if err := run(`COMMIT`); err != nil {
			return err
		}
	}
	if 0 < format && format < firstErasingFormat {
		// Its free space holds old versions of rows. A store with no room to be rewritten still has to open.
		_ = run(`VACUUM`)
		_ = run(`PRAGMA wal_checkpoint(TRUNCATE)`)
	}
	// This comes after the first migration, so that the file's own header carries the application id.
	return run(`PRAGMA journal_mode = WAL`)
}

// whileBusy tries an operation again for as long as another connection holds a lock that it needs.
func whileBusy(ctx context.Context, deadline time.Time, try func() error) error {
	for pause := time.Millisecond; ; pause = min(2*pause, 16*time.Millisecond) {
		err := try()
		if !hasCode(err, code.SQLITE_BUSY) && !errors.Is(err, store.ErrLocked) {
			return err
		}
		if !time.Now().Before(deadline) {
			return store.ErrLocked
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// hasCode reports whether an error has one of SQLite's result codes, primary or extended.
func hasCode(err error, result int) bool {
	failure, ok := errors.AsType[*driver.Error](err)
	return ok && (failure.Code() == result || failure.Code()&0xff == result)
}

// Update needs no lock on the player, since there is one writer at a time.
func (s *sqlite) Update(ctx context.Context, _ store.UpdateOptions, change func(store.Conn) error) error {
	return s.writer.submit(ctx, change)
}

func (s *sqlite) Close() error { return errors.Join(s.writer.stop(), s.SQLite.Close()) }
