package service

import (
	"cmp"
	"context"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// record files the result of a game that ended at a given time. The transaction that ends it calls this, so it counts once.
func record(tx store.Tx, g store.Game, finishedAt time.Time) error {
	r := g.Result()
	r.FinishedAt = finishedAt
	if err := tx.AddResult(r); err != nil || g.Competition == "" {
		return err
	}
	return recordAttempt(tx, g)
}

// Totals sums up the player's results. Its cost does not grow with their history, except after an import or a merge.
func (a *Account) Totals(ctx context.Context) (history.Totals, error) {
	return a.readTotals(ctx, func(store.View, time.Time) error { return nil })
}

// readTotals is [Account.Totals] with more reads in the same snapshot.
func (a *Account) readTotals(ctx context.Context, read func(v store.View, now time.Time) error) (totals history.Totals, err error) {
	var renew func(store.Tx) error
	err = a.readAfterExpiry(ctx, func(v store.View, now time.Time) (err error) {
		totals, renew, err = v.Totals(a.id, now)
		return cmp.Or(err, read(v, now))
	})
	if err == nil && renew != nil {
		_ = a.service.store.TryUpdate(ctx, a.id, renew) // a failure leaves it to the next read
	}
	return totals, err
}

// Stats implements [play.Player].
func (a *Account) Stats(ctx context.Context, name string) (_ play.Stats, err error) {
	category := history.AllPresets
	if name != "" {
		category, err = game.ParseCategory(name)
		if err != nil {
			return play.Stats{}, err
		}
	}
	var (
		unfinished  []store.Game
		dailyStreak int
	)
	totals, err := a.readTotals(ctx, func(v store.View, now time.Time) (err error) {
		if unfinished, err = v.UnfinishedGames(a.id, now); err == nil {
			dailyStreak, err = a.dailyStreak(v, now)
		}
		return err
	})
	stats := totals.Stats[category]
	stats.DailyStreak = dailyStreak
	for _, g := range unfinished {
		if g.Kind.Counts() && slices.Contains(history.CountsIn(g.Rules.Name()), category) {
			stats.InProgress++
		}
	}
	for _, preset := range game.Presets() {
		if slices.Contains(history.CountsIn(preset.Name()), category) {
			stats = stats.Padded(preset.MaxGuesses)
		}
	}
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
