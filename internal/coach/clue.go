package coach

import "codebreaker.example/codebreaker.git/internal/game"

// WriteFeedback is [game.Rules.FormatFeedback] by its former name.
func WriteFeedback(rules game.Rules, clue game.Clue) string { return rules.FormatFeedback(clue) }

// WriteClue is [game.Rules.FormatClue] by its former name.
func WriteClue(rules game.Rules, clue game.Clue) string { return rules.FormatClue(clue) }

// ReadClue is [game.Rules.ParseClue] by its former name.
func ReadClue(rules game.Rules, guess, feedback string) (game.Clue, error) {
	return rules.ParseClue(guess, feedback)
}
