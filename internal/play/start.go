package play

import (
	"context"
	"errors"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/store"
)

// MaxUnfinished is the most games in progress that a server's player may have.
const MaxUnfinished = 500

// A Setup describes a game to start. With none of the choices made, it is a ranked game with a random secret.
type Setup struct {
	Rules game.Rules // ignored by a daily, a challenge and a retry, which have their own

	// At most one of these may be chosen.
	Secret    *string // as it was typed
	Seed      *string
	Daily     Date
	Challenge string // its id
	Retry     *Retry
}

// A Retry is a practice game from a position of a finished one. Its secret is
// drawn afresh from the codes that fit there, since the player has seen the old one.
type Retry struct {
	Game string
	From int // the guess to make again, counted from 1
}

// Start implements [Player].
func (a *Account) Start(ctx context.Context, setup Setup) (Game, bool, error) {
	chosen := 0
	for _, choice := range []bool{setup.Secret != nil, setup.Seed != nil, setup.Daily != "", setup.Challenge != "", setup.Retry != nil} {
		if choice {
			chosen++
		}
	}
	switch {
	case chosen > 1:
		return Game{}, false, InvalidRequest.Because("A game has one secret: choose only one of secret, seed, daily, challenge and retry.")
	case setup.Daily != "":
		return a.startDaily(ctx, setup.Daily)
	case setup.Challenge != "":
		return a.startChallenge(ctx, setup.Challenge)
	}
	dealt, err := a.deal(ctx, setup)
	if err != nil {
		return Game{}, false, err
	}
	var g store.Game
	err = a.update(ctx, func(tx store.Tx, now time.Time) (err error) {
		g, err = a.add(tx, now, store.Game{Game: dealt, Practice: chosen > 0})
		return err
	})
	if err != nil {
		return Game{}, false, err
	}
	return show(g), true, nil
}

// deal chooses the secret of a game that is no puzzle.
func (a *Account) deal(ctx context.Context, setup Setup) (game.Game, error) {
	var (
		secret game.Code
		err    error
	)
	switch {
	case setup.Retry != nil:
		return a.redeal(ctx, *setup.Retry)
	case setup.Secret != nil:
		secret, err = setup.Rules.ParseCode(*setup.Secret)
	case setup.Seed != nil:
		secret = setup.Rules.SeededCode(*setup.Seed)
	default:
		secret, err = setup.Rules.RandomCode(a.service.config.Random)
	}
	return game.New(setup.Rules, secret), err
}

// add files a new game as the player's.
func (a *Account) add(tx store.Tx, now time.Time, g store.Game) (store.Game, error) {
	if a.hosted() {
		unfinished, err := tx.CountUnfinished(a.id, now)
		if err != nil {
			return g, err
		}
		if unfinished >= MaxUnfinished {
			return g, TooMany.Because("You have %d games in progress, which is the limit. Finish one or give it up first.", MaxUnfinished)
		}
	}
	g.Player, g.CreatedAt, g.UpdatedAt, g.ExpiresAt = a.id, now, now, a.expiry(now)
	var err error
	g.ID, err = tx.AddGame(g)
	return g, err
}

// ResumeOrStart picks up the game that [Player.Resumable] finds, or else starts a fresh one.
func ResumeOrStart(ctx context.Context, p Player, rules game.Rules) (g Game, fresh bool, err error) {
	if g, err = p.Resumable(ctx, rules); errors.Is(err, NotFound) {
		return p.Start(ctx, Setup{Rules: rules})
	}
	return g, false, err
}
