package report

import (
	"strings"

	"charm.land/lipgloss/v2"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/words"
)

// Rules teaches a board in a few lines, for the full screen.
func Rules(p paint.Painter, goal string, r game.Rules) string {
	return p.Wrap(0, goal) + "\n" + legend(p, r, words.Answers(r))
}

// Legend gives a board's symbols, and what the line game's labels on its answers mean.
func Legend(p paint.Painter, r game.Rules) string {
	return legend(p, r, strings.Join(words.AnswerLabels(r), "\n"))
}

func legend(p paint.Painter, r game.Rules, answers string) string {
	lines := []string{p.Wrap(0, words.Repeats(r)), " "}
	names := r.ColorNames()
	for i, symbol := range r.Symbols() {
		peg := " " + p.Code(r, game.Code(symbol))
		if names != nil {
			peg += " " + names[i]
		}
		if names != nil && i < r.Colors-1 {
			peg += ","
		}
		if p.Width > 0 && lipgloss.Width(lines[len(lines)-1]+peg) > p.Width {
			lines = append(lines, " ")
		}
		lines[len(lines)-1] += peg
	}
	lines = append(lines, p.Wrap(0, answers))
	if r.Hard {
		lines = append(lines, p.Wrap(0, words.HardMode))
	}
	return strings.Join(lines, "\n") + "\n"
}
