// This file is the page of statistics.

package tui

import (
	"context"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
)

// A statsPage shows the player's statistics.
type statsPage struct {
	page
	tallies lookup[[]play.CategoryStats]
}

func (m *model) openStats() {
	s := &statsPage{}
	s.page = page{m: m, title: "statistics", body: func(width int) block {
		if !s.tallies.ready {
			return s.tallies.placeholder(m.theme, "Counting...", width)
		}
		return text(report.Stats(m.narrowed(width), s.tallies.value, ""))
	}}
	s.fetch()
	m.open(s)
}

func (s *statsPage) fetch() {
	player := s.m.Player
	s.tallies.start(s.m, func(ctx context.Context) ([]play.CategoryStats, error) { return report.GatherStats(ctx, player, "") }, nil)
}

func (s *statsPage) keys() []key { return append(s.page.keys(), s.tallies.retryKey(s.fetch)...) }
func (s *statsPage) close()      { s.tallies.cancel() }
