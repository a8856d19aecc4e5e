package play

import (
	"context"
	"errors"

	"codebreaker.example/codebreaker.git/internal/game"
)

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

// Kind is the kind of game that the setup asks for. It refuses a setup that makes more than one choice.
func (s Setup) Kind() (game.Kind, error) {
	kind := game.Ranked
	for _, choice := range []struct {
		made bool
		kind game.Kind
	}{
		{s.Secret != nil, game.Practice},
		{s.Seed != nil, game.Practice},
		{s.Daily != "", game.Daily},
		{s.Challenge != "", game.Challenge},
		{s.Retry != nil, game.Retry},
	} {
		if !choice.made {
			continue
		}
		if kind != game.Ranked {
			return "", InvalidRequest.Because("A game has one secret: choose only one of secret, seed, daily, challenge and retry.")
		}
		kind = choice.kind
	}
	return kind, nil
}

// A Retry is a practice game from a position of a finished one. Its secret is
// drawn afresh from the codes that fit there, since the player has seen the old one.
type Retry struct {
	Game string
	From int // the guess to make again, counted from 1
}

// ResumeOrStart picks up the game that [Player.Resumable] finds, or else starts a fresh one.
func ResumeOrStart(ctx context.Context, p Player, rules game.Rules) (g Game, fresh bool, err error) {
	if g, err = p.Resumable(ctx, rules); errors.Is(err, NotFound) {
		return p.Start(ctx, Setup{Rules: rules})
	}
	return g, false, err
}
