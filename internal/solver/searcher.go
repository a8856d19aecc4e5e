// This file holds the state of a search: what its goroutines share, each one's memory, and the budget of work.

package solver

import (
	"context"
	"math"
	"sync/atomic"
)

// An engine is what the searchers of one search share.
type engine struct {
	*board
	ctx      context.Context
	tables   *tableCache
	memo     memo
	workers  *workerPool   // nil where one goroutine does it all
	searched *atomic.Int64 // counts the sets for which guesses were generated

	// maxTries, unless 0, is how many guesses are tried on each set. Costs are then those of good
	// play and prove nothing. It is for writing the opening book, where perfect play is out of reach.
	maxTries int
}

// A searcher is one goroutine's part in a search.
//
// It counts its work in units of about the time that AVX2 takes to score one candidate against one block.
// The count is the same on every machine, so a budget of work gives the same answer everywhere.
type searcher struct {
	*engine
	kernel *kernel
	frames []*frame // by level of recursion
	level  int

	seenAt     []int64 // for countClashes, by answer: the last call that saw it
	clashCalls int64
	halfBounds []int32 // for rankBySizes

	work    int64 // done so far
	budget  int64 // the work at which to stop
	checkAt int64 // the work at which to check the context and the budget
	stopped bool  // once it is set, results mean nothing, and none goes into the memo
}

// The work of the steps outside the kernel, from profiles.
const (
	lookUpWork, lookUpWorkPerCode   = 64, 8   // finding a set's canonical form in the memo
	regroupWork, regroupWorkPerCode = 128, 16 // finding its colour symmetry and relabelling it
	candidateTableWork              = 32      // for each guess in a table of candidates
	tableWork                       = 24      // for each guess in a table of all classes
	partitionWork                   = 2       // for each code that is sorted into a part
)

// A frame is the memory for one level of the search, kept so that searching allocates almost nothing.
type frame struct {
	ranking    guessRanking
	splitPoint splitPoint
	partition
	openParts []node
}

func (e *engine) newSearcher() *searcher {
	return &searcher{engine: e, kernel: newKernel(e.board), seenAt: make([]int64, len(e.feedback)), budget: math.MaxInt64}
}

// pushFrame returns memory that is the caller's until [searcher.popFrame].
func (s *searcher) pushFrame() *frame {
	if s.level == len(s.frames) {
		s.frames = append(s.frames, new(frame))
	}
	s.level++
	return s.frames[s.level-1]
}

func (s *searcher) popFrame() { s.level-- }

// checkInterval is the work between checks of the context: well under a millisecond with AVX2.
const checkInterval = 1 << 16

// charge counts work that is about to be done, and stops the searcher if the budget or the context has ended.
func (s *searcher) charge(work int) {
	s.work += int64(work)
	if s.work >= s.checkAt {
		s.checkAt = min(s.work+checkInterval, s.budget)
		s.stopped = s.stopped || s.work >= s.budget || Checkpoint(s.ctx) != nil
	}
}
