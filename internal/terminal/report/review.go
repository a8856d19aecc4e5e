package report

import (
	"fmt"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
)

// Review sets each guess of a finished game against the best one, then says what there is to learn.
func Review(p paint.Painter, g play.Game, review play.Review) string {
	parts := []string{
		fmt.Sprintf("%s  The code was %s", p.Bold(fmt.Sprintf("Game %s, %s.", g.ID, g.Title())), p.Code(g.Rules, g.Secret)),
		p.Wrap(0, review.Summary),
	}
	var (
		rows      [][]string
		notes     []string
		estimated bool
	)
	for i, move := range review.Moves[:min(len(review.Moves), len(g.Clues))] {
		rough := ""
		if !move.Proven {
			rough, estimated = "~", true
		}
		best := ""
		if move.Best != move.Guess {
			best = fmt.Sprintf("%s %s%.2f", move.Best, rough, move.BestExpected)
		}
		rows = append(rows, []string{
			strconv.Itoa(i + 1), p.Code(g.Rules, move.Guess), coach.WriteFeedback(g.Rules, g.Clues[i]),
			strconv.Itoa(move.Before), strconv.Itoa(move.After),
			fmt.Sprintf("%s%.2f", rough, move.Expected), best, Verdict(p, move.Verdict), fmt.Sprintf("%+.2f", move.Luck),
		})
		if move.Note != "" {
			notes = append(notes, fmt.Sprintf("%2d  %s", i+1, p.Wrap(4, move.Note)[4:]))
		}
	}
	if len(rows) > 0 {
		header := []string{"> #", "Guess", "Answer", ">Codes", ">Left", ">Expected", "Best", "Verdict", ">Luck"}
		parts = append(parts, strings.TrimSuffix(p.Table(header, rows), "\n"))
		if len(notes) > 0 {
			parts = append(parts, strings.Join(notes, "\n"))
		}
		parts = append(parts, legend(p, estimated))
	}
	return strings.Join(parts, "\n\n") + "\n"
}

func legend(p paint.Painter, estimated bool) string {
	text := "Expected: the guesses to finish from there with perfect play, on average. " +
		"Luck: the guesses that the answer saved (+) or cost (-)."
	if estimated {
		text += " A ~ marks an estimate."
	}
	lines := strings.Split(p.Wrap(0, text), "\n")
	for i, line := range lines {
		lines[i] = p.Faint(line)
	}
	return strings.Join(lines, "\n")
}

// Verdict is a verdict's word, in its colour.
func Verdict(p paint.Painter, v coach.Verdict) string {
	switch v {
	case coach.Best, coach.Good:
		return p.Good(string(v))
	case coach.Inaccuracy:
		return p.Doubtful(string(v))
	default:
		return p.Bad(string(v))
	}
}
