package service

import (
	"context"
	"crypto/rand"
	"math/big"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// retryGame sets up the game of a [play.Retry].
func (a *Account) retryGame(ctx context.Context, retry play.Retry) (game.Game, error) {
	old, err := a.finished(ctx, retry.Game)
	if err != nil {
		return game.Game{}, err
	}
	if last := max(1, len(old.Clues)); retry.From < 1 || retry.From > last {
		return game.Game{}, play.InvalidRequest.Because("That game can be tried again from guess 1 to %d, not %d.", last, retry.From)
	}
	state := game.State{Rules: old.Rules, Clues: old.Clues[:retry.From-1]}
	return withCoach(ctx, a, func(context.Context) (game.Game, error) {
		start, err := solver.Start(state.Rules)
		if err != nil {
			return game.Game{}, err
		}
		candidates := start.After(state.Clues...).Codes()
		pick, err := rand.Int(a.service.config.Random, big.NewInt(int64(len(candidates))))
		if err != nil {
			return game.Game{}, err
		}
		return game.Game{State: state, Secret: candidates[pick.Int64()]}, nil
	})
}
