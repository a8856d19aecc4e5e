package web

import (
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A statsSection shows one category with a chart, or all the presets with a row for each category played.
type statsSection struct {
	play.CategoryStats
	Bars   []bar
	Boards []play.CategoryStats
}

// Note says which games the figures leave out.
func (s statsSection) Note() string {
	if slices.ContainsFunc(s.Boards, func(f play.CategoryStats) bool { return f.Category == game.Custom }) {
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
			s.Bars = standingBars(play.Standings{Distribution: s.Distribution, Lost: s.Lost}, nil)
		}
		return s, nil
	}
	s.Boards, err = play.PlayedCategories(v.ctx, v.player, play.Categories()...)
	return s, err
}
