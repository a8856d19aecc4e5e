package report

import (
	"errors"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// Sentence words a refusal or a failure for a terminal, where the words for a duplicate are fixed.
func Sentence(err error) string {
	if errors.Is(err, game.DuplicateGuess) {
		return words.Duplicate
	}
	return words.Capital(strings.TrimSuffix(play.Printable(err.Error()), ".")) + "."
}
