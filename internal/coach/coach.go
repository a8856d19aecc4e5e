// Package coach gives hints, reviews and help at a real board, as facts. Package words turns them into sentences.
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
