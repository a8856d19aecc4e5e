package solver

import "slices"

// A node is a set that is being searched, with what is known of its cost.
type node struct {
	set   []code
	lives int
	key   key
	bound
	surveyed bool // the bound is as good as a survey would give
}

// tiny is the size up to which trying each candidate is quicker than looking the set up.
const tiny = 9

// glance gives what can be known of a set without a search. No guess splits it into more than fan parts.
func (s *searcher) glance(set []code, fan, lives int) node {
	n := len(set)
	if lives >= n {
		lives = Unlimited // even guessing each code in turn is in time
	}
	nd := node{set: set, lives: lives, bound: bound{cost: s.floor(n, fan, lives)}}
	if n <= 2 {
		nd.depth = max(n, 1)
		return nd
	}
	if n <= tiny {
		// A candidate that tells the others apart is perfect, and only such a one beats leaving a single pair.
		s.charge(n * n)
		clashes := 2
		for i := 0; i < n && clashes > 0; i++ {
			clashes = s.clashes(set, set[i], clashes)
		}
		if clashes <= 1 && 2+clashes <= lives {
			nd.bound = bound{cost(2*n - 1 + clashes), 2 + clashes}
			return nd
		}
		nd.cost = max(nd.cost, cost(2*n-1+min(clashes, 1)))
	}
	s.charge(8*n + 64)
	nd.key = s.standardise(set).with(lives)
	known, ok := s.memo.get(nd.key)
	if nd.surveyed = ok; known.cost >= nd.cost {
		nd.bound = known
	}
	return nd
}

// clashes tells how far short a guess falls of a part for each code, counting no further than most.
func (s *searcher) clashes(set []code, guess code, most int) (clashes int) {
	s.stamp++
	stamp, seen := s.stamp, s.seen
	for _, secret := range set {
		answer := s.answer(secret, guess)
		if seen[answer] == stamp {
			clashes++
		}
		if seen[answer] = stamp; clashes == most {
			break
		}
	}
	return clashes
}

// raise searches a node until its cost is exact or reaches the limit. Unless deep, it looks only one guess ahead.
func (s *searcher) raise(nd *node, limit cost, deep bool) {
	if nd.exact() || nd.cost >= limit || nd.surveyed && !deep || s.stopped {
		return
	}
	if nd.lives == 0 || nd.lives > 2 && nd.lives != Unlimited {
		// Lives seldom matter: the best play without a limit is most often within it.
		lost, free := loss*cost(nd.cost.lost()), s.glance(nd.set, len(s.feedback), Unlimited)
		s.raise(&free, limit-lost, deep)
		nd.cost = max(nd.cost, lost+free.cost)
		if free.exact() && (nd.lives == 0 || free.depth <= nd.lives) {
			nd.depth = free.depth
		}
		if nd.exact() || nd.cost >= limit || nd.lives == 0 || !deep && nd.lives > 3 {
			return
		}
	}

	f := s.enter()
	defer s.leave()
	s.survey(&f.survey, nd.set, nd.lives, limit)
	nd.cost, nd.surveyed = max(nd.cost, f.floor(f.top)), true
	if deep && nd.cost < limit {
		nd.bound = s.hold(&f.contest, &f.survey, nd.cost, limit)
	}
	if !s.stopped {
		s.memo.put(nd.key, nd.bound)
	}
}

// via is the cost of a set by way of a guess: exact if it is under the limit, and otherwise a bound that is not.
// It takes more and more trouble over the parts, since most guesses can be shown to be too dear with very little.
func (s *searcher) via(set []code, guess code, fan, lives int, limit cost) bound {
	f := s.enter()
	defer s.leave()
	total, depth := cost(len(set)), 0
	lives = spend(lives)

	s.charge(2*len(set) + len(s.feedback))
	f.measure(s.board, set, guess)
	open := make([]uint64, 0, 64) // the size and answer of each part that needs thought
	for answer, size := range f.sizes[:s.win()] {
		if size == len(set) {
			return bound{cost: never}
		}
		if total += s.floor(size, fan, lives); size > 2 {
			open = append(open, uint64(size)<<16|uint64(answer))
		} else {
			depth = max(depth, size)
		}
	}
	if total >= limit {
		return bound{cost: total}
	}

	f.deal(set)
	sortFew(open)
	f.parts = f.parts[:0]
	for _, entry := range slices.Backward(open) {
		part := s.glance(f.part(int(uint16(entry))), fan, lives)
		if total += part.cost - s.floor(len(part.set), fan, lives); total >= limit {
			return bound{cost: total}
		}
		if depth = max(depth, part.depth); !part.exact() {
			f.parts = append(f.parts, part)
		}
	}

	if total = s.refine(f.parts, total, limit); total >= limit || s.stopped {
		return bound{cost: total}
	}
	for i := range f.parts {
		depth = max(depth, f.parts[i].depth)
	}
	return bound{total, depth + 1}
}

// refine raises the bounds of some parts, the largest of which come first,
// until they are all exact or a total that includes them reaches the limit.
func (s *searcher) refine(parts []node, total, limit cost) cost {
	raise := func(part *node, by cost, deep bool) {
		total -= part.cost
		s.raise(part, part.cost+by, deep)
		total += part.cost
	}
	codes := 0
	for i := 0; i < len(parts) && total < limit; i++ {
		if raise(&parts[i], limit-total, false); !parts[i].exact() {
			codes += len(parts[i].set)
		}
	}
	// Raising every part a little is far cheaper than raising one a lot, so each is asked first for its share of the gap.
	for i := len(parts) - 1; i >= 0 && total < limit && limit-total < loss/2; i-- {
		if size := len(parts[i].set); !parts[i].exact() {
			raise(&parts[i], min(limit-total, 1+(limit-total)*cost(size)/cost(codes)), true)
			codes -= size
		}
	}
	for i := len(parts) - 1; i >= 0 && total < limit; i-- {
		raise(&parts[i], limit-total, true)
	}
	return total
}

// solve is the exact cost of a set.
func (s *searcher) solve(set []code, lives int) bound {
	nd := s.glance(set, len(s.feedback), lives)
	s.raise(&nd, loss, true) // far quicker, where every code can be found in time
	s.raise(&nd, never, true)
	return nd.bound
}
