package words

import (
	"fmt"
	"strings"

	"codebreaker.example/codebreaker.git/internal/coach"
)

// Conflict names the rows in conflict.
func Conflict(c *coach.Conflict) string {
	var rows []string
	for _, row := range c.Rows {
		rows = append(rows, fmt.Sprintf("%d (%s)", row+1, c.Rules.FormatClue(c.Clues[row])))
	}
	switch len(rows) {
	case 1:
		return fmt.Sprintf("No code fits: the answer to guess %s cannot be right.", rows[0])
	case 2:
		return fmt.Sprintf("No code fits: the answers to guesses %s cannot both be right.", List(rows, "and"))
	default:
		return fmt.Sprintf("No code fits: the answers to guesses %s cannot all be right.", List(rows, "and"))
	}
}

// Remedies words the fixes, one sentence for each row that has any.
func Remedies(c *coach.Conflict) []string {
	if len(c.Fixes) == 0 {
		return []string{"No change to one answer mends it, so at least two are wrong."}
	}
	const maxShown = 4
	var rows []int
	options := map[int][]string{}
	for _, fix := range c.Fixes {
		if options[fix.Row] == nil {
			rows = append(rows, fix.Row)
		}
		options[fix.Row] = append(options[fix.Row], c.Rules.FormatFeedback(fix.Clue))
	}
	var remedies []string
	for _, row := range rows {
		shown := options[row]
		if more := len(shown) - maxShown; more > 1 {
			shown = append(shown[:maxShown], fmt.Sprintf("one of %d others", more))
		}
		remedies = append(remedies, fmt.Sprintf("Guess %d would fit if %s got %s.",
			row+1, c.Clues[row].Guess, strings.Join(shown, " or ")))
	}
	return remedies
}
