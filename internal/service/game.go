package service

import (
	"context"
	"errors"
	"strconv"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// parseID gives zero, which is no game's id, for text that is not one.
func parseID(text string) store.GameID {
	id, err := strconv.ParseUint(play.TrimLink(text), 10, 63)
	if err != nil {
		return 0
	}
	return store.GameID(id)
}

func (a *Account) find(v store.View, now time.Time, id string) (store.Game, error) {
	g, err := v.Game(a.id, now, parseID(id))
	switch {
	case !errors.Is(err, store.ErrMissing):
		return g, err
	case a.hasKey():
		return g, play.NotFound.Because("You have no game with that id. It may have expired.")
	default:
		return g, play.NotFound.Because("You have no game with that id.")
	}
}

// Game implements [play.Player].
func (a *Account) Game(ctx context.Context, id string) (play.Game, error) {
	v, now := a.view(ctx)
	g, err := a.find(v, now, id)
	if err != nil {
		return play.Game{}, err
	}
	return g.Visible(), nil
}

// Guess implements [play.Player].
func (a *Account) Guess(ctx context.Context, id, entry string) (play.Game, error) {
	return a.move(ctx, id, func(kind game.Kind, g game.Game) (game.Game, error) {
		if kind.OnLadder() {
			return a.service.guessAtRung(g, entry)
		}
		return g.Guess(entry)
	})
}

// GiveUp implements [play.Player].
func (a *Account) GiveUp(ctx context.Context, id string) (play.Game, error) {
	return a.move(ctx, id, func(_ game.Kind, g game.Game) (game.Game, error) { return g.GiveUp() })
}

// move makes a move on the game as it is on file, and files its result in the same transaction if that ends it.
func (a *Account) move(ctx context.Context, id string, move func(game.Kind, game.Game) (game.Game, error)) (play.Game, error) {
	var g store.Game
	err := a.update(ctx, func(tx store.Tx, now time.Time) (err error) {
		g, err = a.find(tx.View, now, id)
		if err != nil {
			return err
		}
		moved, err := move(g.Kind, game.Game{State: g.State, Secret: g.Secret})
		if err != nil {
			return err
		}
		g.State, g.Secret, g.UpdatedAt = moved.State, moved.Secret, now
		// A drill keeps the guesses left of its position, so that it is judged as the mistake was, but ends after one.
		g.GaveUp = g.GaveUp || g.Kind.OneTry() && !g.Over()
		if until := a.expiry(now); until.After(g.ExpiresAt) { // a server with a shorter keep shortens nothing
			g.ExpiresAt = until
		}
		if err := tx.SaveGame(g); err != nil || !g.Over() {
			return err
		}
		return record(tx, g, now)
	})
	if err != nil {
		return play.Game{}, err
	}
	return g.Visible(), nil
}
