package game

import "fmt"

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
