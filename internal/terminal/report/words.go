package report

import (
	"errors"
	"fmt"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/words"
)

// Question asks for a guess, and names the key that exits.
func Question(r game.Rules, exit string) string {
	return fmt.Sprintf("Enter a %d character sequence from %s or %s to exit", r.Pegs, r.Symbols(), exit)
}

// Sentence words a refusal or a failure for a terminal, where the words for a duplicate are fixed.
func Sentence(err error) string {
	if errors.Is(err, game.DuplicateGuess) {
		return "Duplicate patches are not allowed. Enter a new code patch."
	}
	return words.Capital(strings.TrimSuffix(words.Printable(err.Error()), ".")) + "."
}
