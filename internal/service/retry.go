package service

import (
	"context"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/solver"
	"codebreaker.example/codebreaker.git/internal/store"
)

// startRetry starts the game of a [play.Retry]. That of a rung is against the same codemaker.
func (a *Account) startRetry(ctx context.Context, setup play.Setup) (play.Game, bool, error) {
	old, err := a.revealed(ctx, setup.Retry.Game)
	if err != nil {
		return play.Game{}, false, err
	}
	from := setup.Retry.From
	if last := max(1, len(old.Clues)); from < 1 || from > last {
		return play.Game{}, false, play.InvalidRequest.Because("That game can be tried again from guess 1 to %d, not %d.", last, from)
	}
	state, kind := game.State{Rules: old.Rules, Clues: old.Clues[:from-1]}, game.Retry
	if old.Kind.OnLadder() {
		kind = game.LadderRetry
	}
	random, err := a.service.newRand()
	if err != nil {
		return play.Game{}, false, err
	}
	secret, err := withCoach(ctx, a, func(context.Context) (game.Code, error) {
		start, err := solver.Start(state.Rules)
		if err != nil {
			return "", err
		}
		return start.After(state.Clues...).RandomCode(random), nil
	})
	if err != nil {
		return play.Game{}, false, err
	}
	made := store.NewGame(kind, game.Game{State: state, Secret: secret}, "")
	return a.startGame(ctx, made, setup.Reuse, func(other store.Game) bool {
		return other.Rules == state.Rules && slices.Equal(other.Clues, state.Clues)
	})
}
