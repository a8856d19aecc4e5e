package service

import (
	"context"
	"errors"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// startCompetition gives the player their one try at a competition. Only if they have not had it is deal asked for a game.
func (a *Account) startCompetition(ctx context.Context, competition store.Competition,
	deal func(tx store.Tx, now time.Time) (store.Game, store.Attempt, error),
) (play.Game, bool, error) {
	var (
		g     store.Game
		fresh bool
	)
	err := a.update(ctx, func(tx store.Tx, now time.Time) error {
		if err := a.closeExpired(tx, now); err != nil {
			return err
		}
		attempt, err := tx.Attempt(a.id, competition)
		if fresh = errors.Is(err, store.ErrMissing); !fresh {
			if err != nil {
				return err
			}
			if g, err = tx.Game(a.id, now, attempt.Game); errors.Is(err, store.ErrMissing) {
				return play.AlreadyPlayed.Because("You have had your one try at this code, and %s it. That game has since expired.", attempt.Status)
			}
			return err
		}
		if g, attempt, err = deal(tx, now); err != nil {
			return err
		}
		g.Competition = competition
		if g, err = a.add(tx, now, g); err != nil {
			return err
		}
		attempt.Player, attempt.Competition, attempt.Game, attempt.Status = a.id, competition, g.ID, g.Status()
		return tx.SaveAttempt(attempt)
	})
	if err != nil {
		return play.Game{}, false, err
	}
	return show(g), fresh, nil
}

// recordAttempt notes how a competition ended.
func recordAttempt(tx store.Tx, g store.Game) error {
	attempt, err := tx.Attempt(g.Player, g.Competition)
	if errors.Is(err, store.ErrMissing) {
		return nil // the game outlived its challenge's standings
	}
	if err != nil {
		return err
	}
	attempt.Status, attempt.Guesses, attempt.Counted = g.Status(), len(g.Clues), attempt.Counted && !g.Hinted
	return tx.SaveAttempt(attempt)
}

// Standings implements [play.Player].
func (a *Account) Standings(ctx context.Context, id string) (play.Standings, error) {
	v, now := a.view(ctx)
	g, err := a.find(v, now, id)
	switch {
	case err != nil:
		return play.Standings{}, err
	case !g.Kind.HasStandings():
		return play.Standings{}, play.NotFound.Because("Only a daily or a challenge has standings.")
	case !g.Over():
		return play.Standings{}, play.NotOver.Because("The standings are shown once you have finished the game.")
	}
	return standings(v, g.Competition, g.Rules)
}

func standings(v store.View, competition store.Competition, rules game.Rules) (play.Standings, error) {
	outcomes, err := v.Outcomes(competition)
	s := play.Standings{Distribution: make([]int, rules.MaxGuesses)}
	for _, outcome := range outcomes {
		switch outcome.Status {
		case game.InProgress:
			continue
		case game.Won:
			s.Distribution[outcome.Guesses-1] += outcome.Players
		case game.Lost:
			s.Lost += outcome.Players
		}
		s.Players += outcome.Players
	}
	return s, err
}
