package service

import (
	"context"
	"time"

	"codebreaker.example/codebreaker.git/internal/store"
)

// closeExpired closes the player's games that expired unfinished: one with a guess is a loss, and one without is forgotten.
// Whatever depends on the order of a player's results calls it first.
func (a *Account) closeExpired(tx store.Tx, now time.Time) error {
	if !a.hosted() {
		return nil
	}
	expired, err := tx.ExpiredGames(a.id, now)
	if err != nil {
		return err
	}
	for _, g := range expired {
		g.GaveUp = true
		if len(g.Clues) > 0 {
			err = record(tx, g)
		} else if g.Kind.HasStandings() {
			err = tx.DeleteAttempt(a.id, g.Competition)
		}
		if err != nil {
			return err
		}
		if err := tx.DeleteGame(g.ID); err != nil {
			return err
		}
	}
	return nil
}

// Expire removes from the store all that has expired, in steps small enough for play to go on between them.
// Nothing that a player sees waits for it, and any number of servers may run it at once.
func (s *Service) Expire(ctx context.Context) error {
	const step = 100
	for now := s.Now(); ; {
		var purged int
		err := s.store.Update(ctx, store.Nobody, func(tx store.Tx) (err error) {
			purged, err = tx.Purge(now, step)
			return err
		})
		if err != nil {
			return err
		}
		players, err := s.store.View(ctx).PlayersWithExpiredGames(now, step)
		if err != nil || purged+len(players) == 0 {
			return err
		}
		for _, player := range players {
			account := &Account{s, player}
			if err := account.update(ctx, func(tx store.Tx, _ time.Time) error { return account.closeExpired(tx, now) }); err != nil {
				return err
			}
		}
	}
}
