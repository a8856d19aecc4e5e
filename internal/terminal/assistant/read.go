package assistant

import (
	"fmt"
	"strings"
	"unicode"

	"codebreaker.example/codebreaker.git/internal/game"
)

// MostRows is the most clues that the assistant takes.
const MostRows = game.MaxGuesses

func errTooManyRows() error {
	return game.InvalidClue.Because("The solver takes up to %d rows.", MostRows)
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
			return nil, game.InvalidClue.Because("Row %d has no feedback. Write each as GUESS=FEEDBACK, such as %s.",
				i+1, rules.FormatClue(example(rules)))
		}
		var err error
		if clues[i], err = rules.ParseClue(guess, feedback); err != nil {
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
		return s.Rules.ParseClue(own, feedback)
	}
	clue, err := s.Rules.ParseClue(string(guess), entry)
	if own, feedback, ok := strings.Cut(entry, " "); ok && err != nil {
		if _, codeErr := s.Rules.ParseCode(own); codeErr == nil {
			return s.Rules.ParseClue(own, feedback)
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
