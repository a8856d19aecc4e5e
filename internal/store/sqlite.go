package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"runtime"
	"sync"
	"time"

	driver "modernc.org/sqlite"
	code "modernc.org/sqlite/lib"
)

// lockWait is how long a process waits for another to finish writing.
const lockWait = 30 * time.Second

// sqlite reads through a pool, and writes through one connection.
type sqlite struct {
	*prepared
	pool    *sql.DB
	writing *sql.Conn
	writer  *writer
}

func openSQLite(ctx context.Context, file string) (*sqlite, error) {
	source := url.Values{"_pragma": {
		fmt.Sprintf("busy_timeout(%d)", lockWait.Milliseconds()),
		"synchronous(FULL)",
		"foreign_keys(ON)",
	}}
	if file == Memory {
		source.Set("vfs", "memdb") // shared by the pool's connections
		file = fmt.Sprintf("/%p", &source)
	} else if err := claimFile(file); err != nil {
		return nil, err
	}
	pool, err := sql.Open("sqlite", "file:"+url.PathEscape(file)+"?"+source.Encode())
	if err != nil {
		return nil, err
	}
	connections := 1 + 2*runtime.GOMAXPROCS(0)
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)

	writing, err := pool.Conn(ctx)
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	if err := migrateSQLite(ctx, writing); err != nil {
		if is(err, code.SQLITE_READONLY) || is(err, code.SQLITE_CANTOPEN) {
			err = fmt.Errorf("%w: %w", ErrUnwritable, err)
		}
		return nil, errors.Join(err, writing.Close(), pool.Close())
	}
	return &sqlite{
		prepared: &prepared{on: pool}, pool: pool,
		writing: writing, writer: startWriter(&prepared{on: writing}),
	}, nil
}

// migrateSQLite takes the write lock only if there is something to do.
func migrateSQLite(ctx context.Context, db *sql.Conn) error {
	missing := func() ([]string, int, error) {
		var format int
		if err := db.QueryRowContext(ctx, `PRAGMA user_version`).Scan(&format); err != nil {
			return nil, 0, err
		}
		return pending("sqlite", format)
	}
	scripts, _, err := missing()
	if err != nil {
		return err
	}
	if len(scripts) > 0 {
		if _, err := db.ExecContext(ctx, `BEGIN IMMEDIATE`); err != nil {
			return err
		}
		scripts, latest, err := missing() // another process may have got there first
		if err != nil {
			return err
		}
		done := fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT`, applicationID, latest)
		for _, script := range append(scripts, done) {
			if _, err := db.ExecContext(ctx, script); err != nil {
				return err // closing the connection rolls back
			}
		}
	}
	return useWAL(ctx, db)
}

// useWAL comes after the first migration, so that the file's own header carries the application id.
// It waits by itself, since SQLite does not for this statement.
func useWAL(ctx context.Context, db *sql.Conn) error {
	for deadline := time.Now().Add(lockWait); ; time.Sleep(5 * time.Millisecond) {
		_, err := db.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
		if !is(err, code.SQLITE_BUSY) || time.Now().After(deadline) {
			return err
		}
	}
}

// is reports whether an error has one of SQLite's result codes, primary or extended.
func is(err error, result int) bool {
	failure, ok := errors.AsType[*driver.Error](err)
	return ok && (failure.Code() == result || failure.Code()&0xff == result)
}

func (*sqlite) orphaned(err error) bool { return is(err, code.SQLITE_CONSTRAINT_FOREIGNKEY) }

func (s *sqlite) update(ctx context.Context, _ PlayerID, change func(conn) error) error {
	return s.writer.submit(ctx, change)
}

func (s *sqlite) close() error {
	s.writer.stop()
	return errors.Join(s.writer.conn.close(), s.prepared.close(), s.writing.Close(), s.pool.Close())
}

// prepared is a conn that compiles each statement once. It ignores contexts:
// its statements take microseconds, and watching one costs a goroutine each time.
type prepared struct {
	on interface {
		PrepareContext(ctx context.Context, query string) (*sql.Stmt, error)
	}
	statements sync.Map // of *sql.Stmt, by query
}

func (p *prepared) statement(query string) (*sql.Stmt, error) {
	if known, ok := p.statements.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	statement, err := p.on.PrepareContext(context.Background(), query)
	if err != nil {
		return nil, err
	}
	if known, raced := p.statements.LoadOrStore(query, statement); raced {
		return known.(*sql.Stmt), statement.Close()
	}
	return statement, nil
}

func (p *prepared) exec(_ context.Context, query string, args []any) (int64, error) {
	statement, err := p.statement(query)
	if err != nil {
		return 0, err
	}
	result, err := statement.Exec(args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (p *prepared) query(_ context.Context, query string, args []any, each func(*sql.Rows) error) error {
	statement, err := p.statement(query)
	if err != nil {
		return err
	}
	rows, err := statement.Query(args...)
	if err != nil {
		return err
	}
	return eachRow(rows, each)
}

func (p *prepared) close() (err error) {
	for _, statement := range p.statements.Range {
		err = errors.Join(err, statement.(*sql.Stmt).Close())
	}
	return err
}
