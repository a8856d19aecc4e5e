package words

import (
	"fmt"
	"math"
	"strconv"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/play"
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

// Sum accounts for the player's own guesses: what perfect play takes from where they began, what choices and luck changed, and the result.
// It is empty if they made none.
func Sum(review coach.Review) []Term {
	if !review.Graded() {
		return nil
	}
	t, made := newTally(review.Own()), len(review.Own())
	terms := []Term{
		{"Perfect play", figure(t.par)},
		{"Your choices", "+ " + figure(t.givenAway)},
		{"Good luck", "− " + figure(t.luck)},
		{"Your guesses", "= " + strconv.Itoa(made)},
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
		terms[3] = Term{fmt.Sprintf("%d made, %s to go", made, figure(t.stillNeeded)), "= " + figure(t.guesses+t.stillNeeded)}
	}
	return terms
}

// Recap tells how a scored game ended, and for a loss how many more guesses it needed.
func Recap(g play.Game, review coach.Review) string {
	ending := map[play.Outcome]string{play.OutOfGuesses: "Lost", play.GaveUp: "Given up", play.Stopped: "Stopped"}[g.Outcome()]
	guesses := Guesses(len(g.Clues))
	if g.Given > 0 {
		guesses += fmt.Sprintf(" (%d given)", g.Given)
	}
	switch {
	case g.Outcome() == play.Cracked:
		return "Won in " + guesses + "."
	case !review.Graded():
		return ending + " before your first guess."
	}
	left := review.Moves[len(review.Moves)-1].After
	if left == 1 {
		return fmt.Sprintf("%s after %s, with 1 code left. One more guess would have finished it.", ending, guesses)
	}
	return fmt.Sprintf("%s after %s, with %s codes left. Finishing would have taken %s more guesses on average.",
		ending, guesses, Number(left), figure(newTally(review.Own()).stillNeeded))
}

// summary is the [Recap], then how much of it was skill and how much luck.
func summary(g play.Game, review coach.Review) string {
	outcome := Recap(g, review)
	if !review.Graded() {
		return outcome
	}
	t := newTally(review.Own())
	if t.stillNeeded > 0 {
		outcome += " That makes " + figure(t.guesses+t.stillNeeded) + " in all."
	}
	var par string
	switch {
	case review.Given == 0 && t.proven:
		par = fmt.Sprintf("Perfect play takes %s guesses on average.", figure(t.par))
	case review.Given == 0:
		par = fmt.Sprintf("Strong play takes about %s guesses on average.", figure(t.par))
	case t.proven:
		par = fmt.Sprintf("From guess %d, perfect play takes %s guesses on average.", review.Given+1, figure(t.par))
	default:
		par = fmt.Sprintf("From guess %d, strong play takes about %s guesses on average.", review.Given+1, figure(t.par))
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
