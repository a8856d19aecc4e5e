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

// A Tally is the statistics of one category.
type Tally = play.CategoryStats

// Stats is [Gather] and then [Tallies].
func Stats(ctx context.Context, p paint.Painter, player play.Player, name string) (string, error) {
	tallies, err := Gather(ctx, player, name)
	if err != nil {
		return "", err
	}
	return Tallies(p, tallies, name), nil
}

// Gather tallies the games of one category, if there are any. Where the name is empty, it tallies
// each category that has been played, after all the presets together if several of those have been.
func Gather(ctx context.Context, player play.Player, name string) ([]Tally, error) {
	if name != "" {
		return play.PlayedCategories(ctx, player, name)
	}
	tallies, err := play.PlayedCategories(ctx, player, append([]string{""}, play.Categories()...)...)
	if len(tallies) > 1 && tallies[0].Games() == tallies[1].Games() {
		tallies = tallies[1:]
	}
	return tallies, err
}

// Tallies reports on what [Gather] found for a name: one category in full, or several in a table.
func Tallies(p paint.Painter, tallies []Tally, name string) string {
	switch len(tallies) {
	case 0:
		return p.Wrap(0, words.NoStats(name)+" "+words.NotCounted) + "\n"
	case 1:
		return fullTally(p, tallies[0])
	}
	text := tallyTable(p, tallies) + "\n"
	if streak := tallies[0].DailyStreak; streak > 0 {
		text += "Daily streak: " + words.Count(streak, "day", "days") + "\n"
	}
	if tallies[len(tallies)-1].Category == game.Custom {
		text += faint(p, words.CustomApart) + "\n"
	}
	return text + faint(p, words.NotCounted) + "\n"
}

// tallyTable has a row for each tally. It drops columns from the right until it fits.
func tallyTable(p paint.Painter, tallies []Tally) string {
	header := []string{"Board", ">Finished", ">Win rate", ">Guesses to win", ">Points", ">Streak", ">In progress"}
	for columns := len(header); ; columns-- {
		var rows [][]string
		for _, t := range tallies {
			rows = append(rows, []string{
				words.CategoryTitle(t.Category), words.Number(t.Finished()), words.WinRate(t.Stats), words.GuessesToWin(t),
				words.Number(t.Points), words.Number(t.Streak), words.Number(t.InProgress),
			}[:columns])
		}
		table := p.Table(header[:columns], rows)
		if p.Width == 0 || lipgloss.Width(table) <= p.Width || columns == 1 {
			return table
		}
	}
}

func fullTally(p paint.Painter, t Tally) string {
	n := words.Number
	figures := [][2]string{
		{"Finished", n(t.Finished())}, {"Win rate", words.WinRate(t.Stats)}, {"Streak", n(t.Streak)},
		{"Won", n(t.Won())}, {"Points", n(t.Points)}, {"Best streak", n(t.BestStreak)},
		{"Lost", n(t.Lost)}, {"Best score", n(t.BestScore)}, {"Hinted", n(t.Hinted)},
		{"In progress", n(t.InProgress)}, {"Average score", words.AverageScore(t.Stats)},
	}
	if t.HasDaily() {
		figures = append(figures, [2]string{"Daily streak", n(t.DailyStreak)})
	}
	const columnWidth = 24
	columns := 3
	if p.Width > 0 && p.Width < columns*columnWidth-2 {
		columns = 1
	}
	text := p.Bold(words.CategoryTitle(t.Category)) + "\n"
	for row := range slices.Chunk(figures, columns) {
		var cells []string
		for _, f := range row {
			cells = append(cells, fmt.Sprintf("  %s %6s", p.Faint(fmt.Sprintf("%-13s", f[0])), f[1]))
		}
		text += strings.Join(cells, "  ") + "\n"
	}
	if t.Won() == 0 {
		return text
	}
	caption := "Guesses to win"
	if t.OneBoard() {
		caption += ", " + words.GuessesToWin(t) + " on average"
	}
	return text + "\n  " + caption + "\n" + p.Chart(paint.Bars(t.Distribution))
}
