// This file chooses a guess by the sizes of its parts alone, as Knuth's method and its relatives do.

package solver

import (
	"bytes"
	"math"
	"slices"
)

// A heuristic scores a guess by the sizes of its parts: the sum of their weights, or without weights the largest.
// Lower is better.
type heuristic struct {
	weights     []int64 // by size; convex
	countsParts bool    // the weights only count the parts, which a rating does more quickly
}

func (h heuristic) score(sizes []int) (score int64) {
	if h.weights == nil {
		return int64(slices.Max(sizes))
	}
	for _, size := range sizes {
		score += h.weights[size]
	}
	return score
}

// evenScore is the score for sharing n codes as evenly as can be among some parts. No guess with so many parts scores less.
func (h heuristic) evenScore(n, parts int) int64 {
	if h.weights == nil {
		return int64((n + parts - 1) / parts)
	}
	return int64(parts-n%parts)*h.weights[n/parts] + int64(n%parts)*h.weights[(n+parts-1)/parts]
}

// A bestSoFar is the guess with the lowest score among those considered.
type bestSoFar struct {
	score    int64
	tieOrder uint64
	guess    code // as the ranking labels it
}

func (best *bestSoFar) consider(b *board, r *guessRanking, guess code, candidate bool, score int64) {
	order := r.tieOrder(b, guess, candidate)
	if score < best.score || score == best.score && order < best.tieOrder {
		*best = bestSoFar{score, order, guess}
	}
}

// greedyGuess chooses the guess that scores least. It tries the candidates
// first: they are few, they win ties, and often nothing could beat them.
func (s *searcher) greedyGuess(set []code, h heuristic) code {
	if guess, ok := s.separatingCandidate(set); ok {
		return guess
	}
	f := s.pushFrame()
	defer s.popFrame()
	r, best := &f.ranking, bestSoFar{score: math.MaxInt64}
	s.generateGuesses(r, set, true)
	s.scoreGuesses(f, h, &best, math.MaxInt64)
	if !s.Hard && best.score > h.evenScore(len(set), s.win()) {
		s.useAllGuesses(r)
		s.scoreGuesses(f, h, &best, best.score-1)
	}
	return r.back.apply(s.board, best.guess)
}

// scoreGuesses updates best from the frame's guesses. It may skip any that score over the limit.
func (s *searcher) scoreGuesses(f *frame, h heuristic, best *bestSoFar, limit int64) {
	r, n := &f.ranking, len(f.ranking.set)
	if n > maxKernelSet {
		for i := 0; i < len(r.table.guesses) && !s.stopped; i++ {
			s.charge(n)
			f.countParts(s.board, r.set, r.table.guesses[i])
			best.consider(s.board, r, r.table.guesses[i], f.sizes[s.win()] > 0, h.score(f.sizes))
		}
		return
	}

	// Where only a part for each code is within the limit, counting the parts is enough for any heuristic.
	mustSeparate := n <= s.win() && limit < h.evenScore(n, n-1)
	if mustSeparate || h.countsParts {
		s.rankByRating(r)
		if s.stopped {
			return
		}
		if r.topRank < maxRating {
			s.considerTopRated(r, best, h.evenScore(n, r.topRank/2), limit)
			return
		}
	}
	s.scoreBySizes(r, h, best, limit)
}

// considerTopRated updates best from the guesses with the top rating, which all have one score, if that is within the limit.
func (s *searcher) considerTopRated(r *guessRanking, best *bestSoFar, score, limit int64) {
	for at := 0; score <= limit; at++ {
		skip := bytes.IndexByte(r.ranks[at:], uint8(r.topRank))
		if skip < 0 {
			return
		}
		at += skip
		best.consider(s.board, r, r.table.guesses[at], r.topRank%2 == 1, score)
	}
}

// scoreBySizes updates best from the sizes of each guess's parts.
func (s *searcher) scoreBySizes(r *guessRanking, h heuristic, best *bestSoFar, limit int64) {
	k := s.kernel
	k.load(r.table, r.set)
	for block := range s.blocks {
		k.countBlock(block)
		scores := k.scores(h)
		for lane, guess := range r.table.block(block) {
			if scores[lane] <= min(limit, best.score) {
				best.consider(s.board, r, guess, k.sizes[s.win()][lane] > 0, scores[lane])
			}
		}
	}
}

// scores gives the score of each guess last counted.
func (k *kernel) scores(h heuristic) (scores [lanes]int64) {
	if h.weights != nil {
		return k.sumWeights(h.weights)
	}
	for answer := range k.feedback {
		for lane, size := range &k.sizes[answer] {
			scores[lane] = max(scores[lane], int64(size))
		}
	}
	return scores
}
