package report_test

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/words"
)

// improving is a player whose skill has risen by a half with each game, to 100.
func improving(games int) play.Progress {
	progress := play.Progress{Category: "classic"}
	for i := range games {
		progress.Games = append(progress.Games, play.GradedGame{Skill: 100 - float64(i)/2})
	}
	for _, habit := range coach.Habits()[4:7] {
		progress.Habits = append(progress.Habits, play.Habit{Count: 12, Title: words.HabitTitle(habit), Text: words.HabitAdvice(habit)})
	}
	return progress
}

func TestTheChartRisesWithSkill(t *testing.T) {
	progress := play.Progress{Category: "classic", Games: []play.GradedGame{{Skill: 100}, {Skill: 100}, {Skill: 60}}}
	const want = `
100 |
 90 |        ::::
 80 |    ########
 70 |    ########
 60 |############
 50 +------------
`
	if got := report.Progress(paint.Painter{}, progress); !strings.Contains(got, want) {
		t.Errorf("got\n%s\nwant the chart%s", got, want)
	}
}

func TestProgressFitsTheScreen(t *testing.T) {
	for _, games := range []int{1, 2, play.MaxProgressGames} {
		for _, width := range []int{34, 80} {
			text := report.Progress(paint.Painter{Unicode: true, Width: width}, improving(games))
			for line := range strings.Lines(text) {
				if ansi.StringWidth(line) > width {
					t.Errorf("%d games in %d columns: %q is too long", games, width, line)
				}
			}
			if width == 80 && strings.Count(text, "\n") > 20 { // the command adds three lines, and the prompt one
				t.Errorf("%d games take too many lines:\n%s", games, text)
			}
		}
	}
}
