package service

import (
	"context"
	"errors"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/words"
)

// MaxChallenges is the most challenges that a server's player may have at once.
const MaxChallenges = 100

// toPlayChallenge gives what anyone may know of a challenge.
func toPlayChallenge(c store.Challenge) play.Challenge {
	return play.Challenge{
		Round: play.Round{Title: c.Title, Names: c.Names, NoHints: c.NoHints},
		ID:    c.ID, Rules: c.Rules, OwnCodes: c.Secret == "", CreatedAt: c.CreatedAt, ExpiresAt: c.ExpiresAt,
		Standings: standings(nil, c.Rules),
	}
}

// SetChallenge implements [play.Player].
func (a *Account) SetChallenge(ctx context.Context, setup play.ChallengeSetup) (play.Challenge, error) {
	title, secret, err := setup.Parse()
	if err != nil {
		return play.Challenge{}, err
	}
	c := store.Challenge{Maker: a.id, Rules: setup.Rules, Secret: secret, Title: title, Names: setup.Names, NoHints: setup.NoHints}
	err = a.update(ctx, func(tx store.Tx, now time.Time) error {
		made, err := tx.Challenges(a.id, now)
		if err != nil {
			return err
		}
		if a.hosted() && len(made) >= MaxChallenges {
			return play.TooMany.Because("You have %d challenges, which is the limit. Delete one, or wait for one to expire.", MaxChallenges)
		}
		c.ID, err = a.service.newChallengeID(tx.View, now)
		if err != nil {
			return err
		}
		c.CreatedAt, c.ExpiresAt = now, a.expiry(now)
		return tx.AddChallenge(c)
	})
	if err != nil {
		return play.Challenge{}, err
	}
	return toPlayChallenge(c), nil
}

// Challenge shows anyone what the challenge with an id, a join code or a link is. It starts nothing.
func (s *Service) Challenge(ctx context.Context, text string) (play.Challenge, error) {
	id, err := s.challengeID(ctx, text)
	if err != nil {
		return play.Challenge{}, err
	}
	c, err := s.store.View(ctx).Challenge(id, s.Now())
	if err != nil {
		return play.Challenge{}, explainMissingChallenge(err)
	}
	return toPlayChallenge(c), nil
}

func explainMissingChallenge(err error) error {
	if errors.Is(err, store.ErrMissing) {
		return play.NotFound.Because("That round or challenge has expired or been deleted, or its link is not complete. Ask for a new one.")
	}
	return err
}

func (a *Account) startChallenge(ctx context.Context, setup play.Setup) (play.Game, bool, error) {
	id, err := a.service.challengeID(ctx, setup.Challenge)
	if err != nil {
		return play.Game{}, false, err
	}
	g, fresh, err := a.startOnce(ctx, store.ChallengeCompetition(id), func(tx store.Tx, now time.Time) (store.Game, error) {
		c, err := tx.Challenge(id, now)
		if err != nil {
			return store.Game{}, err
		}
		if c.Maker == a.id { // the maker may try it out, and is in no results
			return a.addChallengeGame(tx, now, c)
		}
		name, err := ParseParticipantName(toPlayChallenge(c), setup.Name)
		if err != nil {
			return store.Game{}, err
		}
		g, err := a.addChallengeGame(tx, now, c)
		if err != nil {
			return g, err
		}
		return g, tx.AddParticipant(g, name)
	})
	return g, fresh, explainMissingChallenge(err)
}

// ParseParticipantName gives the name under which a player joins a challenge: none, unless it asks for names.
func ParseParticipantName(c play.Challenge, text string) (string, error) {
	if !c.Names {
		return "", nil
	}
	name, err := play.ParseName(text)
	if err == nil && name == "" {
		return "", play.NameNeeded.Because("This round asks for your name. %s", words.MakerSees(c))
	}
	return name, err
}

func (a *Account) addChallengeGame(tx store.Tx, now time.Time, c store.Challenge) (g store.Game, err error) {
	secret := c.Secret
	if secret == "" {
		secret, err = c.Rules.RandomCode(a.service.config.Random)
		if err != nil {
			return g, err
		}
	}
	var attempt store.Attempt
	if !c.ExpiresAt.IsZero() {
		attempt.ExpiresAt = a.expiry(c.ExpiresAt) // the link still leads to a game begun at the last moment
	}
	g = store.Game{Game: game.New(c.Rules, secret), Kind: toPlayChallenge(c).Kind(), Competition: store.ChallengeCompetition(c.ID), NoHints: c.NoHints}
	return a.addAttempt(tx, now, g, attempt)
}
