package solver

import (
	"bytes"
	"math"
	"slices"
)

// A pick is the best guess so far. Ties go to a candidate, and then to the lowest code.
type pick struct {
	score int64 // the less the better
	order uint64
	guess code // as the survey labels it
}

func noPick() pick { return pick{score: math.MaxInt64} }

// tieOrder is a surveyed guess's place among those that tie.
func (v *survey) tieOrder(b *board, guess code, candidate bool) uint64 {
	order := uint64(v.back.pegs(b, guess))
	if !candidate {
		order |= 1 << 32
	}
	return order
}

func (p *pick) offer(b *board, v *survey, guess code, candidate bool, score int64) {
	if score > p.score || score == p.score && !candidate && p.order < 1<<32 {
		return
	}
	if order := v.tieOrder(b, guess, candidate); score < p.score || order < p.order {
		*p = pick{score, order, guess}
	}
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

// A measure scores a guess by the sizes of its parts: the sum of their weights, or without weights the largest.
type measure struct {
	weights []int64 // by size
	byParts bool    // the weights only count the parts, which a guess's merit does more quickly
}

func (m measure) score(sizes []int) (score int64) {
	if m.weights == nil {
		return int64(slices.Max(sizes))
	}
	for _, size := range sizes {
		score += m.weights[size]
	}
	return score
}

// greedy chooses the guess that scores least.
func (s *searcher) greedy(set []code, m measure) code {
	if guess, ok := s.obvious(set); ok {
		return guess
	}
	f := s.enter()
	defer s.leave()
	v, best := &f.survey, noPick()
	s.muster(v, set, s.Hard)
	switch {
	case len(set) > mostLoaded:
		for _, guess := range v.panel.guesses {
			if !s.charge(len(set)) {
				break
			}
			f.measure(s.board, v.set, guess)
			best.offer(s.board, v, guess, f.sizes[s.win()] > 0, m.score(f.sizes))
		}
	case s.meritDecides(v, m):
		for at := 0; ; at++ {
			skip := bytes.IndexByte(v.ranks[at:], uint8(v.top))
			if skip < 0 {
				break
			}
			at += skip
			best.offer(s.board, v, v.panel.guesses[at], v.top%2 == 1, 0)
		}
	case m.weights == nil:
		s.smallestLargest(v, &best)
	default:
		k := s.kernel
		k.load(v.panel, v.set)
		for block := range s.blocks {
			k.tally(block)
			scores := k.weigh(m.weights)
			for lane, guess := range v.panel.block(block) {
				if scores[lane] <= best.score {
					best.offer(s.board, v, guess, k.sizes[s.win()][lane] > 0, scores[lane])
				}
			}
		}
	}
	return v.back.apply(s.board, best.guess)
}

// meritDecides rates the guesses where that may be enough, and reports whether the best are those of the highest merit.
// They are by any measure if they tell all the codes apart.
func (s *searcher) meritDecides(v *survey, m measure) bool {
	if !m.byParts && len(v.set) > len(s.feedback)*2/3 {
		return false
	}
	s.rate(v)
	return v.top < math.MaxUint8 && (m.byParts || v.top/2 == len(v.set))
}

// smallestLargest offers the guesses by their largest parts. The likeliest answers alone rule out most blocks.
func (s *searcher) smallestLargest(v *survey, best *pick) {
	k := s.kernel
	k.load(v.panel, v.set)
	var likeliest [tallyGroup]uint8
	for block := range s.blocks {
		if k.overflows(block, &likeliest, best.score) {
			continue
		}
		k.tally(block)
		k.fold(0)
		before := best.score
		for lane, guess := range v.panel.block(block) {
			if largest := int64(k.largest[lane]); largest <= best.score {
				best.offer(s.board, v, guess, k.sizes[s.win()][lane] > 0, largest)
			}
		}
		if best.score < before && s.marks != nil {
			sizes := s.sizes(v.set, best.guess)
			for i := range likeliest {
				answer := slices.Index(sizes, slices.Max(sizes))
				likeliest[i], sizes[answer] = s.marks[answer], -1
			}
		}
	}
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
