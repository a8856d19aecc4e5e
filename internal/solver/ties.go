// This file finds the guesses that meet a set's exact cost, and breaks ties between guesses.

package solver

import "slices"

// nonCandidate is added to the tie order of a guess that is not a candidate. It is above any code's pegs.
const nonCandidate = 1 << 32

// tieOrder sorts a ranking's guesses where they are equally good: the candidates first, and then the lowest code.
func (r *guessRanking) tieOrder(b *board, guess code, candidate bool) uint64 {
	order := uint64(r.back.pegs(b, guess))
	if !candidate {
		order |= nonCandidate
	}
	return order
}

// separatingCandidate finds the lowest candidate that tells all the others apart. No guess is better by any measure.
func (s *searcher) separatingCandidate(set []code) (guess code, ok bool) {
	if len(set) > len(s.feedback) {
		return code{}, false
	}
	for _, guess := range set {
		if s.countClashes(set, guess, 1) == 0 {
			return guess, true
		}
	}
	return code{}, false
}

// bestGuesses finds up to maxTies guesses that cost least, one for each class, in tie order. If a candidate is among
// them, it lists only candidates. The bound's depth is the greatest of theirs. If the searcher stops, the list holds
// those proved until then, which may be none.
func (s *searcher) bestGuesses(set []code, guessesLeft, maxTies int) (guesses []code, best bound) {
	best.cost = s.solve(set, guessesLeft).cost
	if s.stopped {
		return nil, best
	}
	if guess, ok := s.separatingCandidate(set); ok && maxTies == 1 {
		return []code{guess}, bound{best.cost, min(len(set), 2)}
	}
	f := s.pushFrame()
	defer s.popFrame()
	r := &f.ranking
	s.rankGuesses(r, set, guessesLeft, best.cost+1)
	if s.stopped {
		return nil, best
	}

	isCandidate := make(map[uint32]bool, len(set))
	for _, c := range r.set {
		isCandidate[c.pegs] = true
	}
	const indexBits = 24   // enough for MaxCodes
	var shortlist []uint64 // a tie order, then an index in the table
	for at, rank := range r.ranks {
		if r.boundOf(int(rank)) <= best.cost {
			guess := r.table.guesses[at]
			shortlist = append(shortlist, r.tieOrder(s.board, guess, isCandidate[guess.pegs])<<indexBits|uint64(at))
		}
	}
	slices.Sort(shortlist)
	foundCandidate := false
	for _, entry := range shortlist {
		guess := r.table.guesses[entry%(1<<indexBits)]
		if len(guesses) == maxTies || foundCandidate && !isCandidate[guess.pegs] {
			break
		}
		result := s.costOfGuess(r.set, guess, r.maxParts, guessesLeft, best.cost+1)
		if s.stopped {
			break
		}
		if result.cost <= best.cost {
			guesses, best.depth = append(guesses, r.back.apply(s.board, guess)), max(best.depth, result.depth)
			foundCandidate = isCandidate[guess.pegs]
		}
	}
	return guesses, best
}
