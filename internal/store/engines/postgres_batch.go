// This file lets brief jobs share round trips to PostgreSQL, which cost far more than their statements do.
//
// Each job is written as if it had a connection to itself, and runs as a coroutine that pauses at every statement.
// The first statements of all the jobs in a batch go out together, then their second ones, and so on.
// Updates also share a transaction, and so one sync to disk. If anything goes wrong in it, each is run alone.

package engines

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"

	"codebreaker.example/codebreaker.git/internal/store"
)

// batchLockTimeout is how long a batch waits for a lock that one of its jobs needs, before it is broken up.
const batchLockTimeout = 100 * time.Millisecond

// errRunAlone is the result of a job that its batch could not do. It has had no effect.
var errRunAlone = errors.New("the job must be run outside a batch")

// readBatch runs lookups. They cannot fail one by one, so a failure is that of them all.
func (p *postgres) readBatch(batch []*job) {
	finishBatch(batch, p.withConn(func(ctx context.Context, db *pgx.Conn) error { return runPipelined(ctx, db, batch) }))
}

// updateBatch runs the updates of different players in one transaction. A player who is locked is left out of it.
func (p *postgres) updateBatch(batch []*job) {
	committing := false
	err := p.withConn(func(ctx context.Context, db *pgx.Conn) error {
		locked, err := beginBatch(ctx, db, batch)
		if err == nil {
			batch = slices.DeleteFunc(batch, func(j *job) bool {
				if !locked[j.player] {
					j.finish(errRunAlone)
				}
				return !locked[j.player]
			})
			err = runPipelined(ctx, db, batch)
		}
		if err != nil {
			_, _ = db.Exec(ctx, `ROLLBACK`) // if this fails, the connection is gone and the transaction with it
			return err
		}
		committing = true
		_, err = db.Exec(ctx, `COMMIT`)
		return err
	})
	// A commit that seems to fail may have happened, and after a timeout the jobs have waited long enough.
	if err != nil && !committing && !errors.Is(err, context.DeadlineExceeded) {
		err = errRunAlone
	}
	finishBatch(batch, err)
}

// beginBatch starts a transaction, and locks those of the jobs' players whom nobody else has locked.
func beginBatch(ctx context.Context, db *pgx.Conn, batch []*job) (locked map[store.PlayerID]bool, err error) {
	players := make([]int64, len(batch))
	for i, j := range batch {
		players[i] = int64(j.player)
	}
	locked = make(map[store.PlayerID]bool, len(batch))
	var opening pgx.Batch
	opening.Queue(`BEGIN ` + readCommitted)
	opening.Queue(setLimits(batchLockTimeout))
	opening.Queue(`SELECT id FROM players WHERE id = ANY ($1) FOR UPDATE SKIP LOCKED`, players).Query(func(rows pgx.Rows) error {
		var id store.PlayerID
		_, err := pgx.ForEachRow(rows, []any{&id}, func() error {
			locked[id] = true
			return nil
		})
		return err
	})
	return locked, db.SendBatch(ctx, &opening).Close()
}

// withConn lends one of the pool's connections, for no longer than the [store.Timeout].
func (p *postgres) withConn(work func(context.Context, *pgx.Conn) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), store.Timeout)
	defer cancel()
	db, err := p.pool.Conn(ctx)
	if err != nil {
		return err
	}
	defer db.Close()
	return db.Raw(func(raw any) error { return work(ctx, raw.(*stdlib.Conn).Conn()) })
}

// A pipeline is one round trip of a batch, and the next one that its jobs are filling.
type pipeline struct {
	results pgx.BatchResults // in the order of the jobs that are still running
	next    *pgx.Batch
	err     error // why the batch cannot go on
}

// runPipelined runs jobs to their ends, and leaves each one's result in it. After an error, all must be undone.
func runPipelined(ctx context.Context, db *pgx.Conn, batch []*job) error {
	p := &pipeline{next: &pgx.Batch{}}
	running := make([]func() (struct{}, bool), len(batch))
	for i, j := range batch {
		resume, stop := iter.Pull(func(pause func(struct{}) bool) {
			c := &pipelinedConn{pipeline: p, pause: pause}
			j.err = j.run(c)
			if j.err != nil && c.wrote {
				p.err = errRunAlone
			}
		})
		defer stop()
		running[i] = resume
	}
	for {
		paused := running[:0]
		for _, resume := range running {
			if _, more := resume(); more {
				paused = append(paused, resume)
			}
		}
		running = paused
		if p.results != nil {
			p.err = cmp.Or(p.results.Close(), p.err)
		}
		if p.err != nil || len(running) == 0 {
			return p.err
		}
		p.results, p.next = db.SendBatch(ctx, p.next), &pgx.Batch{}
	}
}

// A pipelinedConn is one job's share of a pipeline.
type pipelinedConn struct {
	*pipeline
	pause func(struct{}) bool // returns when the statement's result is next to be read, or false if it never will be
	wrote bool
}

func (c *pipelinedConn) Exec(_ context.Context, query string, args []any) (int64, error) {
	return c.run(query, args, func(store.Scanner) error { return nil })
}

func (c *pipelinedConn) Query(_ context.Context, query string, args []any, each func(store.Scanner) error) error {
	_, err := c.run(query, args, each)
	return err
}

func (c *pipelinedConn) run(query string, args []any, each func(store.Scanner) error) (rowCount int64, err error) {
	c.next.Queue(query, args...)
	if !c.pause(struct{}{}) {
		return 0, errRunAlone
	}
	rows, err := c.results.Query()
	for err == nil && rows.Next() {
		err = each(rows)
	}
	rows.Close()
	c.err = cmp.Or(c.err, rows.Err())
	tag := rows.CommandTag()
	c.wrote = c.wrote || !tag.Select() && tag.RowsAffected() > 0
	return tag.RowsAffected(), cmp.Or(err, rows.Err())
}

// batchedReader is a conn whose queries join the next batch of reads.
type batchedReader struct{ *postgres }

func (r batchedReader) Query(ctx context.Context, query string, args []any, each func(store.Scanner) error) error {
	return r.reads.submit(ctx, store.Nobody, func(c store.Conn) error { return c.Query(ctx, query, args, each) })
}
