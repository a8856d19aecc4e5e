package words

import (
	"fmt"

	"codebreaker.example/codebreaker.git/internal/game"
)

// Guesses counts guesses: "1 guess", "8 guesses".
func Guesses(n int) string { return Count(n, "guess", "guesses") }

// GuessesLeft labels the guesses that remain in a game in progress: "8 guesses left", "Last guess".
func GuessesLeft(s game.State) string {
	if s.GuessesLeft() == 1 {
		return "Last guess"
	}
	return Guesses(s.GuessesLeft()) + " left"
}

// HintLabel names one of a position's hints, counted from 1: "Hint 2 of 3".
func HintLabel(number, of int) string { return fmt.Sprintf("Hint %d of %d", number, of) }

// StepLabel names one step of a chain of reasoning, counted from 1: "Step 2 of 5".
func StepLabel(number, of int) string { return fmt.Sprintf("Step %d of %d", number, of) }

// NoSolution stands in for a worked solution that has no steps.
const NoSolution = "The clues do not narrow down any place yet, so there are no steps to show."
