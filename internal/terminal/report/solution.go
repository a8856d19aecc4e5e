package report

import (
	"fmt"
	"strings"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/words"
)

// Solution writes a worked solution: a title, a numbered paragraph for each step, and the conclusion.
func Solution(p paint.Painter, steps []play.Step, conclusion string) string {
	if len(steps) == 0 {
		return p.Wrap(0, words.NoSolution) + "\n"
	}
	return p.Bold(words.SolutionTitle) + "\n" + numberedSteps(p, steps) + "\n" + p.Wrap(0, conclusion) + "\n"
}

// Hint writes the hint just told, with its reasons.
func Hint(p paint.Painter, hints play.HintCursor) string {
	hint := hints.Latest()
	text := p.Wrap(0, words.HintLabel(hints.Read, len(hints.Advice.Hints))+": "+HintText(hint)) + "\n"
	if ReasonsFollow(hint) {
		text += numberedSteps(p, hint.Reasoning) + "\n"
	}
	return text
}

// ReasonsFollow reports whether a hint has reasons to show after its [HintText].
func ReasonsFollow(hint play.Hint) bool {
	return len(hint.Reasoning) > 1 || len(hint.Reasoning) == 1 && len(hint.Reasoning[0].Parts) > 1
}

// HintText is what a hint opens with. One that has a single short reason is just that reason, which ends in the same fact.
func HintText(hint play.Hint) string {
	if len(hint.Reasoning) == 1 && !ReasonsFollow(hint) {
		return hint.Reasoning[0].Text
	}
	return hint.Text.String()
}

// numberedSteps starts each part on a new line. Between steps it shows what the places can hold, whenever that has changed.
func numberedSteps(p paint.Painter, steps []play.Step) string {
	var (
		lines []string
		shown string
	)
	for i, step := range steps {
		number := fmt.Sprintf("%2d  ", i+1)
		for _, part := range step.Parts {
			lines, number = append(lines, number+p.Wrap(4, part.Text.String())[4:]), "    "
		}
		if picture := words.Picture(step.Known()); picture != shown && i < len(steps)-1 {
			lines, shown = append(lines, "    "+p.Faint(picture)), picture
		}
	}
	return strings.Join(lines, "\n")
}
