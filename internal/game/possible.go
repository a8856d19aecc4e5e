package game

import (
	"fmt"
	"math/bits"
)

// CheckClue gives an [InvalidClue] refusal if no code could give a clue's feedback to its guess.
// Its cost does not depend on the number of codes.
func (r Rules) CheckClue(clue Clue) error {
	for exact := range 1 << r.Pegs {
		shown := bits.OnesCount(uint(exact)) == clue.Exact && (!r.Positions || uint8(exact) == clue.Places)
		if shown && clue.Near >= 0 && r.nearCounts(clue.Guess, uint8(exact))>>clue.Near&1 == 1 {
			return nil
		}
	}
	return InvalidClue.Because("No code could answer %s with %s: %s.", clue.Guess, r.Answer(clue), r.whyImpossible(clue))
}

// nearCounts is the set, as bits, of the near counts that a guess can get when just the given places are exact.
//
// The other places must be filled so that none matches. That can be done whenever no symbol is used more often
// than there are places where the guess has another (Hall's theorem), so only the copies of each symbol matter.
func (r Rules) nearCounts(guess Code, exact uint8) uint16 {
	var guessed, used [256]int // by symbol: in the places that are not exact, and in those that are
	for place, symbol := range []byte(guess) {
		if exact>>place&1 == 1 {
			used[symbol]++
		} else {
			guessed[symbol]++
		}
	}
	open := r.Pegs - bits.OnesCount8(exact)
	reachable := [MaxPegs + 1]uint16{1} // by the number of places filled
	for _, symbol := range []byte(r.Symbols()) {
		maxCopies := open - guessed[symbol]
		if !r.Repeats {
			maxCopies = min(maxCopies, 1-used[symbol])
		}
		var next [MaxPegs + 1]uint16
		for filled := range open + 1 {
			for n := range min(maxCopies, open-filled) + 1 {
				next[filled+n] |= reachable[filled] << min(n, guessed[symbol])
			}
		}
		reachable = next
	}
	return reachable[open]
}

func (r Rules) whyImpossible(clue Clue) string {
	marks := clue.Exact + clue.Near
	switch {
	case marks > r.Pegs:
		return fmt.Sprintf("that is %d marks for %d pegs", marks, r.Pegs)
	case clue.Exact == r.Pegs-1 && clue.Near == 1:
		return "with every other peg in place, the last has no wrong place to be in"
	case clue.Near > 0 && clue.Guess.Colors() == 1:
		return fmt.Sprintf("a guess of one %s cannot have it in a wrong place", r.Noun())
	case !r.Repeats && r.Pegs-marks > r.Colors-r.Pegs, marks == 0:
		return fmt.Sprintf("there are too few other %ss to fill the code", r.Noun())
	default:
		return "its pegs cannot be arranged that way"
	}
}
