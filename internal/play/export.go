package play

import (
	"context"

	"codebreaker.example/codebreaker.git/internal/game"
)

// An Export is all that is kept of a player.
type Export struct {
	Stats      map[string]Stats // by the names that [Player.Stats] takes
	Games      []Game
	Challenges []Challenge
	Attempts   []Attempt
}

// An Attempt is what stays of a daily or a challenge after its game has expired.
type Attempt struct {
	Daily     Date
	Challenge string
	Status    game.Status
	Guesses   int // once it is over
}

// Export gathers all that is kept of the player.
func (a *Account) Export(ctx context.Context) (export Export, err error) {
	export.Stats = map[string]Stats{}
	for _, name := range append(game.PresetNames(), game.Custom, "") {
		if export.Stats[name], err = a.Stats(ctx, name); err != nil {
			return Export{}, err
		}
	}
	for g, err := range AllGames(ctx, a, "") {
		if err != nil {
			return Export{}, err
		}
		export.Games = append(export.Games, g)
	}
	if export.Challenges, err = a.Challenges(ctx); err != nil {
		return Export{}, err
	}
	attempts, err := a.service.store.View(ctx).Attempts(a.id)
	for _, attempt := range attempts {
		export.Attempts = append(export.Attempts,
			Attempt{Date(attempt.Puzzle.Daily()), attempt.Puzzle.Challenge(), attempt.Status, attempt.Guesses})
	}
	return export, err
}
