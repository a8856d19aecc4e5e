package game

import (
	"fmt"
	"strings"
)

// Feedback is the answer to a guess.
type Feedback struct {
	Exact  int   // right symbols in the right place
	Near   int   // right symbols in a wrong place, each peg used once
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

// Answer words a clue's feedback for a sentence: "1 exact and 2 near", or "R___ and 1 near" where places are shown.
func (r Rules) Answer(clue Clue) string {
	if r.Positions {
		return fmt.Sprintf("%s and %d near", clue.Revealed(), clue.Near)
	}
	return fmt.Sprintf("%d exact and %d near", clue.Exact, clue.Near)
}

// FormatFeedback writes a clue's feedback in its shortest form: "1,2", or "R___,1" where places are shown.
func (r Rules) FormatFeedback(clue Clue) string {
	if r.Positions {
		return fmt.Sprintf("%s,%d", clue.Revealed(), clue.Near)
	}
	return fmt.Sprintf("%d,%d", clue.Exact, clue.Near)
}

// FormatClue writes a clue as [Rules.ParseRow] reads it: "ACDF=1,2".
func (r Rules) FormatClue(clue Clue) string {
	return string(clue.Guess) + "=" + r.FormatFeedback(clue)
}

// Example is a secret, and the clue of a guess with its first peg in place and the others moved along:
// ABCD and ACDF=1,2 in classic.
func (r Rules) Example() (secret Code, clue Clue) {
	symbols := strings.Repeat(r.Symbols(), MaxPegs)
	secret = Code(symbols[:r.Pegs])
	last := Code(r.Symbols()[r.Colors-1:])
	if r.Colors <= r.Pegs {
		last = secret[1:2]
	}
	guess := secret[:1] + secret[2:] + last
	return secret, Clue{guess, r.Feedback(secret, guess)}
}
