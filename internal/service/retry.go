package service

import (
	"context"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/solver"
	"codebreaker.example/codebreaker.git/internal/store"
)

// prepareRetry makes the game of a [play.Retry]. That of a rung is against the same codemaker.
func (a *Account) prepareRetry(ctx context.Context, setup play.Setup) (starter, error) {
	old, err := a.revealed(ctx, setup.Retry.Game)
	if err != nil {
		return nil, err
	}
	from := setup.Retry.From
	if last := max(1, len(old.Clues)); from < 1 || from > last {
		return nil, play.InvalidRequest.Because("That game can be tried again from guess 1 to %d, not %d.", last, from)
	}
	state, kind := game.State{Rules: old.Rules, Clues: old.Clues[:from-1]}, game.Retry
	if old.Kind.OnLadder() {
		kind = game.LadderRetry
	}
	secret, err := withCoach(ctx, a, func(context.Context) (game.Code, error) {
		start, err := solver.Start(state.Rules)
		if err != nil {
			return "", err
		}
		return start.After(state.Clues...).RandomCode(a.service.NewRand()), nil
	})
	made := store.NewGame(kind, game.Game{State: state, Secret: secret}, "")
	return a.reuseOrAdd(made, setup.Reuse, func(other store.Game) bool {
		return untouched(other) && other.Rules == state.Rules && slices.Equal(other.Clues, state.Clues)
	}), err
}
