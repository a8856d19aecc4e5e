package service

import (
	"context"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/solver"
	"codebreaker.example/codebreaker.git/internal/store"
)

// Ladder lists the rungs, easiest first, with those that the player has won.
func (a *Account) Ladder(ctx context.Context) ([]play.Rung, error) {
	totals, err := a.Totals(ctx)
	return totals.Ladder(), err
}

// prepareRung makes a try at a rung. Its secret is any code, since each guess replaces it.
func (a *Account) prepareRung(ctx context.Context, setup play.Setup) (starter, error) {
	rungs, err := a.Ladder(ctx)
	if err != nil {
		return nil, err
	}
	rung := play.NextRung(rungs)
	if number := setup.Ladder.Rung; number != 0 {
		if err := play.CheckRung(number); err != nil {
			return nil, err
		}
		rung = rungs[number-1]
	}
	made := store.NewGame(game.Ladder, game.New(rung.Rules, rung.Rules.CodeAt(0)), "")
	return a.reuseOrAdd(made, setup.Reuse, func(g store.Game) bool { return g.Rules == rung.Rules }), nil
}

// guessAtRung plays an entry against the ladder's codemaker, who first takes a secret that gives it the least helpful answer.
func (s *Service) guessAtRung(g game.Game, entry string) (game.Game, error) {
	guess, err := g.ParseGuess(entry)
	if err != nil {
		return g, err
	}
	start, err := solver.Start(g.Rules)
	if err != nil {
		return g, err
	}
	g.Secret = start.After(g.Clues...).Evade(guess, s.NewRand())
	return g.Guess(entry)
}
