package solver

import (
	"bytes"
	"sync"
)

// A contest tries the guesses of a survey, the most promising first, to find the cheapest. Several searchers may join in.
type contest struct {
	survey     *survey
	proved     cost // no guess costs less
	symmetries []relabelling
	helpers    sync.WaitGroup

	mu       sync.Mutex
	limit    cost  // what a guess must beat
	best     bound // the winner's cost; until there is one, the least of the losers' bounds
	rank, at int   // where to look for the next guess
}

// next takes the result for a guess, and gives another to try with the cost that it must beat.
func (c *contest) next(result bound) (guess code, limit cost, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if result.exact() && result.cost < c.limit {
		c.best, c.limit = result, result.cost
	} else if !c.best.exact() {
		c.best.cost = min(c.best.cost, result.cost)
	}
	for v := c.survey; c.rank >= 0 && c.limit > c.proved; c.rank, c.at = c.rank-1, 0 {
		if floor := v.floor(c.rank); floor >= c.limit {
			c.best.cost = min(c.best.cost, floor)
			break
		}
		if skip := bytes.IndexByte(v.ranks[c.at:], uint8(c.rank)); skip >= 0 {
			c.at += skip + 1
			return v.panel.guesses[c.at-1], c.limit, true
		}
	}
	return code{}, 0, false
}

// mirrored reports whether a lower guess is the image of this one under a symmetry of the set, and so just as good.
func (c *contest) mirrored(b *board, guess code) bool {
	for i := range c.symmetries {
		if c.survey.alike.lowest(b, c.symmetries[i].pegs(b, guess)) < guess.pegs {
			return true
		}
	}
	return false
}

// hold finds the cost of a surveyed set, if it is under the limit, and otherwise a bound that is not.
func (s *searcher) hold(c *contest, v *survey, proved, limit cost) bound {
	c.survey, c.proved, c.limit, c.best, c.rank, c.at = v, proved, limit, bound{cost: never}, v.top, 0
	if c.symmetries = c.symmetries[:0]; len(v.set) >= thoroughFrom {
		c.symmetries = s.symmetries(c.symmetries, v.set)
	}
	if s.compete(c) {
		s.await(&c.helpers)
	}
	return bound{max(c.best.cost, proved), c.best.depth}
}

// compete tries guesses until there are no more, and reports whether it called for help.
// It waits for one result before it does, since that result most often sets the limit for all the others.
func (s *searcher) compete(c *contest) (helped bool) {
	const worthSharing = 48 // codes
	v := c.survey
	for result, tried := (bound{cost: never}), false; !s.stopped; {
		guess, limit, ok := c.next(result)
		if !ok {
			break
		}
		if c.mirrored(s.board, guess) {
			result = bound{cost: never}
			continue
		}
		if tried && len(v.set) >= worthSharing && s.crew.seat() {
			helped = true
			s.delegate(&c.helpers, func(helper *searcher) { helper.compete(c) })
		}
		result, tried = s.via(v.set, guess, v.fan, v.lives, limit), true
	}
	return helped
}
