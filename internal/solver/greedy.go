package solver

import (
	"bytes"
	"math"
	"slices"
)

// A measure scores a guess by the sizes of its parts: the sum of their weights, or without weights the largest.
// The less the better.
type measure struct {
	weights []int64 // by size; convex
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

// ideal is the score for sharing n codes as evenly as can be among some parts.
func (m measure) ideal(n, parts int) int64 {
	if m.weights == nil {
		return int64((n + parts - 1) / parts)
	}
	return int64(parts-n%parts)*m.weights[n/parts] + int64(n%parts)*m.weights[(n+parts-1)/parts]
}

// A pick is the best guess so far.
type pick struct {
	score int64
	order uint64
	guess code // as the survey labels it
}

func (p *pick) offer(b *board, v *survey, guess code, candidate bool, score int64) {
	if order := v.tieOrder(b, guess, candidate); score < p.score || score == p.score && order < p.order {
		*p = pick{score, order, guess}
	}
}

// greedy chooses the guess that scores least. It tries the candidates
// first: they are few, they win ties, and often nothing could beat them.
func (s *searcher) greedy(set []code, m measure) code {
	if guess, ok := s.obvious(set); ok {
		return guess
	}
	f := s.enter()
	defer s.leave()
	v, best := &f.survey, pick{score: math.MaxInt64}
	s.muster(v, set, true)
	s.scan(f, m, &best, math.MaxInt64)
	if !s.Hard && best.score > m.ideal(len(set), s.win()) {
		s.widen(v)
		s.scan(f, m, &best, best.score-1)
	}
	return v.back.apply(s.board, best.guess)
}

// scan offers the mustered guesses, or at least the best of them if it scores within a limit.
func (s *searcher) scan(f *frame, m measure, best *pick, limit int64) {
	v, k, n := &f.survey, s.kernel, len(f.set)
	if n > mostLoaded {
		for i := 0; i < len(v.panel.guesses) && s.charge(n); i++ {
			f.measure(s.board, v.set, v.panel.guesses[i])
			best.offer(s.board, v, v.panel.guesses[i], f.sizes[s.win()] > 0, m.score(f.sizes))
		}
		return
	}

	// Where only a part for each code would do, counting the parts is enough by any measure.
	if onlyPerfect := n <= s.win() && limit < m.ideal(n, n-1); onlyPerfect || m.byParts {
		if s.rate(v); v.top < math.MaxUint8 {
			if !s.stopped {
				s.offerTop(v, best, m.ideal(n, v.top/2), limit)
			}
			return
		}
	}

	k.load(v.panel, v.set)
	screening := m.weights == nil && s.vector && v.panel.table != nil && v.panel.blocks() > 8
	var likeliest [tallyGroup]uint8
	if screening {
		likeliest = s.likeliest(v.set, v.panel.guesses)
	}
	for block := range s.blocks {
		if screening && k.overflows(block, &likeliest, min(limit, best.score)) {
			continue
		}
		k.tally(block)
		scores := k.scores(m)
		for lane, guess := range v.panel.block(block) {
			if scores[lane] <= min(limit, best.score) {
				best.offer(s.board, v, guess, k.sizes[s.win()][lane] > 0, scores[lane])
			}
		}
	}
}

// offerTop offers the guesses of the highest merit, which all have one score, if that is within a limit.
func (s *searcher) offerTop(v *survey, best *pick, score, limit int64) {
	for at := 0; score <= limit; at++ {
		skip := bytes.IndexByte(v.ranks[at:], uint8(v.top))
		if skip < 0 {
			return
		}
		at += skip
		best.offer(s.board, v, v.panel.guesses[at], v.top%2 == 1, score)
	}
}

// likeliest is the marks that some guesses most often get from a set, going by a sample of each.
func (b *board) likeliest(set, guesses []code) (marks [tallyGroup]uint8) {
	const enough = 32
	sizes, secrets := make([]int, len(b.feedback)), sample(len(set), enough, func(i int) code { return set[i] })
	for _, guess := range sample(len(guesses), enough, func(i int) code { return guesses[i] }) {
		for _, secret := range secrets {
			sizes[b.answer(secret, guess)]++
		}
	}
	for i := range marks {
		answer := slices.Index(sizes, slices.Max(sizes))
		marks[i], sizes[answer] = b.marks[answer], -1
	}
	return marks
}

// scores measures each guess last tallied.
func (k *kernel) scores(m measure) (scores [lanes]int64) {
	if m.weights != nil {
		return k.weigh(m.weights)
	}
	k.fold(0)
	for lane, size := range &k.largest {
		scores[lane] = int64(size)
	}
	return scores
}
