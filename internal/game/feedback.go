package game

import (
	"fmt"
	"strings"
)

// Feedback is the answer to a guess.
type Feedback struct {
	Exact  int   // X: right symbols in the right place
	Near   int   // N: right symbols in a wrong place, each peg used once
	Places uint8 // bit i is set where peg i is exact; zero unless the rules show places
}

// A Clue is a guess with its answer.
type Clue struct {
	Guess Code
	Feedback
}

// Feedback answers a guess. Both codes must be codes of this board.
func (r Rules) Feedback(secret, guess Code) Feedback {
	var (
		answer Feedback
		spare  [256]uint8 // the secret's pegs that are not exact, by symbol
	)
	for i := range len(secret) {
		if secret[i] != guess[i] {
			spare[secret[i]]++
			continue
		}
		answer.Exact++
		if r.Positions {
			answer.Places |= 1 << i
		}
	}
	for i := range len(guess) {
		if secret[i] != guess[i] && spare[guess[i]] > 0 {
			spare[guess[i]]--
			answer.Near++
		}
	}
	return answer
}

// Fits reports whether a code could be the secret, as far as one clue tells.
func (r Rules) Fits(code Code, clue Clue) bool {
	return r.Feedback(code, clue.Guess) == clue.Feedback
}

// Misfit says what a clue proves that a code goes against, in the plainest way: "there is no A".
// It is empty for a code that fits.
func (r Rules) Misfit(code Code, clue Clue) string {
	if stray := strings.IndexAny(string(code), string(clue.Guess)); stray >= 0 && clue.Exact+clue.Near == 0 {
		return fmt.Sprintf("there is no %c", code[stray])
	}
	for peg, shown := range []byte(clue.Revealed()) {
		switch kept := code[peg] == clue.Guess[peg]; {
		case !kept && shown != Blank:
			return fmt.Sprintf("place %d is %c", peg+1, shown)
		case kept && shown == Blank && (r.Positions || clue.Exact == 0):
			return fmt.Sprintf("place %d is not %c", peg+1, code[peg])
		}
	}
	switch would := r.Feedback(code, clue.Guess); {
	case would.Exact+would.Near != clue.Exact+clue.Near:
		return fmt.Sprintf("the code has %d of the pegs of %s in some order, and %s has %d",
			clue.Exact+clue.Near, clue.Guess, code, would.Exact+would.Near)
	case would.Exact != clue.Exact:
		return fmt.Sprintf("the code matches %s in %s, and %s matches it in %d",
			clue.Guess, Count(clue.Exact, "place", "places"), code, would.Exact)
	default:
		return ""
	}
}

// Blank stands for a peg that is not shown.
const Blank = '_'

// Revealed is the guess with every place that is not shown as exact left [Blank]: "R___".
func (c Clue) Revealed() Code {
	shown := []byte(c.Guess)
	for i := range shown {
		if c.Places&(1<<i) == 0 {
			shown[i] = Blank
		}
	}
	return Code(shown)
}

// Answer words a clue's feedback for a sentence: "X=1 N=2", or "R___ with 1 clue" where places are shown.
func (r Rules) Answer(clue Clue) string {
	if r.Positions {
		return fmt.Sprintf("%s with %s", clue.Revealed(), Count(clue.Near, "clue", "clues"))
	}
	return fmt.Sprintf("X=%d N=%d", clue.Exact, clue.Near)
}
