package service

import (
	"context"
	"crypto/sha512"
	"crypto/subtle"
	"errors"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/words"
)

// SignInLinkLife is how long a sign-in link works.
const SignInLinkLife = 5 * time.Minute

// NewSignInLink returns a token that one device can exchange for the player's key within [SignInLinkLife].
// It ends the player's earlier token. Neither the token nor the store alone reveals the key.
func (a *Account) NewSignInLink(ctx context.Context, key string) (token string, err error) {
	token = a.service.NewKey()
	return token, a.update(ctx, func(tx store.Tx, now time.Time) error {
		return tx.SaveSignInLink(a.id, hash(token), xorWithToken([]byte(key), token), now.Add(SignInLinkLife))
	})
}

// CheckSignInLink refuses a token that has been used or has expired. It does not use the token up.
func (s *Service) CheckSignInLink(ctx context.Context, token string) error {
	_, err := signInLinkKey(s.store.View(ctx), s.Now(), token, "")
	return err
}

// UseSignInLink exchanges a token for its key. The device is any text that names the caller:
// the first to use a token may do so again, in case a reply was lost, and no other may.
func (s *Service) UseSignInLink(ctx context.Context, token, device string) (key string, err error) {
	device = KeyID(device) // so that it is never empty, and always fit to store
	err = s.store.Update(ctx, store.Nobody, func(tx store.Tx) (err error) {
		if err := tx.UseSignInLink(hash(token), device); err != nil {
			return err
		}
		key, err = signInLinkKey(tx.View, s.Now(), token, device)
		return err
	})
	return key, err
}

func signInLinkKey(v store.View, now time.Time, token, device string) (string, error) {
	encrypted, err := v.SignInLinkKey(hash(token), now, device)
	if errors.Is(err, store.ErrMissing) {
		return "", play.NotFound.Because(
			"That QR code works once, for %s, and it has been used or has run out. Show a new one on your other device.",
			words.Duration(SignInLinkLife))
	}
	return string(xorWithToken(encrypted, token)), err
}

// xorWithToken encrypts or decrypts a key. A token is random and serves one key, so its hash is a one-time pad.
func xorWithToken(key []byte, token string) []byte {
	pad := sha512.Sum512([]byte(NormalizeKey(token))) // as long as the longest key
	return pad[:subtle.XORBytes(pad[:], pad[:], key)]
}
