// Package coach puts the solver's findings into words: hints, reviews, and help at a real board.
//
// It works from a [game.State] or from clues, so it cannot see a secret.
package coach

import (
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// What the coach refuses.
const (
	TooLarge                = solver.TooLarge // the board is past the solver's limit
	InvalidClue game.Reason = "invalid-clue"  // feedback that cannot be read, or that no code could give
)

// Advice is what the coach knows about a position.
type Advice struct {
	Candidates int         // codes that fit every clue
	Few        []game.Code // those codes, when there are few enough to list
	Possible   []string    // the symbols still possible in each place
	Next       game.Code   // the best guess
	Expected   float64     // mean guesses still needed, Next included
	Chance     float64     // share of the candidates that can be found within the lives left; 0 where there are no lives
	Proven     bool        // Expected is exact under perfect play, and no estimate
	Steps      []string    // three sentences, each giving away more: the count, one thing proved, the best guess and why
}

// A Verdict grades a guess by what it gave away.
type Verdict string

// The verdicts, from best to worst.
const (
	Best       Verdict = "best"
	Good       Verdict = "good"
	Inaccuracy Verdict = "inaccuracy"
	Mistake    Verdict = "mistake"
	Blunder    Verdict = "blunder"
)

// A Review tells skill from luck in a finished game.
type Review struct {
	Moves   []Move // one for each guess
	Summary string // one line
}

// A Move is one guess, judged.
type Move struct {
	Guess        game.Code
	Before       int       // candidates before the guess
	After        int       // candidates after its answer
	Expected     float64   // mean guesses to finish by way of Guess
	Chance       float64   // share of the candidates that can be found in time by way of Guess
	Best         game.Code // Guess itself when it ties with the best
	BestExpected float64
	BestChance   float64
	Proven       bool
	Verdict      Verdict
	Luck         float64 // guesses that the answer saved, or cost where negative, against what Guess could expect
	Note         string  // what there is to learn, such as the clue that was overlooked; may be empty
}

// GivenAway is the expected guesses that the move lost against the best one.
func (m Move) GivenAway() float64 {
	return m.Expected - m.BestExpected
}

// LuckInWords grades the answer that the guess got, from "very lucky" through "as expected" to "very unlucky".
func (m Move) LuckInWords() string {
	const some, much = 0.2, 0.75 // guesses
	switch {
	case m.Luck >= much:
		return "very lucky"
	case m.Luck >= some:
		return "lucky"
	case m.Luck <= -much:
		return "very unlucky"
	case m.Luck <= -some:
		return "unlucky"
	default:
		return "as expected"
	}
}
