package solver

import (
	"context"
	"math"
	"sync/atomic"
)

// An engine is what the searchers of one task share.
type engine struct {
	*board
	ctx      context.Context
	rack     *rack
	memo     memo
	crew     *crew         // nil where one goroutine does it all
	searched *atomic.Int64 // counts the sets for which guesses were mustered
}

// A searcher is one goroutine's part in a task.
type searcher struct {
	*engine
	kernel *kernel
	frames []*frame // memory for each level of the search
	level  int
	seen   []int64 // by answer: the stamp of the last guess that got it
	stamp  int64
	halves []int32 // memory for a survey

	work    int64 // done so far, in about the time to score a candidate against a block
	budget  int64 // the work at which to stop
	checkAt int64 // the work at which to see whether the context has ended
	stopped bool  // once it is set, results mean nothing, and none is remembered
}

// A frame is the memory for one level of the search.
type frame struct {
	survey
	contest
	split
	parts []node
}

func (e *engine) newSearcher() *searcher {
	return &searcher{engine: e, kernel: newKernel(e.board), seen: make([]int64, len(e.feedback)), budget: math.MaxInt64}
}

// enter gives memory that is the caller's until [searcher.leave].
func (s *searcher) enter() *frame {
	if s.level == len(s.frames) {
		s.frames = append(s.frames, new(frame))
	}
	s.level++
	return s.frames[s.level-1]
}

func (s *searcher) leave() { s.level-- }

// allow starts the searcher again, for some more work.
func (s *searcher) allow(work int64) {
	s.budget, s.checkAt, s.stopped = s.work+work, 0, false
}

// charge counts work that is about to be done, and reports whether to go on.
// It is the same on every processor, so that a budget gives the same answer everywhere.
func (s *searcher) charge(work int) bool {
	const between = 1 << 16
	if s.work += int64(work); s.work >= s.checkAt {
		s.checkAt = min(s.work+between, s.budget)
		s.stopped = s.stopped || s.work >= s.budget || s.ctx.Err() != nil
	}
	return !s.stopped
}
