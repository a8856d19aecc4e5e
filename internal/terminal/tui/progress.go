// This file is the page of the player's skill and habits.

package tui

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
)

// A progressPage shows the player's skill on one category of board, and leads from each habit to practice.
type progressPage struct {
	page
	category string // empty, for the one last played, until the first answer names it
	progress lookup[play.Progress]
}

func (m *model) openProgress() {
	s := &progressPage{}
	s.page = page{m: m, title: "your progress", body: s.progress.body(m.theme, "The coach is grading your games...", report.Progress)}
	m.open(s)
	s.fetch()
}

func (s *progressPage) fetch() {
	category := s.category
	s.progress.start(s.m, func(ctx context.Context) (play.Progress, error) { return s.m.Player.Progress(ctx, category) }, func() {
		s.category = s.progress.value.Category
	})
}

func (s *progressPage) changeCategory(by int) {
	categories := play.Categories()
	current := max(0, slices.Index(categories, s.category))
	s.category, s.first = categories[cycle(current+by, len(categories))], 0
	s.fetch()
}

func (s *progressPage) keys() []key {
	m := s.m
	keys := s.progress.retryKey()
	habits := s.progress.value.Habits
	for i, habit := range habits {
		practise := key{names: strconv.Itoa(i + 1), do: func() { m.startGame(habit.Practice()) }}
		if i == 0 { // it stands for them all in the line of keys
			practise.label, practise.does = strings.TrimSuffix("1-"+strconv.Itoa(len(habits)), "-1"), "practise a habit"
		}
		keys = append(keys, practise)
	}
	return slices.Concat(keys, []key{
		{names: "z", does: "puzzles", do: m.openPuzzles},
		{names: "right", label: m.Either("←→", "Left/Right"), does: "board", do: func() { s.changeCategory(1) }},
		{names: "left", do: func() { s.changeCategory(-1) }},
	}, s.page.keys())
}
