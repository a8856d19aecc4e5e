// This file defines what the search minimises, and the lower bound that a set's size alone gives.

package solver

// A cost is the guesses taken to find every code of a set, plus [lossCost] for each
// code that is not found within the guesses left. So winning comes before speed.
type cost int64

const (
	lossCost cost = 1 << 32 // more than the guesses for all the codes of any board
	infinite cost = 1 << 54 // more than losing every code of any board, with a byte to spare for the memo
)

func (c cost) guesses() int { return int(c % lossCost) }
func (c cost) losses() int  { return int(c / lossCost) }

// Unlimited stands for no limit on the guesses left.
const Unlimited = 1 << 30

// afterGuess is the number of guesses left after one more.
func afterGuess(guessesLeft int) int {
	if guessesLeft == Unlimited {
		return Unlimited
	}
	return max(0, guessesLeft-1)
}

// A bound is a lower bound on a set's cost. It is exact once a way to play has been found that meets it.
type bound struct {
	cost  cost
	depth int // the longest game of that way to play; 0 until there is one
}

func (b bound) exact() bool { return b.depth > 0 }

// maxFound is the most codes that can be found with one more guess, given
// the most that can be found without it, if no guess makes more than maxParts parts.
func (b *board) maxFound(maxParts, before int) int {
	if before == 0 || maxParts > b.win() {
		return 1 + (maxParts-1)*before // one of the parts is the win
	}
	return maxParts * before
}

// sizeBound is the least that a set of some size can cost, if no guess divides it into more than maxParts parts.
func (b *board) sizeBound(size, maxParts, guessesLeft int) (least cost) {
	for depth, found := 0, 0; found < size; depth, found = depth+1, b.maxFound(maxParts, found) {
		least += cost(size - found)
		if depth == guessesLeft {
			least += lossCost * cost(size-found)
		}
	}
	return least
}
