package report

import (
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/words"
)

// Solution writes a worked solution under its title, a numbered paragraph for each step.
func Solution(p paint.Painter, steps []play.Step) string {
	if len(steps) == 0 {
		return p.Wrap(0, words.NoSolution) + "\n"
	}
	return p.Bold(words.SolutionTitle) + "\n" + numberedSteps(p, steps) + "\n"
}
