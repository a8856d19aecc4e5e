package report

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/words"
)

// Rules teaches a board in a few lines.
func Rules(p paint.Painter, r game.Rules) string {
	repeats := "may repeat"
	if !r.Repeats {
		repeats = "never repeat"
	}
	lines := []string{
		p.Wrap(0, fmt.Sprintf("Find the hidden code of %d pegs. You have %s, and a wrong guess costs one.",
			r.Pegs, words.Count(r.MaxGuesses, "life", "lives"))),
	}
	if names := r.ColorNames(); names != nil {
		lines = append(lines, "The colours "+repeats+":", " ")
		for i, symbol := range r.Symbols() {
			color := " " + p.Code(r, game.Code(symbol)) + " " + names[i]
			if i < r.Colors-1 {
				color += ","
			}
			if p.Width > 0 && lipgloss.Width(lines[len(lines)-1]+color) > p.Width {
				lines = append(lines, " ")
			}
			lines[len(lines)-1] += color
		}
	} else {
		lines = append(lines, "The symbols "+repeats+": "+p.Code(r, game.Code(r.Symbols())))
	}
	answer := "X counts right symbols in the right place, and N right symbols in a wrong place."
	if r.Positions {
		answer = "Code shows the places that match. Clues counts right colours in a wrong place."
	}
	lines = append(lines, p.Wrap(0, answer))
	if r.Hard {
		lines = append(lines, p.Wrap(0, "Hard mode: each guess must fit every clue so far."))
	}
	return strings.Join(lines, "\n") + "\n"
}
