package report

import (
	"fmt"
	"math"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/words"
)

// Splits pictures how a move's guess and the best guess divide the candidates, a line for each.
func Splits(p paint.Painter, rules game.Rules, move coach.Move) string {
	const widest, margins = 48, 24 // the margins hold the labels
	width := widest
	if p.Width > 0 {
		width = min(widest, p.Width-margins-2*rules.Pegs)
	}
	line := func(label string, guess game.Code, split coach.Split) string {
		return fmt.Sprintf("  %s %s  %s", p.Faint(fmt.Sprintf("%-6s", label)), p.Code(rules, guess), Split(p, split, width))
	}
	return line("Played", move.Guess, move.Split) + "\n" + line("Best", move.Best, move.BestSplit)
}

// Split draws each part as a block, to scale in about so many columns, or as its codes where they fit.
// The part that the guess really got stands out.
func Split(p paint.Painter, split coach.Split, width int) string {
	if len(split) == 0 {
		return ""
	}
	listed := joinParts(p, split, func(part coach.Part) string {
		codes := make([]string, len(part.Codes))
		for i, code := range part.Codes {
			codes[i] = string(code)
		}
		if part.Wins {
			codes = append(codes, "wins")
		}
		return "[" + strings.Join(codes, " ") + "]"
	})
	worst := "  " + p.Faint(words.AtMost(split))
	if len(split[0].Codes) > 0 && lipgloss.Width(listed) <= width+lipgloss.Width(worst) {
		return listed
	}
	total := 0
	for _, part := range split {
		total += part.Size
	}
	const maxCell = 4                                                // columns for one code, so that a few codes make no long bar
	scale := min(maxCell, 0.7*float64(width)/float64(max(1, total))) // the rest of the width is for the gaps
	blocks := joinParts(p, split, func(part coach.Part) string {
		return strings.Repeat(p.Either("▇", "#"), max(1, int(math.Round(scale*float64(part.Size)))))
	})
	return ansi.Truncate(blocks, max(1, width), p.Either("…", "..")) + worst
}

func joinParts(p paint.Painter, split coach.Split, draw func(coach.Part) string) string {
	parts := make([]string, len(split))
	for i, part := range split {
		parts[i] = draw(part)
		if part.Got {
			parts[i] = p.Doubtful(parts[i] + "*")
		}
	}
	return strings.Join(parts, " ")
}
