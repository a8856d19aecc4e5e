package service

import (
	"context"
	"errors"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// once finds the player's game at a competition, and calls add only if they have had none.
func (a *Account) once(competition store.Competition, add func(tx store.Tx, now time.Time) (store.Game, error)) starter {
	return func(tx store.Tx, now time.Time) (store.Game, bool, error) {
		if err := a.closeExpired(tx, now); err != nil {
			return store.Game{}, false, err
		}
		g, err := a.attempted(tx.View, now, competition)
		fresh := errors.Is(err, store.ErrMissing)
		if fresh {
			g, err = add(tx, now)
		}
		return g, fresh, err
	}
}

// addAttempt stores a new game as the player's one try at its competition.
func (a *Account) addAttempt(tx store.Tx, now time.Time, g store.Game, attempt store.Attempt) (store.Game, error) {
	g, _, err := a.add(tx, now, g)
	if err != nil {
		return g, err
	}
	attempt.Player, attempt.Competition, attempt.Game, attempt.Status = a.id, g.Competition, g.ID, g.Status()
	return g, tx.SaveAttempt(attempt)
}

// attempted finds the game of the player's try at a competition. It gives [store.ErrMissing] if they have had no try.
func (a *Account) attempted(v store.View, now time.Time, competition store.Competition) (store.Game, error) {
	attempt, err := v.Attempt(a.id, competition)
	if err != nil {
		return store.Game{}, err
	}
	g, err := v.Game(a.id, now, attempt.Game)
	if errors.Is(err, store.ErrMissing) {
		return g, play.AlreadyPlayed.Because("You have had your one try at this code, and %s it. That game has since expired.", attempt.Status)
	}
	return g, err
}

// Attempted finds the game that starting a challenge by its whole id would return. It starts nothing.
// It is nil if the player has had no try, and gives a [play.AlreadyPlayed] refusal if that game has expired.
func (a *Account) Attempted(ctx context.Context, id string) (*play.Game, error) {
	competition := store.ChallengeCompetition(id)
	v, now := a.view(ctx)
	stored, err := a.attempted(v, now, competition)
	if errors.Is(err, play.AlreadyPlayed) { // closing the expired game, which takes a write, may give the try back
		if err = a.update(ctx, a.closeExpired); err == nil {
			stored, err = a.attempted(v, now, competition)
		}
	}
	if errors.Is(err, store.ErrMissing) {
		return nil, nil
	}
	return new(stored.Visible()), err
}

// recordAttempt notes how a competition ended.
func recordAttempt(tx store.Tx, g store.Game) error {
	attempt, err := tx.Attempt(g.Player, g.Competition)
	if errors.Is(err, store.ErrMissing) {
		return nil // it was practice, or the challenge was deleted or expired long ago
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
	if id := g.Competition.Challenge(); id != "" {
		if _, err := v.Challenge(id); errors.Is(err, store.ErrMissing) {
			return play.Standings{Distribution: make([]int, g.Rules.MaxGuesses), LeftOut: true, Solo: true}, nil
		}
	}
	outcomes, counted, err := outcomesOf(v, now, g)
	s := standings(outcomes, g.Rules)
	s.LeftOut = !counted
	s.Solo = !a.hasKey() && s.Others() == 0
	return s, err
}

// outcomesOf sums up a finished game's competition, and reports whether the game itself is counted in it.
func outcomesOf(v store.View, now time.Time, g store.Game) (outcomes []store.Outcome, counted bool, err error) {
	challenge := g.Competition.Challenge()
	if challenge == "" {
		attempt, err := v.Attempt(g.Player, g.Competition)
		if err != nil && !errors.Is(err, store.ErrMissing) {
			return nil, false, err
		}
		outcomes, err = v.DailyOutcomes(g.Competition)
		return outcomes, attempt.Counted && attempt.Game == g.ID, err
	}
	participant, err := v.Participant(challenge, now, g.ID)
	if err != nil && !errors.Is(err, store.ErrMissing) {
		return nil, false, err
	}
	outcomes, err = v.ChallengeOutcomes(challenge, now)
	return outcomes, participant.Game == g.ID && !participant.Removed && !g.Hinted, err
}

// standings charts the outcomes that are finished and counted.
func standings(outcomes []store.Outcome, rules game.Rules) play.Standings {
	s := play.Standings{Distribution: make([]int, rules.MaxGuesses)}
	for _, outcome := range outcomes {
		switch {
		case !outcome.Counted || outcome.Status == game.InProgress:
			continue
		case outcome.Status == game.Won:
			s.Distribution[outcome.Guesses-1] += outcome.Players
		case outcome.Stopped:
			s.Stopped += outcome.Players
			fallthrough
		default:
			s.Lost += outcome.Players
		}
		s.Players += outcome.Players
	}
	return s
}
