package service

import (
	"context"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// MaxUnfinished is the most games in progress that a server's player may have.
const MaxUnfinished = 500

// Start implements [play.Player].
func (a *Account) Start(ctx context.Context, setup play.Setup) (play.Game, bool, error) {
	kind, err := setup.Kind()
	if err != nil {
		return play.Game{}, false, err
	}
	switch kind {
	case game.Daily:
		return a.startDaily(ctx, setup.Daily)
	case game.Challenge:
		return a.startChallenge(ctx, setup)
	}
	dealt, err := a.deal(ctx, setup)
	if err != nil {
		return play.Game{}, false, err
	}
	var g store.Game
	err = a.update(ctx, func(tx store.Tx, now time.Time) (err error) {
		g, err = a.add(tx, now, store.Game{Game: dealt, Kind: kind, Given: len(dealt.Clues)})
		return err
	})
	if err != nil {
		return play.Game{}, false, err
	}
	return show(g), true, nil
}

// deal chooses the secret of a game that is no competition.
func (a *Account) deal(ctx context.Context, setup play.Setup) (game.Game, error) {
	var (
		secret game.Code
		err    error
	)
	switch {
	case setup.Retry != nil:
		return a.retryGame(ctx, *setup.Retry)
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
			return g, play.TooMany.Because("You have %d games in progress, which is the limit. Finish one or give it up first.", MaxUnfinished)
		}
	}
	g.Player, g.CreatedAt, g.UpdatedAt, g.ExpiresAt = a.id, now, now, a.expiry(now)
	var err error
	g.ID, err = tx.AddGame(g)
	return g, err
}
