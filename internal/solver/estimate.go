package solver

import (
	"cmp"
	"math"
	"slices"
)

// An estimate stands in for a search. It looks one guess ahead, and prices each part by its size alone.
type estimate struct {
	*searcher
	set   []code
	lives int
}

// fine is the steps into which an estimated cost divides a guess or a loss.
const fine = 256

func (s *searcher) estimate(set []code, lives int) estimate { return estimate{s, set, lives} }

// price is about what a part will cost after the guess, in fine steps.
//
// Perfect play takes 1.5 guesses for two codes, and one more each time the codes multiply by a factor that grows
// with the number of answers. The constants are fitted to the four presets, whose means they give to within 0.15.
func (e estimate) price(size float64) cost {
	const spread = 0.6 // the standard deviation of a game's length
	lives := float64(spend(e.lives))
	if size <= 2 {
		return cost(fine*max(size, 2*size-1)) + loss*cost(fine*max(0, size-lives))
	}
	mean := 1.5 + math.Log(size/2)/math.Log(3.2*math.Pow(float64(len(e.feedback)), 0.42))
	lost := max(0, size-lives) // by guessing one code after another
	if lives > 1 {
		lost = min(lost, size*math.Erfc((lives+0.5-mean)/spread/math.Sqrt2)/2)
	}
	return cost(fine*size*mean) + loss*cost(fine*lost)
}

func (e estimate) cost(guess code) cost {
	total := cost(fine * len(e.set))
	for _, size := range e.sizes(e.set, guess)[:e.win()] {
		total += e.price(float64(size))
	}
	return total
}

func (e estimate) judge(guess code) Outlook {
	return e.outlook(guess, e.cost(guess), fine*len(e.set), false)
}

// best scores as many guesses as the budget allows against a sample of the candidates, then the best few against all.
func (e estimate) best() Outlook {
	const work, mostSecrets, finalists = 4_000_000, 4096, 6
	e.allow(math.MaxInt32)
	secrets := sample(len(e.set), min(mostSecrets, work/e.tallyWork(lanes)*4), func(i int) code { return e.set[i] })
	p := &panel{guesses: e.contenders(min(work/e.tallyWork(len(secrets))*lanes, panelGuesses/2))}
	p.layOut(e.board)

	prices, each := make([]int64, len(secrets)+1), float64(len(e.set))/float64(len(secrets))
	for size := range prices {
		prices[size] = int64(e.price(float64(size) * each))
	}
	type entry struct {
		guess code
		cost  cost
	}
	entries := make([]entry, 0, len(p.guesses))
	e.kernel.load(p, secrets)
	for block := range e.blocks {
		e.kernel.tally(block)
		sums := e.kernel.weigh(prices)
		for lane, guess := range p.block(block) {
			entries = append(entries, entry{guess, cost(sums[lane] - prices[e.kernel.sizes[e.win()][lane]])})
		}
	}
	cheaper := func(a, b entry) int {
		return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(a.guess.pegs, b.guess.pegs))
	}
	slices.SortFunc(entries, cheaper)
	entries = append(entries[:min(finalists, len(entries))], entry{guess: e.set[0]})
	for i := range entries {
		entries[i].cost = e.cost(entries[i].guess)
	}
	return e.judge(slices.MinFunc(entries, cheaper).guess)
}

// contenders lists about so many guesses: every class if there is room, or else candidates and other codes in equal shares.
func (e estimate) contenders(room int) []code {
	candidates := func(room int) []code { return sample(len(e.set), room, func(i int) code { return e.set[i] }) }
	const worthGathering = 4096 // candidates
	r, alike := identity(), likeness{}
	switch n := len(e.set); {
	case n == e.Codes():
		return e.enumerate(likeness{twins: 1<<e.Colors - 2}) // in the opening, all colours are alike
	case e.Hard || e.lives == 1:
		return candidates(room)
	case n <= worthGathering:
		r, alike = e.gather(e.set)
	}
	if alike.classes(e.board) > room {
		return append(candidates(room/2), sample(e.Codes(), room/2, func(i int) code { return e.pack(e.CodeAt(i)) })...)
	}
	guesses, back := e.enumerate(alike), r.inverse(e.board)
	for i, guess := range guesses {
		guesses[i] = back.apply(e.board, guess)
	}
	return guesses
}

// sample takes all of n codes, or if they are too many, one from each of so many equal runs.
func sample(n, most int, at func(int) code) []code {
	codes := make([]code, min(n, most))
	for i := range codes {
		from, to := int64(i)*int64(n)/int64(len(codes)), int64(i+1)*int64(n)/int64(len(codes))
		codes[i] = at(int(from + int64(mix(uint64(i))%uint64(to-from))))
	}
	return codes
}
