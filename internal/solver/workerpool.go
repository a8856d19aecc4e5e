// This file shares a search among the processors.

package solver

import "sync"

// A workerPool limits how many searchers run at once.
type workerPool struct {
	slots chan struct{} // holds one value for each running searcher
	idle  sync.Pool     // searchers, kept for their memory
}

// newWorkerPool makes a pool in which the caller already holds a slot.
func newWorkerPool(size int) *workerPool {
	if size <= 1 {
		return nil
	}
	p := &workerPool{slots: make(chan struct{}, size)}
	p.acquire()
	return p
}

func (p *workerPool) acquire() { p.slots <- struct{}{} }
func (p *workerPool) release() { <-p.slots }

// tryGo runs a job on another searcher if a slot is free now, and reports whether it did.
func (e *engine) tryGo(group *sync.WaitGroup, job func(*searcher)) bool {
	select {
	case e.workers.slots <- struct{}{}:
		group.Go(func() { e.runJob(job) })
		return true
	default:
		return false
	}
}

// enqueue runs a job on another searcher once a slot is free.
func (e *engine) enqueue(group *sync.WaitGroup, job func(*searcher)) {
	group.Go(func() {
		e.workers.acquire()
		e.runJob(job)
	})
}

// runJob runs a job on an idle searcher, and then releases the slot.
func (e *engine) runJob(job func(*searcher)) {
	worker, ok := e.workers.idle.Get().(*searcher)
	if !ok {
		worker = e.newSearcher()
	}
	job(worker)
	e.workers.idle.Put(worker)
	e.workers.release()
}

// wait waits for jobs to end, and lends its own slot meanwhile.
func (s *searcher) wait(group *sync.WaitGroup) {
	s.workers.release()
	group.Wait()
	s.workers.acquire()
	s.stopped = s.stopped || s.ctx.Err() != nil // a job may have stopped early
}
