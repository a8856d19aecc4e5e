package words

import (
	"fmt"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// What is said beside statistics.
const (
	NotCounted  = "Practice games, puzzles and challenges do not count."
	CustomApart = "Custom boards count apart, since some are much easier than others."
	BarsCaption = "Games by the guesses taken"
)

// noFigure stands for an average of nothing, or of things that cannot be compared.
const noFigure = "-"

// CategoryTitle names a category of statistics: "Classic", "All presets".
func CategoryTitle(category string) string {
	if category == "" {
		return "All presets"
	}
	return Capital(category)
}

// NoStats says that a category has no games.
func NoStats(category string) string {
	if category == "" {
		return "No games to count yet. Play one, and your statistics will grow here."
	}
	return fmt.Sprintf("No %s games to count yet. Play one, and your statistics will grow here.", category)
}

// WinRate writes the share of finished games that were won.
func WinRate(s play.Stats) string {
	if s.Finished() == 0 {
		return noFigure
	}
	return fmt.Sprintf("%.0f%%", 100*s.WinRate())
}

// AverageScore writes the mean score of the finished games.
func AverageScore(s play.Stats) string {
	if s.Finished() == 0 {
		return noFigure
	}
	return fmt.Sprintf("%.1f", s.AverageScore())
}

// GuessesToWin writes the mean number of guesses in a win, if the wins were on one board.
func GuessesToWin(c play.CategoryStats) string {
	if c.Won() == 0 || !c.OneBoard() {
		return noFigure
	}
	return Decimal(c.AverageGuesses())
}

// DayResult says in a few words how a day of the calendar stands: "won in 4", "lost, as practice", "not played".
func DayResult(day play.CalendarDay) string {
	var result string
	switch day.Status {
	case game.Won:
		result = fmt.Sprintf("won in %d", day.Guesses)
	case game.Lost:
		result = "lost"
	case game.InProgress:
		result = "in progress"
	default:
		result = "not played"
	}
	if day.Practice {
		return result + ", as practice"
	}
	return result
}
