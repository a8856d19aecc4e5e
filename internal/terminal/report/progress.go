package report

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/words"
)

// Progress gives a player's skill, a chart of its trend, and their costliest habits, numbered from 1.
func Progress(p paint.Painter, progress play.Progress) string {
	if len(progress.Games) == 0 {
		return p.Wrap(0, words.NoProgress(progress.Category)) + "\n" + faint(p, words.SkillMeaning) + "\n"
	}
	text := p.Bold(words.SkillHeadline(progress)) + "\n" + p.Wrap(0, words.SkillBasis(progress)+" "+words.Trend(progress)) + "\n\n"
	if len(progress.Games) > 1 {
		text += trendChart(p, progress.Trend()) + "\n"
	} else {
		text += faint(p, words.SkillMeaning) + "\n\n"
	}
	if len(progress.Habits) == 0 {
		return text + p.Wrap(0, words.NoHabits) + "\n"
	}
	habits := make([]string, len(progress.Habits))
	for i, habit := range progress.Habits {
		habits[i] = play.Printable(fmt.Sprintf("%s. %s %s", habit.Title, words.HabitCount(habit), habit.Text))
	}
	return text + p.Bold(words.HabitsTitle) + "\n" + notes(p, habits) + "\n"
}

// trendChart draws a column for each of the newest points that fit.
func trendChart(p paint.Painter, trend []float64) string {
	const margin, widestColumn = len("100 |"), 4
	room := max(1, min(cmp.Or(p.Width, 80), 80)-margin-1)
	trend = trend[max(0, len(trend)-room):]
	columnWidth, floor := min(room/len(trend), widestColumn), play.ChartFloor(trend)
	step := (100 - floor) / play.ChartSteps
	fills := []rune(p.Either(" ▁▂▃▄▅▆▇█", " .:#"))

	var chart strings.Builder
	for top := 100; top > floor; top -= step {
		var row strings.Builder
		for _, skill := range trend {
			share := min(max((skill-float64(top-step))/float64(step), 0), 1)
			fill := fills[int(math.Round(share*float64(len(fills)-1)))]
			row.WriteString(strings.Repeat(string(fill), columnWidth))
		}
		fmt.Fprintf(&chart, "%s%s\n", p.Faint(fmt.Sprintf("%3d %s", top, p.Either("│", "|"))), p.Good(strings.TrimRight(row.String(), " ")))
	}
	axis := fmt.Sprintf("%3d %s%s", floor, p.Either("└", "+"), strings.Repeat(p.Either("─", "-"), columnWidth*len(trend)))
	return chart.String() + p.Faint(axis) + "\n" + faint(p, words.TrendCaption()) + "\n"
}
