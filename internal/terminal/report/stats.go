// Package report writes statistics, progress, lists of games, reviews and standings as text for a terminal.
package report

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/words"
)

// GatherStats gives the statistics of one category, if it has games. Where the name is empty, it gives those of
// each category that has been played, after all the presets together if several of those have been.
func GatherStats(ctx context.Context, player play.Player, name string) ([]play.CategoryStats, error) {
	if name != "" {
		return play.PlayedCategories(ctx, player, name)
	}
	played, err := play.PlayedCategories(ctx, player, append([]string{""}, play.Categories()...)...)
	if len(played) > 1 && played[0].Games() == played[1].Games() {
		played = played[1:]
	}
	return played, err
}

// Stats reports on what [GatherStats] found for a name: one category in full, or several in a table.
func Stats(p paint.Painter, played []play.CategoryStats, name string) string {
	switch len(played) {
	case 0:
		return p.Wrap(0, words.NoStats(name)+" "+words.NotCounted) + "\n"
	case 1:
		return fullStats(p, played[0])
	}
	text := statsTable(p, played) + "\n"
	if streak := played[0].DailyStreak; streak > 0 {
		text += "Daily streak: " + words.Count(streak, "day", "days") + "\n"
	}
	if played[len(played)-1].Category == game.Custom {
		text += faint(p, words.CustomApart) + "\n"
	}
	return text + faint(p, words.NotCounted) + "\n"
}

// statsTable has a row for each category. It drops columns from the right until it fits.
func statsTable(p paint.Painter, played []play.CategoryStats) string {
	header := []string{"Board", ">Finished", ">Win rate", ">Guesses to win", ">Points", ">Streak", ">In progress"}
	for columns := len(header); ; columns-- {
		var rows [][]string
		for _, c := range played {
			rows = append(rows, []string{
				words.CategoryTitle(c.Category), words.Number(c.Finished()), words.WinRate(c.Stats), words.GuessesToWin(c),
				words.Number(c.Points), words.Number(c.Streak), words.Number(c.InProgress),
			}[:columns])
		}
		table := p.Table(header[:columns], rows)
		if p.Width == 0 || lipgloss.Width(table) <= p.Width || columns == 1 {
			return table
		}
	}
}

func fullStats(p paint.Painter, c play.CategoryStats) string {
	n := words.Number
	figures := [][2]string{
		{"Finished", n(c.Finished())}, {"Win rate", words.WinRate(c.Stats)}, {"Streak", n(c.Streak)},
		{"Won", n(c.Won())}, {"Points", n(c.Points)}, {"Best streak", n(c.BestStreak)},
		{"Lost", n(c.Lost)}, {"Best score", n(c.BestScore)}, {"Hinted", n(c.Hinted)},
		{"In progress", n(c.InProgress)}, {"Average score", words.AverageScore(c.Stats)},
	}
	if c.HasDaily() {
		figures = append(figures, [2]string{"Daily streak", n(c.DailyStreak)})
	}
	const columnWidth = 24
	columns := 3
	if p.Width > 0 && p.Width < columns*columnWidth-2 {
		columns = 1
	}
	lines := []string{p.Bold(words.CategoryTitle(c.Category))}
	for row := range slices.Chunk(figures, columns) {
		var cells []string
		for _, f := range row {
			cells = append(cells, fmt.Sprintf("  %s %6s", p.Faint(fmt.Sprintf("%-13s", f[0])), f[1]))
		}
		lines = append(lines, strings.Join(cells, "  "))
	}
	text := strings.Join(lines, "\n") + "\n"
	if c.Won() == 0 {
		return text
	}
	caption := "Guesses to win"
	if c.OneBoard() {
		caption += ", " + words.GuessesToWin(c) + " on average"
	}
	return text + "\n  " + caption + "\n" + p.Chart(paint.Bars(c.Distribution))
}
