package engines

import (
	"context"
	"database/sql"
	"time"

	"codebreaker.example/codebreaker.git/internal/store"
)

// maxBatch bounds how many jobs share a transaction, and so how long it holds the lock.
const maxBatch = 256

// A job is a change that the writer makes for a caller. Those that arrive while it is busy make its next batch,
// so a lone job waits for nothing, and batches grow with the load.
type job struct {
	ctx      context.Context
	deadline time.Time // for starting it, however many jobs are ahead
	run      func(store.Conn) error
	err      error // of its latest run
	done     chan error
}

// fill adds to a batch the jobs that are waiting.
func (w *writer) fill(batch []*job) []*job {
	for len(batch) < maxBatch {
		select {
		case next := <-w.jobs:
			batch = append(batch, next)
		default:
			return batch
		}
	}
	return batch
}

// submit returns once the writer has finished the job. It gives [store.ErrLocked] if the writer does not take it in time.
func (w *writer) submit(ctx context.Context, run func(store.Conn) error) error {
	j := &job{ctx: ctx, deadline: time.Now().Add(store.Timeout), run: run, done: make(chan error, 1)}
	select {
	case w.jobs <- j:
		return <-j.done
	case <-time.After(store.Timeout):
		return store.ErrLocked
	case <-w.stopping:
		return sql.ErrConnDone
	case <-ctx.Done():
		return ctx.Err()
	}
}
