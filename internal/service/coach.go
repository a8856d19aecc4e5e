package service

import (
	"context"
	"crypto/rand"
	"math/big"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/solver"
	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/words"
)

// Hint implements [play.Player]. It is no move, so it does not put off the game's expiry.
func (a *Account) Hint(ctx context.Context, id string) (play.Advice, error) {
	seen, err := a.Game(ctx, id)
	if err != nil {
		return play.Advice{}, err
	}
	if seen.NoHints {
		return play.Advice{}, play.NoHints.Because(words.HintsOff)
	}
	advice, err := withCoach(ctx, a, func() (play.Advice, error) {
		advice, err := coach.Hint(ctx, seen.State)
		return words.Advice(seen.Rules, seen.Clues, advice), err
	})
	if err != nil || seen.Hinted {
		return advice, err
	}
	err = a.update(ctx, func(tx store.Tx, now time.Time) error {
		g, err := a.find(tx.View, now, id)
		if err != nil {
			return err
		}
		if err := g.CheckInProgress(); err != nil {
			return err
		}
		g.Hinted = true
		return tx.SaveGame(g)
	})
	if err != nil {
		return play.Advice{}, err
	}
	return advice, nil
}

// Review implements [play.Player].
func (a *Account) Review(ctx context.Context, id string) (play.Review, error) {
	g, err := a.finished(ctx, id)
	if err != nil {
		return play.Review{}, err
	}
	return withCoach(ctx, a, func() (play.Review, error) {
		review, err := coach.Grade(ctx, g.State, g.Given)
		return words.Review(g, review), err
	})
}

func (a *Account) finished(ctx context.Context, id string) (play.Game, error) {
	g, err := a.Game(ctx, id)
	if err == nil && !g.Over() {
		err = play.NotOver.Because("That game is still in progress. Finish it or give it up first.")
	}
	return g, err
}

// Solve is [coach.Solve] under the service's limit on analysis. It needs no player.
func (s *Service) Solve(ctx context.Context, rules game.Rules, clues []game.Clue) (play.Advice, error) {
	return withCoach(ctx, s.anonymous(), func() (play.Advice, error) {
		advice, err := coach.Solve(ctx, rules, clues)
		return words.Advice(rules, clues, advice), err
	})
}

// redeal sets up the game of a [play.Retry].
func (a *Account) redeal(ctx context.Context, retry play.Retry) (game.Game, error) {
	old, err := a.finished(ctx, retry.Game)
	if err != nil {
		return game.Game{}, err
	}
	if last := max(1, len(old.Clues)); retry.From < 1 || retry.From > last {
		return game.Game{}, play.InvalidRequest.Because("That game can be tried again from guess 1 to %d, not %d.", last, retry.From)
	}
	board := game.State{Rules: old.Rules, Clues: old.Clues[:retry.From-1]}
	return withCoach(ctx, a, func() (game.Game, error) {
		start, err := solver.Start(board.Rules)
		if err != nil {
			return game.Game{}, err
		}
		candidates := start.After(board.Clues...).Codes()
		pick, err := rand.Int(a.service.config.Random, big.NewInt(int64(len(candidates))))
		if err != nil {
			return game.Game{}, err
		}
		return game.Game{State: board, Secret: candidates[pick.Int64()]}, nil
	})
}
