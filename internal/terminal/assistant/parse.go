package assistant

import (
	"strings"
	"unicode"

	"codebreaker.example/codebreaker.git/internal/game"
)

// parseCommand gives an entry's first word in upper case, and the rest.
// With a board's own symbols a command could also be a guess, and then it is one only after a slash.
func parseCommand(rules game.Rules, entry string) (command, rest string) {
	word, rest := cutWord(entry)
	_, err := rules.ParseCode(word)
	switch {
	case word == "?" && rest == "":
		return "HELP", ""
	case err == nil && !strings.HasPrefix(word, "/"):
		return "", ""
	default:
		return game.Fold(word), rest
	}
}

func cutWord(text string) (word, rest string) {
	end := strings.IndexFunc(text, unicode.IsSpace)
	if end < 0 {
		return text, ""
	}
	return text[:end], strings.TrimSpace(text[end:])
}

// parseEntry reads feedback for a guess, another guess with its feedback, or another guess by itself, which is not answered.
func parseEntry(rules game.Rules, guess game.Code, entry string) (clue game.Clue, answered bool, err error) {
	clue, feedbackErr := rules.ParseFeedback(guess, entry)
	// Where places are shown, "RGIV 0" is the feedback for a win, though it looks like a row.
	if _, _, isRow := rules.CutRow(entry); isRow && (feedbackErr != nil || !rules.Positions || strings.Contains(entry, "=")) {
		clue, err = rules.ParseRow(entry)
		return clue, true, err
	}
	// Before an equals sign, anything but a label such as X or "exact" was meant for a guess.
	if written, _, isRow := strings.Cut(entry, "="); isRow && feedbackErr != nil && !isLabel(written) {
		_, err = rules.ParseCode(written)
		return clue, true, err
	}

	code, codeErr := rules.ParseCode(entry)
	switch folded := game.Fold(entry); {
	case !looksLikeCode(rules, entry):
		return clue, true, feedbackErr
	case feedbackErr != nil, rules.Positions && code == guess:
		return game.Clue{Guess: code}, false, codeErr
	case codeErr != nil || isNumber(folded):
		return clue, true, nil
	case folded == string(code) && !rules.OwnSymbols(): // such as BBCC, which is also two bulls and two cows
		return game.Clue{Guess: code}, false, nil
	default:
		return clue, true, game.InvalidClue.Because(
			"That could be a guess or feedback. Write %s for the feedback, or %s=FEEDBACK for the guess.", rules.FormatFeedback(clue), code)
	}
}

// isLabel reports whether a word can name a count of key pegs, as in "exact=1".
func isLabel(word string) bool {
	_, err := game.Classic().ParseFeedback("ABCD", word+"=0")
	return err == nil
}

// looksLikeCode reports whether an entry may be meant for a code, so that a mistake in it is not taken for bad feedback, nor the reverse.
func looksLikeCode(rules game.Rules, entry string) bool {
	const counts = 2 // exact and near
	folded := game.Fold(entry)
	switch {
	case strings.ContainsAny(entry, "_=") || folded == "" || strings.EqualFold(entry, "/win"):
		return false
	case isNumber(folded) && rules.Numbered():
		return len(folded) > counts
	case isNumber(folded):
		return len(folded) == rules.Pegs || len(folded) > counts && !strings.Contains(entry, ",")
	case rules.Numbered():
		return !strings.ContainsFunc(folded, unicode.IsDigit)
	default: // letters, on a board that has digits
		return len(folded) == rules.Pegs && !rules.Digits()
	}
}

func isNumber(text string) bool { return strings.Trim(text, "0123456789") == "" }
