package service

import (
	"context"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// Export gathers all that is kept of the player.
func (a *Account) Export(ctx context.Context) (export play.Export, err error) {
	export.Stats = map[string]play.Stats{}
	for _, name := range append(game.PresetNames(), game.Custom, "") {
		if export.Stats[name], err = a.Stats(ctx, name); err != nil {
			return play.Export{}, err
		}
	}
	for g, err := range play.AllGames(ctx, a, "") {
		if err != nil {
			return play.Export{}, err
		}
		export.Games = append(export.Games, g)
	}
	if export.Challenges, err = a.Challenges(ctx); err != nil {
		return play.Export{}, err
	}
	attempts, err := a.service.store.View(ctx).Attempts(a.id)
	for _, attempt := range attempts {
		export.Attempts = append(export.Attempts, play.Attempt{
			Daily: play.Date(attempt.Competition.Daily()), Challenge: attempt.Competition.Challenge(), Status: attempt.Status, Guesses: attempt.Guesses,
		})
	}
	return export, err
}
