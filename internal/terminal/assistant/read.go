package assistant

import (
	"fmt"
	"strings"
	"unicode"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
)

// MostRows is the most clues that the assistant takes.
const MostRows = game.MaxGuesses

func errTooManyRows() error {
	return coach.InvalidClue.Because("The solver takes up to %d rows.", MostRows)
}

// ReadRows reads clues that are each written as GUESS=FEEDBACK.
func ReadRows(rules game.Rules, rows []string) ([]game.Clue, error) {
	if len(rows) > MostRows {
		return nil, errTooManyRows()
	}
	clues := make([]game.Clue, len(rows))
	for i, row := range rows {
		guess, feedback, whole := strings.Cut(row, "=")
		if !whole {
			return nil, coach.InvalidClue.Because("Row %d has no feedback. Write each as GUESS=FEEDBACK, such as %s.",
				i+1, coach.WriteClue(rules, example(rules)))
		}
		var err error
		if clues[i], err = coach.ReadClue(rules, guess, feedback); err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, err)
		}
	}
	return clues, nil
}

// read reads feedback for a guess, or another guess with its feedback.
func (s *session) read(guess game.Code, entry string) (game.Clue, error) {
	if game.Fold(entry) == "WIN" {
		return game.Clue{Guess: guess, Feedback: s.Rules.Feedback(guess, guess)}, nil
	}
	if own, feedback, ok := strings.Cut(entry, "="); ok && game.Fold(own) != "X" { // as in X=1 N=2
		return coach.ReadClue(s.Rules, own, feedback)
	}
	clue, err := coach.ReadClue(s.Rules, string(guess), entry)
	if own, feedback, ok := strings.Cut(entry, " "); ok && err != nil {
		if _, codeErr := s.Rules.ParseCode(own); codeErr == nil {
			return coach.ReadClue(s.Rules, own, feedback)
		}
	}
	return clue, err
}

// isCode reports whether an entry that is not feedback looks meant for a bare code, so that its refusal can be to the point.
func isCode(rules game.Rules, entry string) bool {
	folded := game.Fold(entry)
	switch {
	case strings.ContainsAny(entry, "_="):
		return false
	case rules.ZeroIsSymbol():
		return len(folded) == rules.Pegs || len(folded) > 2 && !strings.Contains(entry, ",")
	default:
		return !strings.ContainsFunc(folded, unicode.IsDigit)
	}
}
