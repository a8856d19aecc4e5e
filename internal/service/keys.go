package service

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"regexp"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/words"
)

const keyBits = 160

// keyPattern is the form of a key that a caller chooses. It is at least as long as one from [Service.NewKey].
var keyPattern = regexp.MustCompile(`^[a-z0-9]{32,64}$`)

// NewKey draws a key that is nobody's yet.
func (s *Service) NewKey() string { return s.RandomText(keyBits) }

// NormalizeKey gives the one spelling of a key that was typed or pasted: in lower case, without spaces or quotes.
func NormalizeKey(key string) string {
	return strings.ToLower(strings.Trim(strings.ReplaceAll(play.Printable(key), " ", ""), "\"'`“”‘’."))
}

// hash needs no salt and no slowness, since a key is random and long.
func hash(key string) []byte {
	sum := sha256.Sum256([]byte(NormalizeKey(key)))
	return sum[:]
}

// KeyID names a key, and does not reveal it.
func KeyID(key string) string { return hex.EncodeToString(hash(key)) }

// KeyEnd tells why the key with a [KeyID] stopped working. The store remembers that for as long as it keeps a game.
func (s *Service) KeyEnd(ctx context.Context, keyID string) (play.KeyEnd, error) {
	keyHash, _ := hex.DecodeString(keyID) // other text is the id of no key
	return s.store.View(ctx).KeyEnd(keyHash)
}

// playerByKey finds the holder of a key. It refuses a key that does not work, and says why if that is known.
func playerByKey(v store.View, key string) (store.Player, error) {
	player, err := v.PlayerByKey(hash(key))
	if !errors.Is(err, store.ErrMissing) {
		return player, err
	}
	end, err := v.KeyEnd(hash(key))
	return player, cmp.Or(err, errUnknownKey(end))
}

func errUnknownKey(end play.KeyEnd) error {
	return play.UnknownKey.Because("%s", words.UnknownKey(end))
}

// ReplaceKey changes the player's key from oldKey, which stops working, to newKey.
// Repeating a call changes nothing more. Of two calls with different new keys, the second is refused.
func (a *Account) ReplaceKey(ctx context.Context, oldKey, newKey string) error {
	if err := a.checkHasKey(); err != nil {
		return err
	}
	if !keyPattern.MatchString(NormalizeKey(newKey)) {
		return play.InvalidRequest.Because("A key is 32 to 64 letters and digits, drawn at random.")
	}
	return a.update(ctx, func(tx store.Tx, now time.Time) error {
		holder, err := tx.PlayerByKey(hash(newKey))
		end, endErr := tx.KeyEnd(hash(newKey))
		if err := cmp.Or(ignoreMissing(err), endErr); err != nil || holder.ID == a.id {
			return err
		}
		if err == nil || end != "" {
			return play.InvalidRequest.Because("That key has been used before. Draw a new one at random.")
		}
		// The old key is checked again here, under the player's lock.
		if _, err := playerByKey(tx.View, oldKey); err != nil {
			return err
		}
		if err := tx.RetireKey(a.id, play.KeyReplaced, a.expiry(now)); err != nil {
			return err
		}
		return tx.SetKey(a.id, hash(newKey))
	})
}

// StoreID is a short text that tells this service's store from others.
func (s *Service) StoreID(ctx context.Context) (string, error) {
	if id := s.storeID.Load(); id != nil {
		return *id, nil
	}
	id, err := s.store.View(ctx).StoreID()
	if err == nil {
		s.storeID.Store(&id)
	}
	return id, err
}
