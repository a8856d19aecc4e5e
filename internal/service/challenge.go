package service

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// MaxChallenges is the most challenges that a server's player may have at once.
const MaxChallenges = 100

// toPlayChallenge gives what anyone may know of a challenge.
func toPlayChallenge(c store.Challenge) play.Challenge {
	return play.Challenge{
		Round: c.Round, ID: c.ID, Number: c.Number, Rules: c.Rules, OwnCodes: c.Secret == "", Closed: c.Closed,
		CreatedAt: c.CreatedAt, ExpiresAt: c.ExpiresAt, Standings: standings(nil, c.Rules), HintedStandings: standings(nil, c.Rules),
	}
}

// SetChallenge implements [play.Player].
func (a *Account) SetChallenge(ctx context.Context, setup play.ChallengeSetup) (play.Challenge, error) {
	title, secret, err := setup.Parse()
	setup.Title = title
	if err != nil {
		return play.Challenge{}, err
	}
	var c store.Challenge
	err = a.update(ctx, func(tx store.Tx, now time.Time) (err error) {
		c, err = a.addChallenge(tx, now, store.Challenge{Round: setup.Round, Rules: setup.Rules, Secret: secret, Request: setup.Request})
		return err
	})
	if err != nil {
		return play.Challenge{}, err
	}
	return toPlayChallenge(c), nil
}

// addChallenge files a new challenge as the player's, or gives the one that the same request made before.
// One that follows another comes with that one's series and number.
func (a *Account) addChallenge(tx store.Tx, now time.Time, c store.Challenge) (store.Challenge, error) {
	made, err := tx.Challenges(a.id, now)
	if err != nil {
		return c, err
	}
	if i := slices.IndexFunc(made, func(earlier store.Challenge) bool { return c.Request != "" && earlier.Request == c.Request }); i >= 0 {
		return made[i], nil
	}
	if a.hasKey() && len(made) >= MaxChallenges {
		return c, play.TooMany.Because("You have %d challenges, which is the limit. Delete one, or wait for one to expire.", MaxChallenges)
	}
	c.ID, err = a.service.newChallengeID(tx.View)
	if err != nil {
		return c, err
	}
	c.Series, c.Number = cmp.Or(c.Series, c.ID), c.Number+1
	c.Maker, c.CreatedAt, c.ExpiresAt = a.id, now, a.expiry(now)
	return c, tx.AddChallenge(c)
}

// StartNextRound closes one of the player's rounds, and gives the newest of its series if that is open.
// If not, it adds one with the same settings and a random code. So repeating a call gives the same round.
func (a *Account) StartNextRound(ctx context.Context, id string) (play.Challenge, error) {
	if err := a.Close(ctx, id); err != nil {
		return play.Challenge{}, err
	}
	var next store.Challenge
	err := a.update(ctx, func(tx store.Tx, now time.Time) error {
		last, err := a.ownChallenge(tx.View, now, id)
		if err != nil {
			return err
		}
		next, err = tx.NewestRound(last.Series)
		if err != nil || toPlayChallenge(next).Open(now) {
			return err
		}
		next.Closed, next.Request = false, ""
		if last.Secret != "" {
			next.Secret = a.service.RandomCode(last.Rules)
		}
		next, err = a.addChallenge(tx, now, next)
		return err
	})
	return toPlayChallenge(next), err
}

// NextRound finds the newest round of the series of the one with a whole id. It is nil unless that is a later one, and open.
func (s *Service) NextRound(ctx context.Context, id string) (*play.Challenge, error) {
	v := s.store.View(ctx)
	c, err := v.Challenge(id)
	if err == nil {
		c, err = v.NewestRound(c.Series)
	}
	if next := toPlayChallenge(c); err == nil && next.ID != id && next.Open(s.Now()) {
		return &next, nil
	}
	return nil, ignoreMissing(err)
}

// Challenge shows anyone what the challenge with an id, a join code or a link is. It may be closed. It starts nothing.
func (s *Service) Challenge(ctx context.Context, text string) (play.Challenge, error) {
	id, err := s.challengeID(ctx, text)
	if err != nil {
		return play.Challenge{}, err
	}
	c, err := findChallenge(s.store.View(ctx), s.Now(), id)
	if err != nil {
		return play.Challenge{}, err
	}
	return toPlayChallenge(c), nil
}

// findChallenge finds anyone's challenge by its whole id, or says why it is gone.
func findChallenge(v store.View, now time.Time, id string) (store.Challenge, error) {
	c, err := v.Challenge(id)
	switch err = explainDeleted(v, now, id, err); {
	case errors.Is(err, store.ErrMissing):
		return c, play.NotFound.Because("That round or challenge has expired or been deleted, or its link is not complete. Ask for a new one.")
	case err == nil && toPlayChallenge(c).Expired(now):
		return c, play.NotFound.Because("That round or challenge has expired. Ask for a new one.")
	}
	return c, err
}
