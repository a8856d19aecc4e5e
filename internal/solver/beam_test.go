// This file is the beam search with which the book's writer finds good play where perfect play is out of reach.

package solver

import (
	"cmp"
	"slices"
)

// efforts are the levels of a beam search. Each takes several times as long as the one before.
var efforts = [...]struct {
	beamWidth int // the guesses tried on a large set
	maxTries  int // the guesses tried on each smaller one
}{{1, 2}, {4, 8}, {16, 30}, {64, 150}}

// maxNarrowedSize is the largest set for which the search's own order of guesses is better than the estimate's.
const maxNarrowedSize = 160

// A beamSearch tries only the most promising guesses. Every total that it gives is that of some real play.
type beamSearch struct {
	*board
	searchers [len(efforts)]*searcher
	known     map[key]bound // by canonical form and effort
}

func (w *bookWriter) newBeamSearch() *beamSearch {
	beam := &beamSearch{board: w.board, known: map[key]bound{}}
	for i, effort := range efforts {
		beam.searchers[i] = w.newSearcher(effort.maxTries, largeMemoLog2)
	}
	return beam
}

// best plays out the guesses with the best estimates at the lowest effort, the best quarter of them at the next, and so on.
func (beam *beamSearch) best(set []code, effort int) (code, bound) {
	guesses := beam.shortlist(set, efforts[effort].beamWidth)
	for round := range effort {
		beam.sortByPlay(set, guesses, round)
		guesses = guesses[:max(1, len(guesses)/4)]
	}
	return guesses[0].guess, beam.play(set, guesses[0].guess, effort)
}

// shortlist gives up to n guesses, the best estimate first. Of those whose parts are alike, it keeps the lowest.
func (beam *beamSearch) shortlist(set []code, n int) (guesses []scoredGuess) {
	s, r := beam.searchers[0], new(guessRanking)
	s.generateGuesses(r, set, s.Hard)
	seen := map[uint64]bool{s.partsHash([][]code{r.set}): true} // a guess that leaves the set whole is of no use
	for _, scored := range s.estimateTable(r.table, r.set, len(set), Unlimited) {
		if len(guesses) == n {
			break
		}
		if hash := s.partsHash(s.parts(r.set, scored.guess)); !seen[hash] {
			seen[hash] = true
			guesses = append(guesses, scoredGuess{guess: r.back.apply(s.board, scored.guess)})
		}
	}
	return guesses
}

// partsHash is the same for two lists of parts that are relabellings of each other.
func (b *board) partsHash(parts [][]code) (hash uint64) {
	for _, part := range parts {
		if len(part) < minSymmetricSize { // its form depends on the order of the places
			hash += mix(uint64(len(part)))
			continue
		}
		k, _ := b.canonicalForm(part)
		hash += k.check
	}
	return hash
}

func (beam *beamSearch) sortByPlay(set []code, guesses []scoredGuess, effort int) {
	for i := range guesses {
		guesses[i].cost = beam.play(set, guesses[i].guess, effort).cost
	}
	slices.SortStableFunc(guesses, func(a, b scoredGuess) int { return cmp.Compare(a.cost, b.cost) })
}

// play is the total for a set if a guess is played.
func (beam *beamSearch) play(set []code, guess code, effort int) bound {
	total := bound{cost: cost(len(set))}
	for _, part := range beam.parts(set, guess) {
		total.addPart(beam.total(part, effort))
	}
	return total
}

func (beam *beamSearch) total(set []code, effort int) bound {
	if len(set) <= maxNarrowedSize {
		return beam.searchers[effort].solve(set, Unlimited)
	}
	k, _ := beam.canonicalForm(set)
	k = k.within(effort)
	if _, ok := beam.known[k]; !ok {
		_, beam.known[k] = beam.best(set, effort)
	}
	return beam.known[k]
}
