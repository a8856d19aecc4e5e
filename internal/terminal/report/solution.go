package report

import (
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
	if len(hint.Reasoning) > 1 {
		text += numberedSteps(p, hint.Reasoning) + "\n"
	}
	return text
}

// HintText is what a hint opens with. One that has a single reason is just that reason, which ends in the same fact.
func HintText(hint play.Hint) string {
	if len(hint.Reasoning) == 1 {
		return hint.Reasoning[0].Text
	}
	return hint.Text.String()
}
