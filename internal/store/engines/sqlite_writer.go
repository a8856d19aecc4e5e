package engines

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"runtime"
	"slices"
	"sync"
	"time"

	driver "modernc.org/sqlite"
	code "modernc.org/sqlite/lib"

	"codebreaker.example/codebreaker.git/internal/store"
)

const (
	// eraseTimeout is how long a deletion waits for readers to leave the log, so that it can be emptied.
	eraseTimeout = 100 * time.Millisecond
	// eraseInterval is how often that is tried again, if they did not.
	eraseInterval = time.Second
)

// A writer commits all the changes that are waiting in one transaction, so that they share one sync to disk.
type writer struct {
	db    *sql.Conn
	conn  *store.PreparedConn
	files openFiles

	jobs     chan *job
	stopping chan struct{}
	running  sync.WaitGroup

	rowsChanged int  // so far, as SQLite reports them
	mustErase   bool // the log may hold data that its owner has deleted
}

// startWriter takes a connection of its own from the pool, and migrates the store through it.
func startWriter(ctx context.Context, pool *sql.DB, file string) (*writer, error) {
	db, err := pool.Conn(ctx)
	if err != nil {
		return nil, err
	}
	w := &writer{db: db, conn: &store.PreparedConn{DB: db}, jobs: make(chan *job), stopping: make(chan struct{})}
	if err := w.prepare(ctx, file); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	w.running.Go(w.loop)
	return w, nil
}

func (w *writer) prepare(ctx context.Context, file string) (err error) {
	if err := migrateSQLite(ctx, w.db); err != nil {
		return err
	}
	// The read opens the log. After it, the writer waits for locks by each job's deadline and not by SQLite's.
	if _, err := w.db.ExecContext(ctx, `SELECT count(*) FROM settings; PRAGMA busy_timeout = 0`); err != nil {
		return err
	}
	w.files, err = statStore(file)
	if err != nil {
		return err
	}
	return w.db.Raw(func(c any) error {
		c.(driver.HookRegisterer).RegisterPreUpdateHook(w.noteChange)
		return nil
	})
}

// noteChange is called by SQLite for each row that a statement changes.
func (w *writer) noteChange(row driver.SQLitePreUpdateData) {
	w.rowsChanged++
	if row.Op == code.SQLITE_DELETE && (row.TableName == "players" || row.TableName == "challenges") {
		w.mustErase = true
	}
}

func (w *writer) loop() {
	retry := time.NewTicker(eraseInterval)
	defer retry.Stop()
	for {
		select {
		case first := <-w.jobs:
			for batch := []*job{first}; len(batch) > 0; {
				batch = w.commit(batch)
			}
		case <-retry.C:
			if w.mustErase {
				w.eraseLog()
			}
		case <-w.stopping:
			return
		}
	}
}

func (w *writer) stop() error {
	close(w.stopping)
	w.running.Wait()
	return errors.Join(w.conn.Close(), w.db.Close())
}

// commit runs a batch, with any jobs that arrive meanwhile, and returns those that must be run again.
// A job that fails before it writes, as a refused guess does, leaves the others alone.
// One that fails later costs them a second run, which is cheaper than a savepoint for every job.
func (w *writer) commit(batch []*job) (again []*job) {
	first, erasePending := batch[0], w.mustErase
	if err := w.run(first.ctx, first.deadline, `BEGIN IMMEDIATE`); err != nil {
		first.done <- err
		return batch[1:]
	}
	for i := 0; i < len(batch); i++ {
		applied := w.apply(batch[i])
		if !applied {
			w.rollBack()
			batch[i].done <- batch[i].err
			return slices.Delete(batch, i, i+1)
		}
		if i == len(batch)-1 {
			runtime.Gosched() // requests that are about to submit a job can then share this commit
			batch = w.fill(batch)
		}
	}
	err := w.files.check()
	if err == nil {
		err = w.run(context.Background(), time.Now().Add(store.Timeout), `COMMIT`)
	}
	if err != nil {
		w.rollBack()
	} else if w.mustErase && !erasePending {
		w.eraseLog()
	}
	for _, j := range batch {
		j.done <- cmp.Or(err, j.err)
	}
	return nil
}

// apply runs a job, and reports whether the transaction can go on.
func (w *writer) apply(j *job) bool {
	before := w.rowsChanged
	j.err = j.run(w.conn)
	if j.err == nil {
		return true
	}
	_, failed := errors.AsType[*store.Failure](j.err)
	return !failed && w.rowsChanged == before
}

func (w *writer) run(ctx context.Context, deadline time.Time, statement string) error {
	return whileBusy(ctx, deadline, func() error {
		_, err := w.conn.ExecContext(ctx, statement)
		return err
	})
}

func (w *writer) rollBack() {
	_, _ = w.conn.ExecContext(context.Background(), `ROLLBACK`) // fails only where SQLite has rolled back already
}

// eraseLog empties the write-ahead log, which keeps earlier versions of rows that secure_delete has overwritten.
func (w *writer) eraseLog() {
	ctx := context.Background()
	err := whileBusy(ctx, time.Now().Add(eraseTimeout), func() error {
		var busy bool
		err := w.db.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, new(int), new(int))
		if busy {
			return store.ErrLocked
		}
		return err
	})
	w.mustErase = err != nil
}
