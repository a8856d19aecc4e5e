package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/words"
)

// Review gives a finished game's takeaway, then sets each guess against the best one.
func Review(p paint.Painter, g play.Game, review play.Review) string {
	heading := p.Bold(fmt.Sprintf("Game %s, %s.", g.ID, g.Title()))
	if secret := words.Result(g).Secret; secret != "" {
		heading += "  The code was " + p.Code(g.Rules, secret)
	}
	if skill := words.GameSkill(g, review.Review); skill != "" {
		heading += "  " + p.Bold("Skill "+skill)
	}
	moves := review.Moves[:min(len(review.Moves), len(g.Clues))]
	var worst coach.Move
	if row, found := review.Costliest(); found && row < len(moves) {
		worst = moves[row]
	}
	takeaway := p.Wrap(0, review.Takeaway.String())
	if title := words.HabitTitle(worst.Habit); title != "" {
		takeaway = p.Bold(title) + "\n" + takeaway
	}
	parts := []string{heading, takeaway, numberedSteps(p, review.Why)}
	if worst.Before > 1 {
		parts = append(parts, Splits(p, g.Rules, worst)+"\n"+faint(p, words.SplitLegend))
	}
	if len(moves) > 0 && !review.OnLadder {
		parts = append(parts, movesTable(p, g, review.Review), notes(p, review.Notes))
	}
	parts = append(parts, p.Wrap(0, review.Summary))
	if len(review.Solution) > 0 {
		parts = append(parts, strings.TrimSuffix(Solution(p, review.Solution, words.ReviewConclusion(g, review)), "\n"))
	}
	if len(moves) > 0 && !review.OnLadder {
		parts = append(parts, faint(p, words.ReviewLegend))
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return strings.TrimSpace(part) == "" })
	return strings.Join(parts, "\n\n") + "\n"
}

func movesTable(p paint.Painter, g play.Game, review coach.Review) string {
	moves := review.Moves[:min(len(review.Moves), len(g.Clues))]
	rows := make([][]string, len(moves))
	for i, move := range moves {
		rough, best := "", ""
		if !move.Proven {
			rough = "~"
		}
		if move.Best != move.Guess {
			best = fmt.Sprintf("%s %s%s", move.Best, rough, words.Decimal(move.BestExpected))
		}
		rows[i] = []string{
			strconv.Itoa(i + 1), p.Code(g.Rules, move.Guess), g.Rules.FormatFeedback(g.Clues[i]), words.Number(move.After),
			rough + words.Decimal(move.Expected), best, words.Skill(move.Skill()), Verdict(p, words.Verdict(review, i)), words.Luck(move),
		}
	}
	header := []string{"> #", "Guess", "Answer", ">Left", ">To finish", "Best", ">Skill", "Verdict", "Luck"}
	if p.Width > 0 && lipgloss.Width(p.Table(header, rows)) > p.Width {
		header = header[:len(header)-1]
		for i := range rows {
			rows[i] = rows[i][:len(header)]
		}
	}
	return strings.TrimSuffix(p.Table(header, rows), "\n")
}

// notes writes each note that is not empty after the number of its guess.
func notes[T string | game.Text](p paint.Painter, texts []T) string {
	var lines []string
	for i, text := range texts {
		if text != "" {
			lines = append(lines, fmt.Sprintf("%2d  %s", i+1, p.Wrap(4, fmt.Sprint(text))[4:]))
		}
	}
	return strings.Join(lines, "\n")
}

func faint(p paint.Painter, text string) string {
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
	case words.Given:
		return p.Faint(string(v))
	case coach.Inaccuracy:
		return p.Doubtful(string(v))
	default:
		return p.Bad(string(v))
	}
}
