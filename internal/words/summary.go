package words

import (
	"fmt"
	"math"
	"strconv"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
)

// A Term is one figure of the sum that accounts for a game's guesses.
type Term struct{ Label, Figure string }

// A tally accounts for a game's guesses in hundredths, so that its figures add up as they are shown:
// par + givenAway − luck = guesses + stillNeeded.
type tally struct {
	par, givenAway, luck, guesses, stillNeeded int
	proven                                     bool
}

func newTally(moves []coach.Move) tally {
	hundredths := func(guesses float64) int { return int(math.Round(100 * guesses)) }
	last := moves[len(moves)-1]
	t := tally{
		par: hundredths(moves[0].BestExpected), guesses: 100 * len(moves),
		stillNeeded: hundredths(last.Expected - 1 - last.Luck), proven: moves[0].Proven,
	}
	for _, move := range moves {
		t.givenAway += hundredths(move.Expected) - hundredths(move.BestExpected)
	}
	t.luck = t.par + t.givenAway - t.guesses - t.stillNeeded
	return t
}

func figure(hundredths int) string { return Decimal(math.Abs(float64(hundredths)) / 100) }

// Sum accounts for the guesses of a game: what perfect play takes, what choices and luck changed, and the result.
// It is empty for a game with no guess.
func Sum(review coach.Review) []Term {
	if len(review.Moves) == 0 {
		return nil
	}
	t := newTally(review.Moves)
	terms := []Term{
		{"Perfect play", figure(t.par)},
		{"Your choices", "+ " + figure(t.givenAway)},
		{"Good luck", "− " + figure(t.luck)},
		{"Your guesses", "= " + strconv.Itoa(len(review.Moves))},
	}
	if !t.proven {
		terms[0].Label = "Strong play"
	}
	if t.givenAway < 0 {
		terms[1].Figure = "− " + figure(t.givenAway)
	}
	if t.luck < 0 {
		terms[2] = Term{"Bad luck", "+ " + figure(t.luck)}
	}
	if t.stillNeeded > 0 {
		terms[3] = Term{fmt.Sprintf("%d made, %s to go", len(review.Moves), figure(t.stillNeeded)), "= " + figure(t.guesses+t.stillNeeded)}
	}
	return terms
}

// Ending tells how a game ended, and for a loss how many more guesses it needed.
func Ending(state game.State, review coach.Review) string {
	if len(review.Moves) == 0 {
		return "Given up before the first guess."
	}
	guesses := Guesses(len(review.Moves))
	if state.Status() == game.Won {
		return "Won in " + guesses + "."
	}
	ending, left := "Lost", review.Moves[len(review.Moves)-1].After
	if state.GaveUp {
		ending = "Given up"
	}
	if left == 1 {
		return fmt.Sprintf("%s after %s, with 1 code left. One more guess would have finished it.", ending, guesses)
	}
	return fmt.Sprintf("%s after %s, with %s codes left. Finishing would have taken %s more guesses on average.",
		ending, guesses, Number(left), figure(newTally(review.Moves).stillNeeded))
}

// summary is the [Ending], then how much of it was skill and how much luck.
func summary(state game.State, review coach.Review) string {
	outcome := Ending(state, review)
	if len(review.Moves) == 0 {
		return outcome
	}
	t := newTally(review.Moves)
	if t.stillNeeded > 0 {
		outcome += " That makes " + figure(t.guesses+t.stillNeeded) + " in all."
	}
	par := "Perfect play takes " + figure(t.par) + " guesses on average."
	if !t.proven {
		par = "Strong play takes about " + figure(t.par) + " guesses on average."
	}
	return fmt.Sprintf("%s %s Your choices %s, and luck %s.", outcome, par, change(t.givenAway, " guesses"), change(-t.luck, ""))
}

func change(hundredths int, unit string) string {
	switch {
	case hundredths > 0:
		return "added " + figure(hundredths) + unit
	case hundredths < 0:
		return "saved " + figure(hundredths) + unit
	default:
		return "added nothing"
	}
}
