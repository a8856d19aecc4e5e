package store

import (
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
)

// SetKey replaces a player's key.
func (tx Tx) SetKey(player PlayerID, keyHash []byte) error {
	return tx.exec(`UPDATE players SET key_hash = $2 WHERE id = $1`, player, keyHash)
}

// RetireKey notes, until a given time, why a player's present key is about to stop working.
func (tx Tx) RetireKey(player PlayerID, cause play.KeyEnd, until time.Time) error {
	return tx.exec(`INSERT INTO retired_keys (key_hash, cause, expires_at)
		SELECT key_hash, $2, $3 FROM players WHERE id = $1 AND key_hash IS NOT NULL
		ON CONFLICT (key_hash) DO UPDATE SET cause = $2, expires_at = $3`, player, cause, millis(until))
}

// KeyEnd finds the cause that [Tx.RetireKey] noted, if there is one.
func (v View) KeyEnd(keyHash []byte) (play.KeyEnd, error) {
	return one(v, scanValue[play.KeyEnd], `SELECT coalesce(max(cause), '') FROM retired_keys WHERE key_hash = $1`, keyHash)
}

// SaveSignInLink stores a key for one more device, in place of the player's last one.
func (tx Tx) SaveSignInLink(player PlayerID, tokenHash, encryptedKey []byte, until time.Time) error {
	return tx.exec(`INSERT INTO sign_in_links (player, token_hash, encrypted_key, used_by, expires_at) VALUES ($1, $2, $3, '', $4)
		ON CONFLICT (player) DO UPDATE SET token_hash = $2, encrypted_key = $3, used_by = '', expires_at = $4`,
		player, tokenHash, encryptedKey, millis(until))
}

// UseSignInLink marks a link as used by a device, unless another has used it.
func (tx Tx) UseSignInLink(tokenHash []byte, device string) error {
	return tx.exec(`UPDATE sign_in_links SET used_by = $2 WHERE token_hash = $1 AND used_by = ''`, tokenHash, device)
}

// SignInLinkKey finds the encrypted key of a link that was used by a device, or that is unused if the device is empty.
func (v View) SignInLinkKey(tokenHash []byte, now time.Time, device string) ([]byte, error) {
	return one(v, scanValue[[]byte], `SELECT encrypted_key FROM sign_in_links WHERE token_hash = $1 AND expires_at > $2 AND used_by = $3`,
		tokenHash, millis(now), device)
}

// StoreID is a short random text that tells this store from others. A backup has the same.
func (v View) StoreID() (string, error) {
	return one(v, scanValue[string], `SELECT value FROM settings WHERE name = 'store_id'`)
}
