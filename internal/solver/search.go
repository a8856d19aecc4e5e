// This file is the branch-and-bound search for a set's cost. Its numbered steps are those of docs/solver.md.

package solver

import "slices"

// A node is a set that is being searched, with what is known of its cost.
type node struct {
	set         []code
	guessesLeft int
	key         key
	bound
	ranked bool // the bound is at least what ranking the guesses would give
}

// solve is the exact cost of a set.
func (s *searcher) solve(set []code, guessesLeft int) bound {
	nd := s.quickBound(set, len(s.feedback), guessesLeft)
	s.search(&nd, lossCost, true) // far quicker, where every code can be found in time
	s.search(&nd, infinite, true)
	return nd.bound
}

// quickBound is what can be known of a set without a search, if no guess divides it into more than maxParts parts.
func (s *searcher) quickBound(set []code, maxParts, guessesLeft int) node {
	const maxTinySize = 9 // up to this size, trying each candidate is quicker than a look in the memo
	n := len(set)
	if guessesLeft >= n {
		guessesLeft = Unlimited // even guessing each code in turn is in time
	}

	// Step 1. Bound the cost by the set's size.
	nd := node{set: set, guessesLeft: guessesLeft, bound: bound{cost: s.sizeBound(n, maxParts, guessesLeft)}}
	if n <= 2 {
		nd.depth = max(n, 1)
		return nd
	}

	// Step 2. Solve a tiny set by a candidate that tells the others apart, which costs 2n-1,
	// or all but one pair, which costs 2n. Nothing else costs under 2n.
	if n <= maxTinySize {
		s.charge(n * n)
		clashes := 2
		for i := 0; i < n && clashes > 0; i++ {
			clashes = s.countClashes(set, set[i], clashes)
		}
		if clashes <= 1 && 2+clashes <= guessesLeft {
			nd.bound = bound{cost(2*n - 1 + clashes), 2 + clashes}
			return nd
		}
		nd.cost = max(nd.cost, cost(2*n-1+min(clashes, 1)))
	}

	// Step 3. Look the set up in the memo.
	s.charge(lookUpWork + lookUpWorkPerCode*n)
	canonical, _ := s.canonicalForm(set)
	nd.key = canonical.within(guessesLeft)
	known, ok := s.memo.get(nd.key)
	nd.ranked = ok
	if known.cost >= nd.cost {
		nd.bound = known
	}
	return nd
}

// countClashes counts the codes that give a guess the same answer as an earlier code, up to a limit.
func (s *searcher) countClashes(set []code, guess code, limit int) (clashes int) {
	s.clashCalls++
	call, seenAt := s.clashCalls, s.seenAt
	for _, secret := range set {
		answer := s.answer(secret, guess)
		if seenAt[answer] == call {
			clashes++
		}
		seenAt[answer] = call
		if clashes == limit {
			break
		}
	}
	return clashes
}

// search raises a node's bound until it is exact or reaches the limit. Unless deep, it looks only one guess ahead.
func (s *searcher) search(nd *node, limit cost, deep bool) {
	if nd.exact() || nd.cost >= limit || nd.ranked && !deep || s.stopped {
		return
	}

	// Step 4. Search without the limit on guesses first: that play most often fits within it.
	// With one or two left it seldom does. With none left, all that remains is to count the guesses.
	if nd.guessesLeft == 0 || nd.guessesLeft > 2 && nd.guessesLeft != Unlimited {
		losses, unlimited := lossCost*cost(nd.cost.losses()), s.quickBound(nd.set, len(s.feedback), Unlimited)
		s.search(&unlimited, limit-losses, deep)
		nd.cost = max(nd.cost, losses+unlimited.cost)
		if unlimited.exact() && (nd.guessesLeft == 0 || unlimited.depth <= nd.guessesLeft) {
			nd.depth = unlimited.depth
		}
		if nd.exact() || nd.cost >= limit || nd.guessesLeft == 0 || !deep && nd.guessesLeft > maxBoundedGuesses {
			return
		}
	}

	// Step 5. Rank the guesses by their bounds. The lowest is a bound for the set.
	f := s.pushFrame()
	defer s.popFrame()
	r := &f.ranking
	s.rankGuesses(r, nd.set, nd.guessesLeft, limit)
	nd.cost, nd.ranked = max(nd.cost, r.boundOf(r.topRank)), true

	// Step 6. Try the guesses in that order, until a guess's bound reaches the best cost so far.
	if deep && nd.cost < limit {
		nd.bound = s.searchGuesses(&f.splitPoint, r, nd.cost, limit)
	}
	if !s.stopped {
		s.memo.put(nd.key, nd.bound)
	}
}

// costOfGuess is the cost of a set if a guess is played: exact if it is under the limit, and otherwise a bound of
// at least the limit. The cheapest bounds come first, since they are enough to rule out most guesses.
func (s *searcher) costOfGuess(set []code, guess code, maxParts, guessesLeft int, limit cost) bound {
	f := s.pushFrame()
	defer s.popFrame()
	total, depth := cost(len(set)), 0
	guessesLeft = afterGuess(guessesLeft)

	// Step 7. Bound each part by its size (step 1).
	s.charge(partitionWork*len(set) + len(s.feedback))
	f.countParts(s.board, set, guess)
	unsolved := make([]uint64, 0, 64) // a part's size, then its answer in 16 bits; a constant capacity stays on the stack
	for answer, size := range f.sizes[:s.win()] {
		if size == len(set) {
			return bound{cost: infinite} // the guess tells nothing
		}
		total += s.sizeBound(size, maxParts, guessesLeft)
		if size > 2 {
			unsolved = append(unsolved, uint64(size)<<16|uint64(answer))
		} else {
			depth = max(depth, size)
		}
	}
	if total >= limit {
		return bound{cost: total}
	}

	// Step 8. Bound each part by steps 2 and 3, the largest first.
	f.fillParts(set)
	sortShort(unsolved)
	f.openParts = f.openParts[:0]
	for _, entry := range slices.Backward(unsolved) {
		part := s.quickBound(f.part(int(uint16(entry))), maxParts, guessesLeft)
		total += part.cost - s.sizeBound(len(part.set), maxParts, guessesLeft)
		if total >= limit {
			return bound{cost: total}
		}
		depth = max(depth, part.depth)
		if !part.exact() {
			f.openParts = append(f.openParts, part)
		}
	}

	total = s.searchParts(f.openParts, total, limit)
	if total >= limit || s.stopped {
		return bound{cost: total}
	}
	for i := range f.openParts {
		depth = max(depth, f.openParts[i].depth)
	}
	return bound{total, depth + 1}
}

// searchParts raises the bounds of some parts, the largest of which come first,
// until they are all exact or a total that includes them reaches the limit.
func (s *searcher) searchParts(parts []node, total, limit cost) cost {
	raise := func(part *node, by cost, deep bool) {
		total -= part.cost
		s.search(part, part.cost+by, deep)
		total += part.cost
	}

	// Step 9. Look one guess ahead in each part (step 5).
	openCodes := 0
	for i := 0; i < len(parts) && total < limit; i++ {
		raise(&parts[i], limit-total, false)
		if !parts[i].exact() {
			openCodes += len(parts[i].set)
		}
	}

	// Step 10. Search each part for its share of the gap to the limit: raising every part a little is far
	// cheaper than raising one a lot. A gap of a whole loss, or with no limit yet, cannot be shared so.
	for i := len(parts) - 1; i >= 0 && total < limit && limit-total < lossCost/2; i-- {
		if !parts[i].exact() {
			gap, size := limit-total, len(parts[i].set)
			raise(&parts[i], min(gap, 1+gap*cost(size)/cost(openCodes)), true)
			openCodes -= size
		}
	}

	// Step 11. Search each part in full, the smallest first.
	for i := len(parts) - 1; i >= 0 && total < limit; i-- {
		raise(&parts[i], limit-total, true)
	}
	return total
}
