// This file answers the coach's two questions: which guess is best, and how does another compare with it?

package solver

import (
	"context"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
)

// An Outlook is what a guess can expect, over all the candidates.
type Outlook struct {
	Guess    game.Code
	Expected float64 // the mean number of guesses to finish, this one included, if play could go on past the last
	Chance   float64 // the share of the candidates that are found within the guesses left
	Proven   bool    // the figures are exact under perfect play from there on, and no estimate
}

// Best finds the guess with the best chance within the guesses left, which may be [Unlimited], and then the fewest
// guesses to finish. It proves what it can within a budget of work, and estimates the rest. The answer depends only
// on the candidates and the guesses left: not on the machine, its load or what was asked before.
//
// The position must have a candidate. Best fails only when the context ends.
func (p Position) Best(ctx context.Context, guessesLeft int) (Outlook, error) {
	q := newQuery(ctx, p)
	best, err := q.best(guessesLeft)
	if err != nil {
		return Outlook{}, err
	}
	return best.outlook(q.firstInTieOrder(best.guesses)), nil
}

// Compare judges a guess beside what [Position.Best] gives, and never finds it better. If the two are equally good,
// best names the guess itself. The guess's figures can be estimates where the best one's are proven, but not the reverse.
func (p Position) Compare(ctx context.Context, guess game.Code, guessesLeft int) (played, best Outlook, err error) {
	q := newQuery(ctx, p)
	bestResult, err := q.best(guessesLeft)
	if err != nil {
		return Outlook{}, Outlook{}, err
	}
	playedResult, err := q.judge(q.canonicalGuess(p.board.pack(guess)), bestResult, guessesLeft)
	if err != nil {
		return Outlook{}, Outlook{}, err
	}
	played, best = playedResult.outlook(guess), bestResult.outlook(q.firstInTieOrder(bestResult.guesses))
	if played.Chance > best.Chance || played.Chance == best.Chance && played.Expected <= best.Expected {
		played.Chance, played.Expected = best.Chance, best.Expected
		if played.Proven == best.Proven { // an estimate cannot show a tie with a proven guess
			best.Guess = guess
		}
	}
	return played, best, nil
}

// best takes the first result that holds: from the book or a search with no limit on guesses, which
// every limit can share; from a search within the limit; from an estimate.
func (q *query) best(guessesLeft int) (result, error) {
	if guessesLeft > 2 { // as in step 4 of the search
		unlimited, err := q.search(Unlimited)
		switch {
		case err != nil:
			return result{}, err
		case unlimited.found() && unlimited.depth <= guessesLeft:
			return unlimited, nil
		case !unlimited.proven: // a search within the limit would be harder still
			return q.estimate(guessesLeft)
		}
	}
	limited, err := q.search(guessesLeft)
	if err != nil || limited.found() {
		return limited, err
	}
	return q.estimate(guessesLeft)
}

// judge gives the figures for a guess, on the same scale as those of the best one.
func (q *query) judge(guess code, best result, guessesLeft int) (result, error) {
	if slices.Contains(best.guesses, guess) {
		return best, nil
	}
	bookOpening := best.depth > 0 && len(q.set) == q.Codes() // the book holds every large part of every opening
	if best.proven || bookOpening {
		played, err := q.searchGuess(guess, guessesLeft)
		if err != nil || played.found() {
			played.proven = played.proven && best.proven
			return played, err
		}
	}
	// An estimate's error is much the same for every guess, so only the difference of two is used.
	played, estimatedBest := q.estimateOf(guess, guessesLeft), q.estimateOf(best.guesses[0], guessesLeft)
	played.expected = best.expected + (played.expected - estimatedBest.expected)
	played.chance = max(0, best.chance+(played.chance-estimatedBest.chance))
	return played, q.ctx.Err()
}
