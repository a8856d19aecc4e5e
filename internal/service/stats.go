package service

import (
	"context"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// record counts a game that has just ended. The transaction that ends it calls this, so it counts once.
func record(tx store.Tx, g store.Game) error {
	if err := recordResult(tx, g); err != nil {
		return err
	}
	switch {
	case g.Kind.HasStandings():
		return recordAttempt(tx, g)
	case g.Kind == game.PastDaily:
		return recordPastDaily(tx, g)
	default:
		return nil
	}
}

// Stats implements [play.Player].
func (a *Account) Stats(ctx context.Context, name string) (stats play.Stats, err error) {
	category := allPresets
	if name != "" {
		category, err = game.ParseCategory(name)
		if err != nil {
			return play.Stats{}, err
		}
	}
	err = a.readAfterExpiry(ctx, func(v store.View, now time.Time) (err error) {
		stats, err = a.stats(v, now, category)
		return err
	})
	return stats, err
}

// readAfterExpiry reads a snapshot in which the player's expired games have been counted. It writes only if there are any.
func (a *Account) readAfterExpiry(ctx context.Context, read func(v store.View, now time.Time) error) error {
	v, now := a.view(ctx)
	expired, err := v.ExpiredGames(a.id, now)
	if err == nil && len(expired) > 0 {
		err = a.update(ctx, a.closeExpired)
	}
	if err != nil {
		return err
	}
	return a.service.store.Snapshot(ctx, func(v store.View) error { return read(v, now) })
}

func (a *Account) stats(v store.View, now time.Time, category string) (play.Stats, error) {
	t, err := v.Tally(a.id, category)
	if err != nil {
		return play.Stats{}, err
	}
	unfinished, err := v.UnfinishedByBoard(a.id, now)
	if err != nil {
		return play.Stats{}, err
	}
	dailyStreak, err := a.dailyStreak(v, now)
	if err != nil {
		return play.Stats{}, err
	}
	stats := play.Stats{
		Lost: t.Lost, Distribution: t.Distribution, Points: t.Points, BestScore: t.BestScore,
		Streak: t.Streak, BestStreak: t.BestStreak, DailyStreak: dailyStreak, Hinted: t.Hinted,
	}
	for _, u := range unfinished {
		if u.Kind.Counts() && slices.Contains(talliesOf(u.Rules.Name()), category) {
			stats.InProgress += u.Games
			stats.Hinted += u.Hinted
		}
	}
	for _, preset := range game.Presets() {
		if slices.Contains(talliesOf(preset.Name()), category) {
			stats.Distribution = padded(stats.Distribution, preset.MaxGuesses)
		}
	}
	return stats, nil
}
