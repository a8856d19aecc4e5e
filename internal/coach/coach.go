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
