package web

import (
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// figures are the statistics of a category, as they are shown.
type figures struct{ play.CategoryStats }

func (f figures) WinRate() string      { return words.WinRate(f.Stats) }
func (f figures) AverageScore() string { return words.AverageScore(f.Stats) }
func (f figures) GuessesToWin() string { return words.GuessesToWin(f.CategoryStats) }

// A statsSection shows one category with a chart, or all the presets with a row for each category played.
type statsSection struct {
	figures
	Bars   []bar
	Boards []figures
}

// Categories are those on offer.
func (statsSection) Categories() []string { return play.Categories() }

// Note says which games the figures leave out.
func (s statsSection) Note() string {
	if slices.ContainsFunc(s.Boards, func(f figures) bool { return f.Category == game.Custom }) {
		return words.CustomApart + " " + words.NotCounted
	}
	return words.NotCounted
}

func (v *visit) statsSection(category string) (s statsSection, err error) {
	s.Category = category
	if v.player == nil {
		return s, nil
	}
	s.Stats, err = v.player.Stats(v.ctx, category)
	if err != nil {
		return s, err
	}
	if category != "" {
		if s.Finished() > 0 {
			s.Bars = drawBars(s.Distribution, s.Lost, nil)
		}
		return s, nil
	}
	played, err := play.PlayedCategories(v.ctx, v.player, play.Categories()...)
	for _, stats := range played {
		s.Boards = append(s.Boards, figures{stats})
	}
	return s, err
}
