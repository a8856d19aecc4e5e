package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
)

// maxBatch bounds how long one transaction holds SQLite's write lock.
const maxBatch = 256

// A writer commits all the changes that are waiting in one transaction, so that they share one sync to disk.
type writer struct {
	conn     *prepared
	queue    chan *job
	stopping chan struct{}
	stopped  chan struct{}
}

type job struct {
	change func(conn) error
	err    error
	done   chan struct{}
}

func startWriter(conn *prepared) *writer {
	w := &writer{conn: conn, queue: make(chan *job), stopping: make(chan struct{}), stopped: make(chan struct{})}
	go func() {
		defer close(w.stopped)
		for {
			select {
			case first := <-w.queue:
				for batch := []*job{first}; len(batch) > 0; {
					batch = w.commit(batch)
				}
			case <-w.stopping:
				return
			}
		}
	}()
	return w
}

func (w *writer) stop() {
	close(w.stopping)
	<-w.stopped
}

// submit returns once the change is committed or undone. The context matters only until the change is taken up.
func (w *writer) submit(ctx context.Context, change func(conn) error) error {
	j := &job{change: change, done: make(chan struct{})}
	select {
	case w.queue <- j:
		<-j.done
		return j.err
	case <-w.stopping:
		return sql.ErrConnDone
	case <-ctx.Done():
		return ctx.Err()
	}
}

// commit runs a batch, with any jobs that arrive meanwhile, and returns those that must be run again.
// A job that fails before it writes, as a refused guess does, leaves the others alone.
// One that fails later costs them a second run, which is cheaper than a savepoint for every job.
func (w *writer) commit(batch []*job) (again []*job) {
	err := w.run(`BEGIN IMMEDIATE`)
	for i := 0; err == nil && i < len(batch); i++ {
		if spoiled := batch[i].run(w.conn); spoiled {
			_ = w.run(`ROLLBACK`) // fails only where SQLite has rolled back already
			close(batch[i].done)
			return slices.Delete(batch, i, i+1)
		}
		if len(batch) < maxBatch {
			select {
			case next := <-w.queue:
				batch = append(batch, next)
			default:
			}
		}
	}
	if err == nil {
		if err = w.run(`COMMIT`); err != nil {
			_ = w.run(`ROLLBACK`) // as above
		}
	}
	for _, j := range batch {
		if err != nil {
			j.err = err
		}
		close(j.done)
	}
	return nil
}

func (w *writer) run(statement string) error {
	_, err := w.conn.exec(context.Background(), statement, nil)
	return err
}

// run reports whether the job failed in a way that spoils the transaction.
func (j *job) run(c conn) (spoiled bool) {
	defer func() {
		if cause := recover(); cause != nil {
			j.err, spoiled = fmt.Errorf("panic: %v\n%s", cause, debug.Stack()), true
		}
	}()
	watched := &watchedConn{conn: c}
	j.err = j.change(watched)
	_, failed := errors.AsType[*Failure](j.err)
	return failed || j.err != nil && watched.wrote
}

// A watchedConn notes whether anything was written through it.
type watchedConn struct {
	conn
	wrote bool
}

func (c *watchedConn) exec(ctx context.Context, query string, args []any) (int64, error) {
	c.wrote = true
	return c.conn.exec(ctx, query, args)
}

func (c *watchedConn) query(ctx context.Context, query string, args []any, each func(*sql.Rows) error) error {
	c.wrote = c.wrote || !strings.HasPrefix(query, "SELECT")
	return c.conn.query(ctx, query, args, each)
}
