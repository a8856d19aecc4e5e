// This file estimates costs from the sizes of a guess's parts, where a search would take too long.

package solver

import (
	"cmp"
	"math"
	"slices"
)

// estimateScale multiplies every estimated cost, so that integers can hold fractions of a guess or a loss.
const estimateScale = 256

// estimatePart is about what a part of some size costs, times [estimateScale].
//
// Perfect play takes 1.5 guesses for two codes, and one more each time the codes multiply by a factor that grows
// with the number of answers. The constants are fitted to the four presets, whose means they give to within 0.15.
func (b *board) estimatePart(size float64, guessesLeft int) cost {
	const (
		factorScale, factorPower = 3.2, 0.42
		deviation                = 0.6 // the standard deviation of a game's length, which is taken to be normal
	)
	left := float64(guessesLeft)
	losses := max(0, size-left) // by guessing one code after another
	if size <= 2 {
		return cost(estimateScale*max(size, 2*size-1)) + lossCost*cost(estimateScale*losses)
	}
	mean := 1.5 + math.Log(size/2)/math.Log(factorScale*math.Pow(float64(len(b.feedback)), factorPower))
	if left > 1 {
		losses = min(losses, size*math.Erfc((left+0.5-mean)/deviation/math.Sqrt2)/2)
	}
	return cost(estimateScale*size*mean) + lossCost*cost(estimateScale*losses)
}

// estimateGuess is about what a set costs if a guess is played, times [estimateScale].
func (b *board) estimateGuess(set []code, guess code, guessesLeft int) cost {
	total := cost(estimateScale * len(set))
	for _, size := range b.partSizes(set, guess)[:b.win()] {
		total += b.estimatePart(float64(size), afterGuess(guessesLeft))
	}
	return total
}

// A scoredGuess is a guess with its cost, or an estimate of it.
type scoredGuess struct {
	guess code
	cost  cost
}

func cheaperFirst(a, b scoredGuess) int {
	return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(a.guess.pegs, b.guess.pegs))
}

// estimateBest scores as many guesses as it can afford against a sample of the set, and then the best few against all of it.
func (s *searcher) estimateBest(set []code, guessesLeft int) scoredGuess {
	const (
		work       = 4_000_000 // a twenty-fifth of a search's budget, so that it adds little to one that failed
		maxSecrets = 4096      // enough to give the large parts' sizes to within a few per cent
		finalists  = 6         // each takes a pass over as many as a million codes
	)
	secrets := sampleOf(set, min(maxSecrets, work/s.countWork(lanes)*4)) // leaves work for about sixteen blocks
	table := &guessTable{guesses: s.sampleGuesses(set, guessesLeft, min(work/s.countWork(len(secrets))*lanes, maxTableGuesses/2))}
	table.fillTerms(s.board)

	scored := s.estimateTable(table, secrets, len(set), guessesLeft)
	scored = append(scored[:min(finalists, len(scored))], scoredGuess{guess: set[0]}) // a candidate always makes progress
	for i := range scored {
		scored[i].cost = s.estimateGuess(set, scored[i].guess, guessesLeft)
	}
	return slices.MinFunc(scored, cheaperFirst)
}

// estimateTable sorts a table's guesses by the estimated cost of their parts, from a sample of a set of n codes.
func (s *searcher) estimateTable(table *guessTable, secrets []code, n, guessesLeft int) []scoredGuess {
	costs, codesPerSecret := make([]int64, len(secrets)+1), float64(n)/float64(len(secrets))
	for size := range costs {
		costs[size] = int64(s.estimatePart(float64(size)*codesPerSecret, afterGuess(guessesLeft)))
	}
	scored := make([]scoredGuess, 0, len(table.guesses))
	s.kernel.load(table, secrets)
	for block := range s.blocks {
		s.kernel.countBlock(block)
		sums := s.kernel.sumWeights(costs)
		for lane, guess := range table.block(block) {
			scored = append(scored, scoredGuess{guess, cost(sums[lane] - costs[s.kernel.sizes[s.win()][lane]])})
		}
	}
	slices.SortFunc(scored, cheaperFirst)
	return scored
}

// sampleGuesses lists about so many guesses: every class if there is room, or else candidates and other codes in equal shares.
func (b *board) sampleGuesses(set []code, guessesLeft, room int) []code {
	const maxSizeForSymmetry = 4096 // a larger set has too many classes to fit, so looking for them is wasted
	to, sym := identity(), colorSymmetry{}
	switch {
	case len(set) == b.Codes():
		return b.enumerate(colorSymmetry{swappable: 1<<b.Colors - 2}) // before any clue, all colours are swappable
	case b.Hard || guessesLeft == 1:
		return sampleOf(set, room)
	case len(set) <= maxSizeForSymmetry:
		to, sym = b.groupColors(set)
	}
	if sym.countClasses(b) > room {
		return append(sampleOf(set, room/2), sample(b.Codes(), room/2, func(i int) code { return b.pack(b.CodeAt(i)) })...)
	}
	guesses, back := b.enumerate(sym), to.inverse(b)
	for i, guess := range guesses {
		guesses[i] = back.apply(b, guess)
	}
	return guesses
}

// sample takes all of n codes, or if they are more than the limit, one from each of so many equal runs.
// It always takes the same ones.
func sample(n, limit int, at func(int) code) []code {
	codes := make([]code, min(n, limit))
	for i := range codes {
		from, to := int64(i)*int64(n)/int64(len(codes)), int64(i+1)*int64(n)/int64(len(codes))
		codes[i] = at(int(from + int64(mix(uint64(i))%uint64(to-from))))
	}
	return codes
}

func sampleOf(codes []code, limit int) []code {
	return sample(len(codes), limit, func(i int) code { return codes[i] })
}
