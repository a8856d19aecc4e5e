package words

import (
	"fmt"

	"codebreaker.example/codebreaker.git/internal/game"
)

// Headline says in a few words how a finished game ended.
func Headline(s game.State) string {
	switch {
	case s.Status() == game.Won:
		return fmt.Sprintf("Cracked in %d!", len(s.Clues))
	case s.GaveUp:
		return "You gave up."
	default:
		return "Out of guesses."
	}
}
