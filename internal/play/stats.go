package play

import (
	"context"

	"codebreaker.example/codebreaker.git/internal/game"
)

// Stats sum up a player's ranked games for life.
type Stats struct {
	InProgress   int   `json:"in_progress" example:"1"`
	Lost         int   `json:"lost" example:"1"`
	Distribution []int `json:"distribution" example:"[0,0,0,1,0,0,0,0,0,0]" doc:"Wins in 1 guess, in 2, and so on"`
	Points       int   `json:"points" example:"70"`
	BestScore    int   `json:"best_score" example:"70"`
	Streak       int   `json:"streak" example:"1" doc:"Wins in a row, up to the last game finished"`
	BestStreak   int   `json:"best_streak" example:"1"`
	DailyStreak  int   `json:"daily_streak" example:"0" doc:"Dailies won on dates in a row"`
	Hinted       int   `json:"hinted" example:"0" doc:"Finished games with a hint"`
}

// Won counts the wins.
func (s Stats) Won() (won int) {
	for _, wins := range s.Distribution {
		won += wins
	}
	return won
}

// Padded makes room in the distribution for wins in so many guesses.
func (s Stats) Padded(guesses int) Stats {
	s.Distribution = append(s.Distribution, make([]int, max(0, guesses-len(s.Distribution)))...)
	return s
}

// Games counts the games, finished or not.
func (s Stats) Games() int { return s.InProgress + s.Finished() }

// WinRate is the share of finished games that were won.
func (s Stats) WinRate() float64 { return mean(s.Won(), s.Finished()) }

// AverageScore is over finished games.
func (s Stats) AverageScore() float64 { return mean(s.Points, s.Finished()) }

// AverageGuesses is over wins.
func (s Stats) AverageGuesses() float64 {
	guesses := 0
	for i, wins := range s.Distribution {
		guesses += (i + 1) * wins
	}
	return mean(guesses, s.Won())
}

func mean(sum, count int) float64 { return float64(sum) / float64(max(count, 1)) }

// Finished counts the games won or lost.
func (s Stats) Finished() int { return s.Won() + s.Lost }

// CategoryStats are the statistics of a preset, of [game.Custom], or of all the presets where the category is empty.
type CategoryStats struct {
	Category string
	Stats
}

// OneBoard reports whether the games were all on one board, so that their numbers of guesses can be averaged.
func (c CategoryStats) OneBoard() bool { return c.Category != "" && c.Category != game.Custom }

// HasDaily reports whether dailies are among the category's games.
func (c CategoryStats) HasDaily() bool { return c.Category == "" || c.Category == DailyRules().Name() }

// PlayedCategories gives the statistics of each of some categories in which a player has games.
func PlayedCategories(ctx context.Context, p Player, categories ...string) ([]CategoryStats, error) {
	var played []CategoryStats
	for _, category := range categories {
		stats, err := p.Stats(ctx, category)
		if err != nil {
			return nil, err
		}
		if stats.Games() > 0 {
			played = append(played, CategoryStats{category, stats})
		}
	}
	return played, nil
}

// Categories lists the presets' names, and then [game.Custom].
func Categories() []string { return append(game.PresetNames(), game.Custom) }
