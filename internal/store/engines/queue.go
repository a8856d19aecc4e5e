package engines

import (
	"cmp"
	"context"
	"database/sql"
	"sync"
	"time"

	"codebreaker.example/codebreaker.git/internal/store"
)

// maxBatch bounds how many jobs share a transaction, and so how long it holds its locks.
const maxBatch = 256

// A job is some statements that a worker runs for a caller, in a batch with others.
type job struct {
	ctx      context.Context
	deadline time.Time // for starting it, however many jobs are ahead
	player   store.PlayerID
	run      func(store.Conn) error
	err      error
	done     chan struct{}
}

func (j *job) finish(err error) {
	j.err = err
	close(j.done)
}

// finishBatch gives each job the batch's failure if there is one, or else its own result.
func finishBatch(batch []*job, failure error) {
	for _, j := range batch {
		j.finish(cmp.Or(failure, j.err))
	}
}

// A jobQueue hands jobs to workers. Those that arrive while the workers are busy make the next batch,
// so a lone job waits for nothing, and batches grow with the load.
type jobQueue struct {
	jobs     chan *job
	stopping chan struct{}
	workers  sync.WaitGroup
}

func newJobQueue() *jobQueue {
	return &jobQueue{jobs: make(chan *job), stopping: make(chan struct{})}
}

// startWorker starts a goroutine that gives each batch to process, which must finish every job in it.
func (q *jobQueue) startWorker(process func(batch []*job)) {
	q.workers.Go(func() {
		for {
			select {
			case first := <-q.jobs:
				process(q.fill([]*job{first}))
			case <-q.stopping:
				return
			}
		}
	})
}

// fill adds to a batch the jobs that are waiting.
func (q *jobQueue) fill(batch []*job) []*job {
	for len(batch) < maxBatch {
		select {
		case next := <-q.jobs:
			batch = append(batch, next)
		default:
			return batch
		}
	}
	return batch
}

// submit returns once a worker has finished the job. It gives [store.ErrLocked] if none takes it in time.
func (q *jobQueue) submit(ctx context.Context, player store.PlayerID, run func(store.Conn) error) error {
	j := &job{ctx: ctx, deadline: time.Now().Add(store.Timeout), player: player, run: run, done: make(chan struct{})}
	expired := time.NewTimer(store.Timeout)
	defer expired.Stop()
	select {
	case q.jobs <- j:
		<-j.done
		return j.err
	case <-expired.C:
		return store.ErrLocked
	case <-q.stopping:
		return sql.ErrConnDone
	case <-ctx.Done():
		return ctx.Err()
	}
}

// stop waits for the batches under way.
func (q *jobQueue) stop() {
	close(q.stopping)
	q.workers.Wait()
}
