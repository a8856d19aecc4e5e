package service

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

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
	key = s.NewKey()
	account, err = s.RegisterOnce(ctx, key)
	return account, key, err
}

// RegisterOnce makes a player with a key from [Service.NewKey], or finds them if an earlier call has made them.
// It refuses a key that is malformed or has stopped working.
func (s *Service) RegisterOnce(ctx context.Context, key string) (*Account, error) {
	if !keyPattern.MatchString(key) {
		return nil, errUnknownKey("")
	}
	if end, err := s.KeyEnd(ctx, KeyID(key)); err != nil || end != "" {
		return nil, cmp.Or(err, errUnknownKey(end))
	}
	// Adding fails if the key is in use, and then signing in succeeds.
	addErr := s.store.Update(ctx, store.Nobody, func(tx store.Tx) error {
		_, err := tx.AddPlayer(hash(key), s.playerExpiry())
		return err
	})
	account, err := s.SignIn(ctx, key)
	if err != nil {
		return nil, cmp.Or(addErr, err)
	}
	return account, nil
}

// SignIn finds the holder of a key, and notes their visit.
func (s *Service) SignIn(ctx context.Context, key string) (*Account, error) {
	player, err := playerByKey(s.store.View(ctx), key)
	if err == nil && !player.ExpiresAt.IsZero() && player.ExpiresAt.Before(s.Now().Add(s.Keep())) {
		err = s.store.Update(ctx, player.ID, func(tx store.Tx) error { return tx.KeepPlayer(player.ID, s.playerExpiry()) })
	}
	if err != nil {
		return nil, err
	}
	return &Account{s, player.ID}, nil
}

// playerExpiry is when a player who visits now may be forgotten.
// The slack, an hour in thirty days, spares most visits a write.
func (s *Service) playerExpiry() time.Time {
	return s.Now().Add(s.Keep()).Add(s.Keep() / 720)
}

// ID names the player.
func (a *Account) ID() string { return strconv.FormatInt(int64(a.id), 10) }

// Site is empty, since a store does not know where it is served.
func (*Account) Site() string { return "" }

// Delete removes the player with all that is theirs. A long history goes in steps, which carry on if the caller leaves.
// The key works until the last step, so a deletion that was cut short can be repeated.
func (a *Account) Delete(ctx context.Context) error {
	err := a.checkHasKey()
	for more := true; more && err == nil; {
		err = a.bulkUpdate(context.WithoutCancel(ctx), func(tx store.Tx, now time.Time) (err error) {
			more, err = tx.DeleteSomeHistory(a.id)
			if more || err != nil {
				return err
			}
			return a.delete(tx, now, play.KeyDeleted)
		})
	}
	return err
}

func (a *Account) delete(tx store.Tx, now time.Time, end play.KeyEnd) error {
	if err := tx.RetireKey(a.id, end, a.expiry(now)); err != nil {
		return err
	}
	return tx.DeletePlayer(a.id)
}

// update reads the clock once it has the player's lock, so that their moves and expiries fall in one order.
func (a *Account) update(ctx context.Context, change func(tx store.Tx, now time.Time) error) error {
	err := a.service.store.Update(ctx, a.id, func(tx store.Tx) error { return change(tx, a.service.Now()) })
	if errors.Is(err, store.ErrNoPlayer) { // they were deleted after they signed in
		return errUnknownKey("")
	}
	return err
}

// bulkUpdate is [Account.update] for a change of many rows. Those run one at a time, so a guess waits for one at most.
func (a *Account) bulkUpdate(ctx context.Context, change func(tx store.Tx, now time.Time) error) error {
	a.service.bulk.Lock()
	defer a.service.bulk.Unlock()
	return a.update(ctx, change)
}

func (a *Account) view(ctx context.Context) (store.View, time.Time) {
	return a.service.store.View(ctx), a.service.Now()
}

// hasKey reports whether the player is a server's, and so has limits and expiry.
func (a *Account) hasKey() bool { return a.id != store.Local }

// checkHasKey refuses for the local player what only a player with a key can do.
func (a *Account) checkHasKey() error {
	if !a.hasKey() {
		return play.InvalidRequest.Because("That is for players on a server. Your games on this computer have no key.")
	}
	return nil
}

// expiry is when something made or moved at a given time expires: the zero time for never.
func (a *Account) expiry(from time.Time) time.Time {
	if !a.hasKey() {
		return time.Time{}
	}
	return from.Add(a.service.Keep()).Truncate(time.Millisecond)
}
