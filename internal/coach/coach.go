// Package coach gives hints, reviews and help at a real board, as facts. Package words turns them into sentences.
//
// It works from a [game.State] or from clues, so it cannot see a secret.
package coach

import (
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// TooLarge refuses a board that is past the solver's limit.
const TooLarge = solver.TooLarge

// Takes reports whether a board is within the solver's limit, and so has hints and reviews.
func Takes(rules game.Rules) bool { return rules.Codes() <= solver.MaxCodes }
