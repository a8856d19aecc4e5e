package service

import (
	"context"
	"crypto/sha256"
	"errors"
	"strconv"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

const keyBits = 160

// An Account is a [play.Player] whose games are in the service's own store.
type Account struct {
	service *Service
	id      store.PlayerID
}

var _ play.Player = (*Account)(nil)

// Local is the store's one player at the terminal, who has no key, no limits and no expiry.
func (s *Service) Local() *Account { return &Account{s, store.Local} }

// Register makes a player. The key is known only now: the store keeps its hash.
func (s *Service) Register(ctx context.Context) (account *Account, key string, err error) {
	if key, err = s.token(keyBits); err != nil {
		return nil, "", err
	}
	account = &Account{service: s}
	err = s.store.Update(ctx, store.Nobody, func(tx store.Tx) (err error) {
		account.id, err = tx.AddPlayer(hash(key), s.welcomeUntil())
		return err
	})
	if err != nil {
		return nil, "", err
	}
	return account, key, nil
}

// SignIn finds the holder of a key, and notes their visit.
func (s *Service) SignIn(ctx context.Context, key string) (*Account, error) {
	player, err := s.store.View(ctx).PlayerByKey(hash(key))
	if errors.Is(err, store.ErrMissing) {
		return nil, errUnknownKey()
	}
	if err == nil && !player.ExpiresAt.IsZero() && player.ExpiresAt.Before(s.Now().Add(s.Keep())) {
		err = s.store.Update(ctx, player.ID, func(tx store.Tx) error { return tx.KeepPlayer(player.ID, s.welcomeUntil()) })
	}
	if err != nil {
		return nil, err
	}
	return &Account{s, player.ID}, nil
}

func errUnknownKey() error {
	return play.UnknownKey.Because("No player has that key. It may have been replaced, or its player deleted.")
}

// welcomeUntil is when a player who visits now may be forgotten.
// The slack, an hour in thirty days, spares most visits a write.
func (s *Service) welcomeUntil() time.Time {
	return s.Now().Add(s.Keep()).Add(s.Keep() / 720)
}

// hash needs no salt and no slowness, since a key is random and long.
func hash(key string) []byte {
	sum := sha256.Sum256([]byte(strings.ToLower(strings.TrimSpace(key))))
	return sum[:]
}

// ID names the player.
func (a *Account) ID() string { return strconv.FormatInt(int64(a.id), 10) }

// Site is empty, since a store does not know where it is served.
func (*Account) Site() string { return "" }

// ReplaceKey gives the player a new key. The old one stops working.
func (a *Account) ReplaceKey(ctx context.Context) (string, error) {
	key, err := a.service.token(keyBits)
	if err != nil {
		return "", err
	}
	return key, a.update(ctx, func(tx store.Tx, _ time.Time) error { return tx.SetKey(a.id, hash(key)) })
}

// Delete removes the player with their games, statistics and challenges.
func (a *Account) Delete(ctx context.Context) error {
	return a.update(ctx, func(tx store.Tx, _ time.Time) error { return tx.DeletePlayer(a.id) })
}

// update reads the clock once it has the player's turn, so that their moves and expiries fall in one order.
func (a *Account) update(ctx context.Context, change func(tx store.Tx, now time.Time) error) error {
	err := a.service.store.Update(ctx, a.id, func(tx store.Tx) error { return change(tx, a.service.Now()) })
	if errors.Is(err, store.ErrNoPlayer) {
		return errUnknownKey()
	}
	return err
}

func (a *Account) view(ctx context.Context) (store.View, time.Time) {
	return a.service.store.View(ctx), a.service.Now()
}

func (a *Account) hosted() bool { return a.id != store.Local }

// expiry is when something made or moved at a given time expires: the zero time for never.
func (a *Account) expiry(from time.Time) time.Time {
	if !a.hosted() {
		return time.Time{}
	}
	return from.Add(a.service.Keep()).Truncate(time.Millisecond)
}
