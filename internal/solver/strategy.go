// This file names the strategies, and gives each one's way to choose a guess.

package solver

import (
	"math"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A Strategy is a way to choose each guess. Ties go to a code that still fits, then to the lowest.
type Strategy string

// The strategies.
const (
	Simple       Strategy = "simple"        // the lowest code that fits
	Knuth        Strategy = "knuth"         // the smallest largest part
	ExpectedSize Strategy = "expected-size" // the least sum of squared part sizes
	Entropy      Strategy = "entropy"       // the most information
	MostParts    Strategy = "most-parts"    // the most different answers
	Optimal      Strategy = "optimal"       // the fewest guesses over all secrets
	Coach        Strategy = "coach"         // what [Position.Best] gives, as the hints do
)

// Strategies lists them all.
func Strategies() []Strategy {
	return []Strategy{Simple, Knuth, ExpectedSize, Entropy, MostParts, Optimal, Coach}
}

// InReach reports whether a [Run] of the strategy can be expected to end on a board while one waits.
// Only [Optimal] may never end.
func (strategy Strategy) InReach(rules game.Rules) bool {
	const maxOptimalCodes = 10_000 // the time grows steeply: a second or two at 5000 codes, and up to minutes here
	return strategy != Optimal || rules.Codes() <= maxOptimalCodes
}

// A chooser picks the guess for a set, which is in the alphabet's order. If the searcher stops, the guess means nothing.
type chooser func(s *searcher, set []code, guessesLeft int) code

func (strategy Strategy) chooser(codes int) chooser {
	var h heuristic
	setWeights := func(weight func(size int64) int64) {
		h.weights = make([]int64, codes+1)
		for size := 1; size <= codes; size++ {
			h.weights[size] = weight(int64(size))
		}
	}
	switch strategy {
	case Simple:
		return func(_ *searcher, set []code, _ int) code { return set[0] }
	case Coach:
		return (*searcher).hintedGuess
	case Optimal:
		return (*searcher).optimalGuess
	case ExpectedSize:
		setWeights(func(size int64) int64 { return size * size })
	case Entropy:
		logs := logarithms(codes)
		setWeights(func(size int64) int64 { return size * logs[size] })
	case MostParts:
		h.countsParts = true
		setWeights(func(int64) int64 { return -1 })
	case Knuth: // a heuristic without weights
	}
	return func(s *searcher, set []code, _ int) code { return s.greedyGuess(set, h) }
}

func (s *searcher) optimalGuess(set []code, guessesLeft int) code {
	guesses, _ := s.bestGuesses(set, guessesLeft, 1)
	if s.stopped {
		return code{}
	}
	return guesses[0]
}

func (s *searcher) hintedGuess(set []code, guessesLeft int) code {
	s.searched.Add(1)
	best, err := Position{s.board, set}.Best(s.ctx, guessesLeft)
	if err != nil {
		s.stopped = true
		return code{}
	}
	return s.pack(best.Guess)
}

// logarithms tabulates log n in fixed point, up to a limit. Each is the sum of those
// of its prime factors, so that rounding cannot separate two guesses of equal entropy.
func logarithms(limit int) []int64 {
	const one = 1 << 32 // leaves room in 63 bits for n log n with a million codes
	logs := make([]int64, limit+1)
	for prime := int64(2); prime <= int64(limit); prime++ {
		if logs[prime] != 0 {
			continue
		}
		log := int64(math.Log2(float64(prime)) * one)
		for power := prime; power <= int64(limit); power *= prime {
			for multiple := power; multiple <= int64(limit); multiple += power {
				logs[multiple] += log
			}
		}
	}
	return logs
}
