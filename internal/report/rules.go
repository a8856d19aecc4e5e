package report

import (
	"fmt"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/paint"
)

// Rules teaches a board in a few lines.
func Rules(p paint.Painter, r game.Rules) string {
	repeats := "may repeat"
	if !r.Repeats {
		repeats = "never repeat"
	}
	lines := []string{
		p.Wrap(0, fmt.Sprintf("Find the hidden code of %d pegs. You have %s, and a wrong guess costs one.",
			r.Pegs, game.Count(r.MaxGuesses, "life", "lives"))),
	}
	if names := r.ColorNames(); names != nil {
		var colors []string
		for i, symbol := range r.Symbols() {
			colors = append(colors, p.Code(r, game.Code(symbol))+" "+names[i])
		}
		lines = append(lines, "The colours "+repeats+":", "  "+strings.Join(colors, ", "))
	} else {
		lines = append(lines, "The symbols "+repeats+": "+p.Code(r, game.Code(r.Symbols())))
	}
	answer := "X counts right symbols in the right place, and N right symbols in a wrong place."
	if r.Positions {
		answer = "Code shows the places that match. Clues counts right colours in a wrong place."
	}
	lines = append(lines, p.Wrap(0, answer))
	if r.Hard {
		lines = append(lines, "Hard mode: each guess must fit every clue so far.")
	}
	return strings.Join(lines, "\n") + "\n"
}
