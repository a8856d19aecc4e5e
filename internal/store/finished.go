package store

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A Result is what one finished game adds to its player's tallies.
type Result struct {
	Category string // empty if the game counts in none
	WonIn    int    // zero for a loss
	Score    int
	Hinted   bool
}

// Result sums up a finished game.
func (g Game) Result() Result {
	r := Result{Score: g.Score(), Hinted: g.Hinted}
	if g.Kind.Counts() {
		r.Category = g.Rules.Name()
	}
	if g.Status() == game.Won {
		r.WonIn = len(g.Clues)
	}
	return r
}

// A Fingerprint tells one finished game from another, in any store. It is stored, so its formula must never change.
//
// Games that are alike in everything, to the millisecond, take consecutive fingerprints.
type Fingerprint int64

// NoFingerprint is that of a game which finished before the store kept records. It matches any game that began at the same moment.
const NoFingerprint Fingerprint = 0

// Fingerprint depends on what every export says of the game, and not on its id or kind, which an import changes.
func (g Game) Fingerprint() Fingerprint {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %d %s %s", g.CreatedAt.UnixMilli(), g.UpdatedAt.UnixMilli(), g.Secret, formatGuesses(g.Clues)))
	return Fingerprint(binary.BigEndian.Uint64(sum[:])>>16) + 1
}

// AddFinished records, for as long as the player is kept, that they have just finished a game.
func (tx Tx) AddFinished(g Game) error {
	for fingerprint := g.Fingerprint(); ; fingerprint++ {
		added, err := tx.addFinished(g, fingerprint, false)
		if added || err != nil {
			return err
		}
	}
}

// ImportGame stores a finished game from an export, unless its player has a record with its time and fingerprint.
func (tx Tx) ImportGame(g Game, fingerprint Fingerprint) (added bool, err error) {
	g.ID, err = tx.AddGame(g)
	if err != nil {
		return false, err
	}
	added, err = tx.addFinished(g, fingerprint, true)
	if added || err != nil {
		return added, err
	}
	return false, tx.DeleteGame(g.ID)
}

func (tx Tx) addFinished(g Game, fingerprint Fingerprint, imported bool) (added bool, err error) {
	r := g.Result()
	changed, err := tx.change(`INSERT INTO finished_games (player, created_at, fingerprint, game, imported, category, won_in, score, hinted)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING`,
		g.Player, millis(g.CreatedAt), fingerprint, g.ID, imported, r.Category, r.WonIn, r.Score, r.Hinted)
	return changed > 0, err
}

// CountImported counts the games that a player has imported, whether or not they have expired.
func (v View) CountImported(player PlayerID) (int, error) {
	return one(v, scanValue[int], `SELECT count(*) FROM finished_games WHERE player = $1 AND imported`, player)
}

// A FinishRecord is the record that [Tx.AddFinished] or [Tx.ImportGame] made.
type FinishRecord struct {
	Result
	CreatedAt   time.Time
	Fingerprint Fingerprint
	Game        GameID
}

const selectFinished = `SELECT category, won_in, score, hinted, created_at, fingerprint, game FROM finished_games `

func scanFinished(rows Scanner) (f FinishRecord, err error) {
	err = rows.Scan(&f.Category, &f.WonIn, &f.Score, &f.Hinted, instant{&f.CreatedAt}, &f.Fingerprint, &f.Game)
	return f, err
}

// FinishedAndExpired lists a page of the records whose games have expired, oldest first, from after a given one.
func (v View) FinishedAndExpired(player PlayerID, now time.Time, after FinishRecord, limit int) ([]FinishRecord, error) {
	return all(v, scanFinished, selectFinished+`WHERE player = $1 AND (created_at, fingerprint) > ($3, $4)
		AND NOT EXISTS (SELECT 1 FROM games WHERE id = finished_games.game AND`+kept+`)
		ORDER BY created_at, fingerprint LIMIT $5`, player, millis(now), after.CreatedAt.UnixMilli(), after.Fingerprint, limit)
}

// FinishedBetween lists the records of a player's games that began from one time to another.
func (v View) FinishedBetween(player PlayerID, first, last time.Time) ([]FinishRecord, error) {
	return all(v, scanFinished, selectFinished+`WHERE player = $1 AND created_at BETWEEN $2 AND $3`, player, millis(first), millis(last))
}

// ImportedAfter lists the records of the games that a player has imported since a given game, and that have not expired.
func (v View) ImportedAfter(player PlayerID, now time.Time, id GameID) ([]FinishRecord, error) {
	return all(v, scanFinished, selectFinished+`WHERE player = $1 AND imported AND game > $3
		AND EXISTS (SELECT 1 FROM games WHERE id = finished_games.game AND`+kept+`)`, player, millis(now), id)
}
