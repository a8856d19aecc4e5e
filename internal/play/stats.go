package play

import (
	"context"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/store"
)

// allPresets names the tally over the four presets.
const allPresets = "presets"

// Stats sum up a player's ranked games for life.
type Stats struct {
	InProgress   int
	Lost         int
	Distribution []int // wins in 1 guess, in 2, ...
	Points       int
	BestScore    int
	Streak       int // wins in a row, up to the last game finished
	BestStreak   int
	DailyStreak  int // dailies won on dates in a row
	Hinted       int // games with a hint, finished or not
}

// Won counts the wins.
func (s Stats) Won() (won int) {
	for _, wins := range s.Distribution {
		won += wins
	}
	return won
}

// Games counts the games, finished or not.
func (s Stats) Games() int { return s.InProgress + s.Won() + s.Lost }

// WinRate is the share of finished games that were won.
func (s Stats) WinRate() float64 { return mean(s.Won(), s.Won()+s.Lost) }

// AverageScore is over finished games.
func (s Stats) AverageScore() float64 { return mean(s.Points, s.Won()+s.Lost) }

// AverageGuesses is over wins.
func (s Stats) AverageGuesses() float64 {
	guesses := 0
	for i, wins := range s.Distribution {
		guesses += (i + 1) * wins
	}
	return mean(guesses, s.Won())
}

func mean(sum, count int) float64 { return float64(sum) / float64(max(count, 1)) }

// talliesOf names the tallies in which a board's games count.
func talliesOf(rules game.Rules) []string {
	if name := rules.Name(); name != game.Custom {
		return []string{name, allPresets}
	}
	return []string{game.Custom}
}

// record counts a game that has just ended. The transaction that ends it calls this, so it counts once.
func record(tx store.Tx, g store.Game) error {
	if g.Puzzle != "" {
		if err := recordAttempt(tx, g); err != nil {
			return err
		}
	}
	if g.Practice {
		return nil
	}
	for _, board := range talliesOf(g.Rules) {
		tally, err := tx.Tally(g.Player, board)
		if err != nil {
			return err
		}
		if err := tx.SaveTally(g.Player, count(tally, g)); err != nil {
			return err
		}
	}
	return nil
}

func count(t store.Tally, g store.Game) store.Tally {
	if g.Hinted {
		t.Hinted++
	}
	if g.Status() == game.Lost {
		t.Lost++
		t.Streak = 0
		return t
	}
	t.Distribution = padded(t.Distribution, len(g.Clues))
	t.Distribution[len(g.Clues)-1]++
	t.Points += g.Score()
	t.BestScore = max(t.BestScore, g.Score())
	t.Streak++
	t.BestStreak = max(t.BestStreak, t.Streak)
	return t
}

func padded(counts []int, length int) []int {
	return append(counts, make([]int, max(0, length-len(counts)))...)
}

// Stats implements [Player].
func (a *Account) Stats(ctx context.Context, name string) (stats Stats, err error) {
	board := allPresets
	if name != "" {
		if board, err = game.ParseCategory(name); err != nil {
			return Stats{}, err
		}
	}
	// This is an update so that expired games are counted first, and no game ends between the reads.
	err = a.update(ctx, func(tx store.Tx, now time.Time) (err error) {
		if err := a.settle(tx, now); err != nil {
			return err
		}
		stats, err = a.stats(tx.View, now, board)
		return err
	})
	return stats, err
}

func (a *Account) stats(v store.View, now time.Time, board string) (Stats, error) {
	t, err := v.Tally(a.id, board)
	if err != nil {
		return Stats{}, err
	}
	underway, err := v.Underway(a.id, now)
	if err != nil {
		return Stats{}, err
	}
	attempts, err := v.Attempts(a.id)
	if err != nil {
		return Stats{}, err
	}
	stats := Stats{
		Lost: t.Lost, Distribution: t.Distribution, Points: t.Points, BestScore: t.BestScore,
		Streak: t.Streak, BestStreak: t.BestStreak, DailyStreak: dailyStreak(attempts, now), Hinted: t.Hinted,
	}
	for _, u := range underway {
		if slices.Contains(talliesOf(u.Rules), board) {
			stats.InProgress += u.Games
			stats.Hinted += u.Hinted
		}
	}
	for _, preset := range game.Presets() {
		if slices.Contains(talliesOf(preset), board) {
			stats.Distribution = padded(stats.Distribution, preset.MaxGuesses)
		}
	}
	return stats, nil
}
