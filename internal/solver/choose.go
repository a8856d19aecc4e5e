package solver

import "slices"

// outsider marks the place among ties of a guess that is no candidate.
const outsider = 1 << 32

// tieOrder is a surveyed guess's place among those that tie: the candidates first, and then the lowest code.
func (v *survey) tieOrder(b *board, guess code, candidate bool) uint64 {
	order := uint64(v.back.pegs(b, guess))
	if !candidate {
		order |= outsider
	}
	return order
}

// obvious finds the lowest candidate that tells all the others apart. No guess is better by any measure.
func (s *searcher) obvious(set []code) (guess code, ok bool) {
	if len(set) > len(s.feedback) {
		return code{}, false
	}
	for _, guess := range set {
		if s.clashes(set, guess, 1) == 0 {
			return guess, true
		}
	}
	return code{}, false
}

// perfect chooses the guess that costs least, and gives its cost.
func (s *searcher) perfect(set []code, lives int) (code, cost) {
	least := s.solve(set, lives).cost
	if guess, ok := s.obvious(set); ok {
		return guess, least
	}
	f := s.enter()
	defer s.leave()
	v := &f.survey
	s.survey(v, set, lives, least+1)
	if s.stopped {
		return code{}, never
	}

	members := make(map[uint32]bool, len(set))
	for _, c := range v.set {
		members[c.pegs] = true
	}
	const indexBits = 24
	var hopeful []uint64 // a place among ties, then an index in the panel
	for at, rank := range v.ranks {
		if guess := v.panel.guesses[at]; v.floor(int(rank)) <= least {
			hopeful = append(hopeful, v.tieOrder(s.board, guess, members[guess.pegs])<<indexBits|uint64(at))
		}
	}
	slices.Sort(hopeful)
	for _, entry := range hopeful {
		guess := v.panel.guesses[entry%(1<<indexBits)]
		if s.via(v.set, guess, v.fan, lives, least+1).cost == least || s.stopped {
			return v.back.apply(s.board, guess), least
		}
	}
	panic("solver: no guess meets the cost that was proved")
}
