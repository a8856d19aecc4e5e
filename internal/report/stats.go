// Package report writes statistics, lists of games, reviews and standings as text for a terminal.
package report

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/paint"
	"codebreaker.example/codebreaker.git/internal/play"
)

// Stats reports on the games of one name that [play.Player.Stats] takes.
// Where that is empty, it reports on all the presets together and then on each board that has been played.
func Stats(ctx context.Context, p paint.Painter, player play.Player, name string) (string, error) {
	names := []string{name}
	if name == "" {
		names = append(append(names, game.PresetNames()...), game.Custom)
	}
	var sections []string
	presetGames := 0
	for _, board := range names {
		stats, err := player.Stats(ctx, board)
		if err != nil {
			return "", err
		}
		switch {
		case stats.Games() == 0:
		case board == "":
			presetGames, sections = stats.Games(), append(sections, section(p, "All presets", stats))
		case board != game.Custom && stats.Games() == presetGames: // the only preset played, so the two would be the same
			sections[0] = section(p, capital(board), stats)
		default:
			sections = append(sections, section(p, capital(board), stats))
		}
	}
	if len(sections) == 0 {
		return p.Wrap(0, "No "+strings.TrimSpace(name+" games")+" to count yet. Play one, and your statistics will grow here. "+
			"Practice games never count.") + "\n", nil
	}
	return strings.Join(sections, "\n"), nil
}

func section(p paint.Painter, title string, s play.Stats) string {
	figure := func(format string, value float64, games int) string {
		if games == 0 {
			return "-"
		}
		return fmt.Sprintf(format, value)
	}
	n, finished := strconv.Itoa, s.Won()+s.Lost
	figures := [][2]string{
		{"Played", n(s.Games())}, {"Win rate", figure("%.0f%%", 100*s.WinRate(), finished)}, {"Streak", n(s.Streak)},
		{"Won", n(s.Won())}, {"Points", n(s.Points)}, {"Best streak", n(s.BestStreak)},
		{"Lost", n(s.Lost)}, {"Best score", n(s.BestScore)}, {"Daily streak", n(s.DailyStreak)},
		{"In progress", n(s.InProgress)}, {"Average score", figure("%.1f", s.AverageScore(), finished)}, {"Hinted", n(s.Hinted)},
	}
	var text strings.Builder
	text.WriteString(p.Bold(title) + "\n")
	for i, f := range figures {
		fmt.Fprintf(&text, "  %s %6s%s", p.Faint(fmt.Sprintf("%-13s", f[0])), f[1], []string{"  ", "  ", "\n"}[i%3])
	}
	if s.Won() > 0 {
		fmt.Fprintf(&text, "\n  Guesses to win, %.2f on average\n%s", s.AverageGuesses(), p.Chart(paint.Bars(s.Distribution)))
	}
	return text.String()
}

func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
