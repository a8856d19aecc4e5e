package store

import (
	"fmt"
	"time"
)

// A PlayerID is never used twice.
type PlayerID int64

const (
	// Local is the player at the terminal, who is in every store and has no key.
	Local PlayerID = 0
	// Nobody stands for the player of an update that belongs to none.
	Nobody PlayerID = -1
)

// A Player is someone with a key.
type Player struct {
	ID        PlayerID
	ExpiresAt time.Time // when they may be forgotten; zero once they have statistics
}

// AddPlayer makes a player.
func (tx Tx) AddPlayer(keyHash []byte, expiresAt time.Time) (PlayerID, error) {
	return one(tx.View, scanValue[PlayerID],
		`INSERT INTO players (key_hash, expires_at) VALUES ($1, $2) RETURNING id`, keyHash, millis(expiresAt))
}

// PlayerByKey finds the holder of a key.
func (v View) PlayerByKey(keyHash []byte) (Player, error) {
	return one(v, func(rows Scanner) (p Player, err error) {
		err = rows.Scan(&p.ID, instant{&p.ExpiresAt})
		return p, err
	}, `SELECT id, expires_at FROM players WHERE key_hash = $1`, keyHash)
}

// KeepPlayer puts off a player's expiry, and never brings it forward.
func (tx Tx) KeepPlayer(player PlayerID, until time.Time) error {
	return tx.exec(`UPDATE players SET expires_at = $2 WHERE id = $1 AND expires_at < $2`, player, millis(until))
}

// deleteStep is the most rows that [Tx.DeleteSomeHistory] takes.
const deleteStep = 2000

// DeleteSomeHistory deletes some of those rows of a player's that have no limit, and reports whether there may be more.
func (tx Tx) DeleteSomeHistory(player PlayerID) (more bool, err error) {
	left := deleteStep
	for _, t := range []struct{ table, key, own string }{
		{"games", "id", `player = $1 AND status <> 'in_progress'`},
		{"results", "player, created_at, fingerprint", `player = $1`},
		{"attempts", "player, competition", `player = $1`},
		{"entries", "challenge, game", `challenge IN (SELECT id FROM challenges WHERE maker = $1)`},
	} {
		deleted, err := tx.change(fmt.Sprintf(`DELETE FROM %[1]s WHERE (%[2]s) IN (SELECT %[2]s FROM %[1]s WHERE %[3]s LIMIT $2)`,
			t.table, t.key, t.own), player, left)
		left -= deleted
		if left == 0 || err != nil {
			return true, err
		}
	}
	return false, nil
}

// DeletePlayer removes a player with all that is theirs.
func (tx Tx) DeletePlayer(player PlayerID) error {
	return tx.execAll([]string{
		`UPDATE entries SET name = '' WHERE player = $1`, // the rows outlast their player
		`DELETE FROM players WHERE id = $1`,
	}, player)
}
