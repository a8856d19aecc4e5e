package service

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"math/big"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

const (
	// joinCodeAlphabet has no vowels, so that a code spells no word, and no digit that looks like a letter.
	joinCodeAlphabet = "bcdfghjkmnpqrstvwxyz3467"
	// challengeBits follow the join code in an id, so that a whole link cannot be guessed at any speed.
	challengeBits = 48
)

// newChallengeID draws an id whose join code no open challenge has.
func (s *Service) newChallengeID(v store.View, now time.Time) (string, error) {
	for {
		code := make([]byte, play.JoinCodeLength)
		for i := range code {
			pick, err := rand.Int(s.config.Random, big.NewInt(int64(len(joinCodeAlphabet))))
			if err != nil {
				return "", fmt.Errorf("drawing a join code: %w", err)
			}
			code[i] = joinCodeAlphabet[pick.Int64()]
		}
		_, err := v.ChallengeByJoinCode(string(code), now)
		if errors.Is(err, store.ErrMissing) {
			rest, err := s.token(challengeBits)
			return string(code) + rest, err
		}
		if err != nil {
			return "", err
		}
	}
}

// challengeID reads an id or a link, or looks up a join code.
func (s *Service) challengeID(ctx context.Context, text string) (string, error) {
	id := play.ParseID(text)
	if len(id) != play.JoinCodeLength {
		return id, nil
	}
	c, err := s.store.View(ctx).ChallengeByJoinCode(id, s.Now())
	if errors.Is(err, store.ErrMissing) {
		return "", play.NotFound.Because("No round has that join code. Check it, and try again.")
	}
	return c.ID, err
}
