// Package report writes statistics, lists of games, reviews and standings as text for a terminal.
package report

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A Tally is the statistics of some games, under a title.
type Tally struct {
	Title string
	play.Stats
}

// Stats is [Gather] and then [Tallies].
func Stats(ctx context.Context, p paint.Painter, player play.Player, name string) (string, error) {
	tallies, err := Gather(ctx, player, name)
	if err != nil {
		return "", err
	}
	return Tallies(p, tallies, name), nil
}

// Gather tallies the games of one name that [play.Player.Stats] takes, if there are any.
// Where the name is empty, it tallies all the presets together and then each board that has been played.
func Gather(ctx context.Context, player play.Player, name string) (tallies []Tally, err error) {
	names := []string{name}
	if name == "" {
		names = append(append(names, game.PresetNames()...), game.Custom)
	}
	presetGames := 0
	for _, board := range names {
		stats, err := player.Stats(ctx, board)
		if err != nil {
			return nil, err
		}
		switch {
		case stats.Games() == 0:
		case board == "":
			presetGames, tallies = stats.Games(), append(tallies, Tally{"All presets", stats})
		case board != game.Custom && stats.Games() == presetGames: // the only preset played, so the two would be the same
			tallies[0] = Tally{words.Capital(board), stats}
		default:
			tallies = append(tallies, Tally{words.Capital(board), stats})
		}
	}
	return tallies, nil
}

// Tallies reports on what [Gather] found for a name.
func Tallies(p paint.Painter, tallies []Tally, name string) string {
	if len(tallies) == 0 {
		return p.Wrap(0, "No "+strings.TrimSpace(name+" games")+" to count yet. Play one, and your statistics will grow here. "+
			"Practice games never count.") + "\n"
	}
	sections := make([]string, len(tallies))
	for i, tally := range tallies {
		sections[i] = section(p, tally.Title, tally.Stats)
	}
	return strings.Join(sections, "\n")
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
	const columns, columnWidth = 3, 24
	for i := range figures {
		f, end := figures[i], []string{"  ", "  ", "\n"}[i%columns]
		if p.Width > 0 && p.Width < columns*columnWidth-2 { // one column after another
			rows := len(figures) / columns
			f, end = figures[i%rows*columns+i/rows], "\n"
		}
		fmt.Fprintf(&text, "  %s %6s%s", p.Faint(fmt.Sprintf("%-13s", f[0])), f[1], end)
	}
	if s.Won() > 0 {
		fmt.Fprintf(&text, "\n  Guesses to win, %.2f on average\n%s", s.AverageGuesses(), p.Chart(paint.Bars(s.Distribution)))
	}
	return text.String()
}
