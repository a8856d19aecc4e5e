package service

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"codebreaker.example/codebreaker.git/internal/store"
)

// closeExpired closes the player's games that expired unfinished: one with a guess was lost when it expired, and one without is forgotten.
// Whatever reads a player's results calls it first.
func (a *Account) closeExpired(tx store.Tx, now time.Time) error {
	if !a.hasKey() {
		return nil
	}
	expired, err := tx.ExpiredGames(a.id, now)
	if err != nil {
		return err
	}
	for _, g := range expired {
		g.GaveUp = true
		if len(g.Clues) > g.Given {
			err = record(tx, g, g.ExpiresAt)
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
// A player who is locked, or whose data is damaged, is left for the next time and delays nobody else.
func (s *Service) Expire(ctx context.Context) error {
	now := s.Now()
	return errors.Join(s.closeAllExpired(ctx, now), s.store.Purge(ctx, now))
}

// expiryWorkers is how many players' games are closed at once. On SQLite they share one sync to disk.
const expiryWorkers = 8

// closeAllExpired calls [Account.closeExpired] for each player who needs it, and returns the first failure.
func (s *Service) closeAllExpired(ctx context.Context, now time.Time) error {
	players, err := s.store.View(ctx).PlayersWithExpiredGames(now)
	if err != nil {
		return err
	}
	var workers errgroup.Group
	workers.SetLimit(expiryWorkers)
	for _, player := range players {
		if ctx.Err() != nil {
			break
		}
		workers.Go(func() error {
			account := &Account{service: s, id: player}
			err := s.store.TryUpdate(ctx, player, func(tx store.Tx) error { return account.closeExpired(tx, now) })
			if err != nil && !errors.Is(err, store.ErrLocked) {
				return fmt.Errorf("player %d: %w", player, err)
			}
			return nil
		})
	}
	return workers.Wait()
}
