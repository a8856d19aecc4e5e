// This file is the search's loop over the guesses for one set, which several searchers can share.

package solver

import (
	"bytes"
	"sync"
)

// A splitPoint hands out the ranked guesses for one set, lowest bound first, and keeps the best result.
type splitPoint struct {
	ranking    *guessRanking
	lowerBound cost // no guess costs less
	symmetries []relabelling
	workers    sync.WaitGroup

	mu       sync.Mutex
	limit    cost  // what a guess must beat
	best     bound // the least exact cost under the limit; until there is one, the least of the bounds
	rank, at int   // where to look for the next guess
}

// searchGuesses finds the cost of a ranked set if it is under the limit, and otherwise a bound of at least the limit.
func (s *searcher) searchGuesses(sp *splitPoint, r *guessRanking, lowerBound, limit cost) bound {
	sp.ranking, sp.lowerBound, sp.limit = r, lowerBound, limit
	sp.best, sp.rank, sp.at = bound{cost: infinite}, r.topRank, 0
	sp.symmetries = sp.symmetries[:0]
	if len(r.set) >= minSymmetricSize {
		sp.symmetries = s.appendPlaceSymmetries(sp.symmetries, r.set)
	}
	shared := s.tryGuesses(sp)
	if shared {
		s.wait(&sp.workers)
	}
	return bound{max(sp.best.cost, lowerBound), sp.best.depth}
}

// tryGuesses searches guesses until there are no more, and reports whether it started other searchers on them.
// It does so only after one result, since that result most often sets the limit for all the others.
func (s *searcher) tryGuesses(sp *splitPoint) (shared bool) {
	const minSharedSize = 48 // a smaller set is searched before another goroutine could help
	r, result := sp.ranking, bound{cost: infinite}
	for tried := 0; !s.stopped; {
		guess, limit, ok := sp.next(result)
		if !ok || s.maxTries > 0 && tried == s.maxTries {
			break
		}
		if r.hasLowerImage(s.board, sp.symmetries, guess) {
			result = bound{cost: infinite}
			continue
		}
		if tried > 0 && len(r.set) >= minSharedSize && s.workers != nil {
			started := s.tryGo(&sp.workers, func(worker *searcher) { worker.tryGuesses(sp) })
			shared = shared || started
		}
		result = s.costOfGuess(r.set, guess, r.maxParts, r.guessesLeft, limit)
		tried++
	}
	return shared
}

// next records the result for one guess, and returns another to try, with the cost that it must beat.
func (sp *splitPoint) next(result bound) (guess code, limit cost, ok bool) {
	sp.mu.Lock()
	defer sp.mu.Unlock()
	if result.exact() && result.cost < sp.limit {
		sp.best, sp.limit = result, result.cost
	} else if !sp.best.exact() {
		sp.best.cost = min(sp.best.cost, result.cost)
	}
	for r := sp.ranking; sp.rank >= 0 && sp.limit > sp.lowerBound; sp.rank, sp.at = sp.rank-1, 0 {
		if least := r.boundOf(sp.rank); least >= sp.limit {
			sp.best.cost = min(sp.best.cost, least)
			break
		}
		if skip := bytes.IndexByte(r.ranks[sp.at:], uint8(sp.rank)); skip >= 0 {
			sp.at += skip + 1
			return r.table.guesses[sp.at-1], sp.limit, true
		}
	}
	return code{}, 0, false
}
