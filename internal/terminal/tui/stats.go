// This file is the page of statistics.

package tui

import (
	"context"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
)

// A statsPage shows the player's statistics.
type statsPage struct {
	page
	tallies lookup[[]play.CategoryStats]
}

func (m *model) openStats() {
	s := &statsPage{}
	write := func(p paint.Painter, played []play.CategoryStats) string { return report.Stats(p, played, "") }
	s.page = page{m: m, title: "statistics", body: s.tallies.body(m.theme, "Counting...", write)}
	m.open(s)
	s.tallies.start(m, func(ctx context.Context) ([]play.CategoryStats, error) { return report.GatherStats(ctx, m.Player, "") }, nil)
}

func (s *statsPage) keys() []key { return append(s.page.keys(), s.tallies.retryKey()...) }
