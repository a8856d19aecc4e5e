package solver

import "sync"

// A crew keeps as many searchers at work as there are processors for them. A nil crew has no seat to spare.
type crew struct {
	seats chan struct{} // holds one for each searcher at work
	idle  sync.Pool     // searchers, for their memory
}

// newCrew makes a crew in which the caller has a seat.
func newCrew(size int) *crew {
	if size <= 1 {
		return nil
	}
	c := &crew{seats: make(chan struct{}, size)}
	c.seats <- struct{}{}
	return c
}

// seat takes a seat for [searcher.delegate], if one is free.
func (c *crew) seat() bool {
	if c == nil {
		return false
	}
	select {
	case c.seats <- struct{}{}:
		return true
	default:
		return false
	}
}

// delegate has another searcher do a job, in the seat just taken.
func (s *searcher) delegate(group *sync.WaitGroup, job func(*searcher)) {
	group.Go(func() { s.employ(job) })
}

// queue has another searcher do a job once there is a seat.
func (s *searcher) queue(group *sync.WaitGroup, job func(*searcher)) {
	group.Go(func() {
		s.crew.seats <- struct{}{}
		s.employ(job)
	})
}

// employ does a job with an idle searcher, and then gives up the seat.
func (e *engine) employ(job func(*searcher)) {
	helper, ok := e.crew.idle.Get().(*searcher)
	if !ok {
		helper = e.newSearcher()
	}
	job(helper)
	e.crew.idle.Put(helper)
	<-e.crew.seats
}

// await waits for delegated jobs, and leaves its seat to others meanwhile.
func (s *searcher) await(group *sync.WaitGroup) {
	<-s.crew.seats
	group.Wait()
	s.crew.seats <- struct{}{}
	s.stopped = s.stopped || s.ctx.Err() != nil // a helper may have given up
}
