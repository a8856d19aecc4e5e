package service

import (
	"cmp"
	"context"
	"errors"
	"time"

	"golang.org/x/time/rate"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/ratelimit"
	"codebreaker.example/codebreaker.git/internal/store"
)

const (
	// joinCodeAlphabet has no vowels, so that a code spells no word, and no digit that looks like a letter.
	joinCodeAlphabet = "bcdfghjkmnpqrstvwxyz3467"
	// challengeBits follow the join code in an id, so that a whole link cannot be guessed at any speed.
	challengeBits = 48
	// maxMistypedCode is the longest text that is more likely a join code with a slip than an id cut short.
	maxMistypedCode = play.JoinCodeLength + 2
)

// newChallengeID draws an id whose join code no other challenge has.
func (s *Service) newChallengeID(v store.View) (string, error) {
	for {
		code, random := make([]byte, play.JoinCodeLength), s.NewRand()
		for i := range code {
			code[i] = joinCodeAlphabet[random.IntN(len(joinCodeAlphabet))]
		}
		_, err := v.ChallengeByJoinCode(string(code))
		if errors.Is(err, store.ErrMissing) {
			return string(code) + s.RandomText(challengeBits), nil
		}
		if err != nil {
			return "", err
		}
	}
}

// newJoinLimiter allows each address a hall's worth of mistyped join codes, and then one a minute.
// At that rate, finding one of a hundred open rounds takes over three years on average.
func newJoinLimiter() *ratelimit.Limiter { return ratelimit.New(rate.Every(time.Minute), 1000) }

// challengeID reads an id or a link, or looks up a join code.
func (s *Service) challengeID(ctx context.Context, text string) (string, error) {
	id := play.ParseID(text)
	if len(id) != play.JoinCodeLength && len(id) <= maxMistypedCode {
		return "", play.NotFound.Because(
			"That round or challenge has expired, or its code is mistyped. A join code has %d letters and digits.", play.JoinCodeLength)
	}
	if len(id) != play.JoinCodeLength {
		return id, nil
	}
	v := s.store.View(ctx)
	c, err := v.ChallengeByJoinCode(id)
	err = explainDeleted(v, s.Now(), id, err)
	wrong := errors.Is(err, store.ErrMissing)
	// The limit is applied after the lookup, so that requests sent at once cannot all pass it.
	// It holds for a right code too, or the refusal would tell right from wrong.
	allowed := wrong && s.wrongJoinCodes.Allow(Address(ctx), s.Now())
	switch {
	case allowed:
		return "", play.NotFound.Because("No round has that join code. It is mistyped, or its round has expired.")
	case wrong || s.wrongJoinCodes.Empty(Address(ctx), s.Now()):
		return "", play.TooManyTries.Because("Too many wrong join codes have come from your network. Wait a minute, or use the round's link or QR code.")
	}
	return c.ID, err
}

// explainDeleted turns [store.ErrMissing] into a refusal where the challenge with an id or a join code is known to have been deleted.
func explainDeleted(v store.View, now time.Time, id string, err error) error {
	if !errors.Is(err, store.ErrMissing) {
		return err
	}
	deleted, lookupErr := v.ChallengeDeleted(id, now)
	if deleted {
		return play.NotFound.Because("That round or challenge has been deleted.")
	}
	return cmp.Or(lookupErr, err)
}
