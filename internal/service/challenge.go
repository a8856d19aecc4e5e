package service

import (
	"context"
	"errors"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// MaxChallenges is the most challenges that a server's player may have open.
const MaxChallenges = 100

const challengeBits = 80

func showChallenge(c store.Challenge) play.Challenge {
	return play.Challenge{
		ID: c.ID, Rules: c.Rules, CreatedAt: c.CreatedAt, ExpiresAt: c.ExpiresAt,
		Standings: play.Standings{Distribution: make([]int, c.Rules.MaxGuesses)},
	}
}

// SetChallenge implements [play.Player].
func (a *Account) SetChallenge(ctx context.Context, rules game.Rules, secret string) (play.Challenge, error) {
	c := store.Challenge{Maker: a.id, Rules: rules}
	var err error
	if c.Secret, err = rules.ParseCode(secret); err != nil {
		return play.Challenge{}, err
	}
	if c.ID, err = a.service.token(challengeBits); err != nil {
		return play.Challenge{}, err
	}
	err = a.update(ctx, func(tx store.Tx, now time.Time) error {
		open, err := tx.Challenges(a.id, now)
		if err != nil {
			return err
		}
		if a.hosted() && len(open) >= MaxChallenges {
			return play.TooMany.Because("You have %d challenges open, which is the limit. Wait for one to expire.", MaxChallenges)
		}
		c.CreatedAt, c.ExpiresAt = now, a.expiry(now)
		return tx.AddChallenge(c)
	})
	if err != nil {
		return play.Challenge{}, err
	}
	return showChallenge(c), nil
}

// Challenges implements [play.Player].
func (a *Account) Challenges(ctx context.Context) ([]play.Challenge, error) {
	v, now := a.view(ctx)
	made, err := v.Challenges(a.id, now)
	if err != nil {
		return nil, err
	}
	challenges := make([]play.Challenge, len(made))
	for i, c := range made {
		challenges[i] = showChallenge(c)
		if challenges[i].Standings, err = standings(v, store.ChallengeCompetition(c.ID), c.Rules); err != nil {
			return nil, err
		}
	}
	return challenges, nil
}

// Challenge shows anyone what a challenge is, without its standings. It starts nothing.
func (s *Service) Challenge(ctx context.Context, id string) (play.Challenge, error) {
	c, err := findChallenge(s.store.View(ctx), s.Now(), readChallengeID(id))
	if err != nil {
		return play.Challenge{}, err
	}
	return showChallenge(c), nil
}

// readChallengeID gives the empty id, which is no challenge's, for text that is not one.
func readChallengeID(text string) string {
	id := strings.ToLower(strings.TrimSpace(text))
	if strings.ContainsFunc(id, func(c rune) bool { return (c < 'a' || c > 'z') && (c < '0' || c > '9') }) {
		return ""
	}
	return id
}

func findChallenge(v store.View, now time.Time, id string) (store.Challenge, error) {
	c, err := v.Challenge(id, now)
	if errors.Is(err, store.ErrMissing) {
		return c, play.NotFound.Because("That challenge has expired, or its link is not complete. Ask its maker for a new one.")
	}
	return c, err
}

func (a *Account) startChallenge(ctx context.Context, id string) (play.Game, bool, error) {
	id = readChallengeID(id)
	return a.startCompetition(ctx, store.ChallengeCompetition(id), func(tx store.Tx, now time.Time) (store.Game, store.Attempt, error) {
		c, err := findChallenge(tx.View, now, id)
		attempt := store.Attempt{Counted: c.Maker != a.id}
		if !c.ExpiresAt.IsZero() {
			attempt.ExpiresAt = a.expiry(c.ExpiresAt) // a game begun at the last moment still has its standings
		}
		return store.Game{Game: game.New(c.Rules, c.Secret), Kind: game.Challenge}, attempt, err
	})
}
