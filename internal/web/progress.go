package web

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/course"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// How long a page waits for games to be graded. Only the page of progress needs them all.
const (
	quickGrading = 300 * time.Millisecond
	fullGrading  = 15 * time.Second
)

// A progressSection shows a player's skill in one category.
type progressSection struct {
	play.Progress
	Pending bool // some games are still to be graded
	now     time.Time
}

// habitLesson is the lesson on a habit, by its name.
func habitLesson(name string) course.Lesson {
	lesson, _ := course.ForHabit(coach.Habit(name))
	return lesson
}

func (v *visit) progressSection(category string, timeout time.Duration) (progressSection, error) {
	if v.player == nil {
		return progressSection{Progress: play.Progress{Category: cmp.Or(category, game.Classic().Name())}}, nil
	}
	progress, complete, err := v.player.ProgressWithin(v.ctx, category, timeout)
	return progressSection{progress, !complete, v.now()}, err
}

func (v *visit) showProgress() error {
	category, err := v.category()
	if err != nil {
		return err
	}
	section, err := v.progressSection(category, fullGrading)
	if err != nil {
		return err
	}
	return v.show("progress", section)
}

// A skillChart has a dot for each game, oldest first, and a line for their trend.
// Its coordinates are percentages, so that it fits any width while its text keeps one size.
type skillChart struct {
	Scale       []chartPoint
	Dots        []chartPoint
	Line        [][2]chartPoint
	First, Last string // the dates of the games at its ends
	TrendGames  int
}

type chartPoint struct{ X, Y, Label string }

// Chart draws the games. It is nil until there are two.
func (s progressSection) Chart() *skillChart {
	if len(s.Games) < 2 {
		return nil
	}
	games := slices.Clone(s.Games)
	slices.Reverse(games)
	skills := make([]float64, len(games))
	for i, g := range games {
		skills[i] = g.Skill
	}
	floor, last := float64(play.ChartFloor(skills)), len(games)-1
	point := func(index int, skill float64) chartPoint {
		return chartPoint{
			fmt.Sprintf("%.1f%%", 100*float64(index)/float64(last)), fmt.Sprintf("%.1f%%", 100*(100-skill)/(100-floor)), words.Skill(skill),
		}
	}
	chart := &skillChart{First: when(games[0].FinishedAt, s.now), Last: when(games[last].FinishedAt, s.now), TrendGames: play.TrendGames}
	if chart.First == chart.Last {
		chart.First, chart.Last = "oldest", "newest"
	}
	for step := range play.ChartSteps + 1 {
		chart.Scale = append(chart.Scale, point(0, floor+float64(step)*(100-floor)/play.ChartSteps))
	}
	trend := s.Trend()
	for i, skill := range skills {
		chart.Dots = append(chart.Dots, point(i, skill))
		if i > 0 {
			chart.Line = append(chart.Line, [2]chartPoint{point(i-1, trend[i-1]), point(i, trend[i])})
		}
	}
	return chart
}
