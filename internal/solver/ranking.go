// This file lists the guesses worth trying on a set, and ranks them by a lower bound on their cost.

package solver

import "math"

// A guessRanking orders the guesses for one set, without looking further ahead.
type guessRanking struct {
	set         []code      // the set, relabelled to suit the table
	back        relabelling // from there to the set as it was given
	symmetry    colorSymmetry
	guessesLeft int
	table       *guessTable
	candidates  guessTable // the table, where only candidates are tried
	ranks       []uint8    // by guess; each step up takes half a guess off its bound
	topRank     int
	maxParts    int  // the most parts that any guess makes
	rank0Bound  cost // the bound for a guess of rank 0
}

// generateGuesses chooses the guesses to try on a set: one from each class.
func (s *searcher) generateGuesses(r *guessRanking, set []code, onlyCandidates bool) {
	const minSizeForTerms = 32 // terms that are used once do not pay for fewer candidates
	s.searched.Add(1)
	to, sym := s.groupColors(set)
	r.set, r.back, r.symmetry = resize(r.set, len(set)), to.inverse(s.board), sym
	for i, c := range set {
		r.set[i] = to.apply(s.board, c)
	}
	s.charge(regroupWork + regroupWorkPerCode*len(set))
	if !onlyCandidates {
		s.useAllGuesses(r)
		return
	}
	r.table, r.candidates.guesses = &r.candidates, r.candidates.guesses[:0]
	for _, c := range r.set {
		if sym.lowest(s.board, c.pegs) == c.pegs {
			r.candidates.guesses = append(r.candidates.guesses, c)
		}
	}
	s.charge(candidateTableWork * len(set))
	if len(set) >= minSizeForTerms {
		r.candidates.fillTerms(s.board)
	} else {
		r.candidates.terms = nil
	}
}

// useAllGuesses widens the guesses to every class, candidates or not. It stops the searcher if they are too many for a table.
func (s *searcher) useAllGuesses(r *guessRanking) {
	table, isNew := s.tables.get(r.symmetry)
	if isNew {
		s.charge(tableWork * len(table.guesses))
	}
	r.table = table
	s.stopped = s.stopped || len(table.guesses) == 0
}

// rankGuesses generates the guesses for a set and ranks them. It takes less trouble where none can cost under the limit.
//
// A part of size s costs at least 2s-1, and one more for each code past maxParts. Over the parts of a
// set of n, with the guess itself, that is 3n, less half the guess's rating, plus the codes past maxParts.
func (s *searcher) rankGuesses(r *guessRanking, set []code, guessesLeft int, limit cost) {
	// In a set of under this many times maxParts, the sizes of the parts tell little more than their number does.
	const minSizeFactor = 5
	n := len(set)
	r.guessesLeft, r.maxParts, r.rank0Bound = guessesLeft, len(s.feedback), cost(n)
	s.generateGuesses(r, set, s.Hard || guessesLeft == 1)
	if n <= maxKernelSet {
		s.rankByRating(r)
	}
	if s.stopped || n > maxKernelSet || r.topRank == maxRating { // too much to count, so every guess gets rank 0
		r.ranks, r.topRank = resize(r.ranks, len(r.table.guesses)), 0
		clear(r.ranks)
		return
	}
	r.rank0Bound = cost(3 * n)
	if guessesLeft != 1 { // on the last guess only candidates were rated, and later guesses may make more parts
		r.maxParts = max(2, r.topRank/2)
	}
	if guessesLeft > maxBoundedGuesses && n >= minSizeFactor*r.maxParts && r.boundOf(r.topRank) < limit {
		s.rankBySizes(r)
	}
}

// rankByRating makes each guess's rating its rank.
func (s *searcher) rankByRating(r *guessRanking) {
	const batchWork = 4 * checkInterval // enough to make the cost of a call to the kernel negligible
	s.kernel.load(r.table, r.set)
	blocks, blockWork := r.table.blocks(), (len(r.set)+2)*s.rateWork() // writing the ratings is like two more candidates
	r.ranks, r.topRank = resize(r.ranks, blocks*lanes), 0
	for from, to := 0, 0; from < blocks; from = to {
		to = min(blocks, from+1+batchWork/blockWork)
		s.charge((to - from) * blockWork)
		if !s.stopped {
			r.topRank = max(r.topRank, int(s.kernel.rate(from, to, r.ranks)))
		}
	}
	r.ranks = r.ranks[:len(r.table.guesses)]
}

// rankBySizes refines ranks that are ratings, by the codes that each guess's parts hold past maxParts.
func (s *searcher) rankBySizes(r *guessRanking) {
	s.halfBounds = resize(s.halfBounds, len(r.ranks))
	bounds, least := s.halfBounds, math.MaxInt32 // in half guesses, less 3n
	excessOf := make([]int64, len(r.set)+1)      // by a part's size
	for size := range excessOf {
		excessOf[size] = int64(max(0, size-r.maxParts))
	}
	for block := range s.blocks {
		s.kernel.countBlock(block)
		excess := s.kernel.sumWeights(excessOf)
		for lane := range r.table.block(block) {
			at := block*lanes + lane
			halves := 2*int(excess[lane]) - int(r.ranks[at])
			bounds[at], least = int32(halves), min(least, halves)
		}
	}
	offset := (least + math.MaxUint8) &^ 1 // even, and gives the best guess the highest rank that a byte holds
	r.topRank, r.rank0Bound = offset-least, r.rank0Bound+cost(offset/2)
	for at, halves := range bounds {
		r.ranks[at] = uint8(max(0, offset-int(halves)))
	}
}

// blocks iterates over the blocks in the kernel until the searcher stops, charging for a count of each.
func (s *searcher) blocks(yield func(block int) bool) {
	work := s.countWork(len(s.kernel.set))
	for block := range s.kernel.table.blocks() {
		s.charge(work)
		if s.stopped || !yield(block) {
			return
		}
	}
}

// maxBoundedGuesses is the most guesses left at which a guess's number of parts usefully bounds the codes found in time.
const maxBoundedGuesses = 3

// boundOf is the least that a guess of some rank can cost.
func (r *guessRanking) boundOf(rank int) cost {
	least := r.rank0Bound - cost(rank+1)/2
	if r.guessesLeft <= maxBoundedGuesses && r.topRank > 0 {
		parts := rank / 2
		found := [maxBoundedGuesses + 1]int{0, 1, parts, parts * r.maxParts}[r.guessesLeft]
		least += lossCost * cost(max(0, len(r.set)-found))
	}
	return least
}

// hasLowerImage reports whether one of the set's symmetries maps a guess to a lower one, which is just as good.
func (r *guessRanking) hasLowerImage(b *board, symmetries []relabelling, guess code) bool {
	for i := range symmetries {
		if r.symmetry.lowest(b, symmetries[i].pegs(b, guess)) < guess.pegs {
			return true
		}
	}
	return false
}
