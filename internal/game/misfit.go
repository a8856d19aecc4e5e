package game

import (
	"fmt"
	"slices"
	"strings"
)

// FirstBroken is the index of the first clue that a code does not fit, or -1 if it fits them all.
func (r Rules) FirstBroken(code Code, clues []Clue) int {
	return slices.IndexFunc(clues, func(clue Clue) bool { return !r.Fits(code, clue) })
}

// WhyNot says in a sentence why the clues rule a code out: "Guess 1 (AABB) got 0 exact and 0 near, so there is no A."
// It is empty for a code that fits them all.
func (r Rules) WhyNot(code Code, clues []Clue) Text {
	row := r.FirstBroken(code, clues)
	if row < 0 {
		return ""
	}
	clue := clues[row]
	answer := fmt.Sprintf("%d exact and %d near", clue.Exact, clue.Near)
	if r.Positions && clue.Exact > 0 {
		answer = fmt.Sprintf("{%s} and %d near", clue.Revealed(), clue.Near)
	}
	return Text(fmt.Sprintf("Guess %d ({%s}) got %s, so %s.", row+1, clue.Guess, answer, r.misfit(code, clue)))
}

// misfit says what a clue proves that a code goes against, choosing the plainest reason: "there is no {A}".
// It is a clause for a sentence that has named the clue's guess, and is empty for a code that fits.
func (r Rules) misfit(code Code, clue Clue) string {
	if stray := strings.IndexAny(string(code), string(clue.Guess)); stray >= 0 && clue.Exact+clue.Near == 0 {
		return fmt.Sprintf("there is no {%c}", code[stray])
	}
	for place, shown := range []byte(clue.Revealed()) {
		kept := code[place] == clue.Guess[place]
		switch {
		case !kept && shown != Blank:
			return fmt.Sprintf("place %d is {%c}", place+1, shown)
		case kept && shown == Blank && (r.Positions || clue.Exact == 0):
			return fmt.Sprintf("place %d is not {%c}", place+1, code[place])
		}
	}
	would := r.Feedback(code, clue.Guess)
	found, kept := clue.Exact+clue.Near, would.Exact+would.Near
	switch {
	case kept != found && clue.Guess.Colors() == 1:
		return fmt.Sprintf("the code has %s, but {%s} has %s", copies(found, clue.Guess[0]), code, amount(kept, found))
	case kept != found:
		return fmt.Sprintf("%s in the code, but {%s} uses %s of its pegs", pegsAre(found, kept, r.Pegs), code, amount(kept, found))
	case would.Exact != clue.Exact:
		return fmt.Sprintf("%s in the right place, but {%s} matches it in %s",
			pegsAre(clue.Exact, would.Exact, r.Pegs), code, places(would.Exact, clue.Exact))
	default:
		return ""
	}
}

// numberWords spell counts of pegs, which as digits would be confused with a digit board's symbols.
var numberWords = [MaxPegs + 1]string{"none", "one", "two", "three", "four", "five", "six", "seven", "eight"}

// copies counts one symbol: "one A", "two 7s".
func copies(n int, symbol byte) string {
	if n == 1 {
		return fmt.Sprintf("one {%c}", symbol)
	}
	return fmt.Sprintf("%s {%c}s", numberWords[n], symbol)
}

// amount words a count that differs from the one wanted: "none", "only one", "three".
func amount(n, wanted int) string {
	if n > 0 && n < wanted {
		return "only " + numberWords[n]
	}
	return numberWords[n]
}

// places is [amount] for places: "no place", "only one place", "three places".
func places(n, wanted int) string {
	switch n {
	case 0:
		return "no place"
	case 1:
		return amount(n, wanted) + " place"
	default:
		return amount(n, wanted) + " places"
	}
}

// pegsAre is the subject of a clause about n of a guess's pegs, where another code has a different count.
func pegsAre(n, other, pegs int) string {
	subject := amount(n, other) + " of its pegs"
	switch n {
	case pegs:
		return "all of its pegs are"
	case 1:
		return subject + " is"
	default:
		return subject + " are"
	}
}
