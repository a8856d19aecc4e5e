package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"time"

	"codebreaker.example/codebreaker.git/internal/history"
)

// maxUncached is how many results are quicker to add up than a write to the cache would be.
const maxUncached = 10

// cachedTotals are the totals of a player's results that had finished by some time.
// They are only ever extended by newer results, or dropped.
type cachedTotals struct {
	history.Totals
	Version int
}

// Revise notes that some of a player's results are about to change, none of which finished before a given time.
// It gives their new revision.
func (tx Tx) Revise(player PlayerID, from time.Time) (int, error) {
	return tx.revise(player, from, `revision`)
}

// revise is [Tx.Revise], but gives the value of any expression, which saves a round trip.
func (tx Tx) revise(player PlayerID, from time.Time, expression string) (int, error) {
	value, err := one(tx.View, scanValue[int], `UPDATE players SET revision = revision + 1,
		totals = CASE WHEN totals_until < $2 THEN totals ELSE '' END WHERE id = $1 RETURNING `+expression, player, from.UnixMilli())
	if errors.Is(err, ErrMissing) {
		return 0, ErrNoPlayer
	}
	return value, err
}

// Revision counts the changes to a player's results.
func (v View) Revision(player PlayerID) (int, error) {
	return one(v, scanValue[int], `SELECT revision FROM players WHERE id = $1`, player)
}

// Totals sums up a player's results, and must be read in a snapshot. Where the cache has fallen behind, it also gives an update that renews it.
// The cache leaves out any result dated in the future, which would have every game until then drop it.
func (v View) Totals(player PlayerID, now time.Time) (totals history.Totals, renew func(Tx) error, err error) {
	var (
		cache           cachedTotals
		encoded         []byte
		until, revision int64
	)
	err = v.each(func(rows Scanner) error { return rows.Scan(&encoded, &until, &revision) },
		`SELECT totals, totals_until, revision FROM players WHERE id = $1`, player)
	if json.Unmarshal(encoded, &cache) != nil || cache.Version != history.TotalsVersion || until > now.UnixMilli() {
		cache, until = cachedTotals{Version: history.TotalsVersion}, 0
	}
	added, pastErr := v.fold(&cache.Totals, `AND finished_at > $2 AND finished_at <= $3`, player, until, millis(now))
	if added > maxUncached {
		renewed, _ := json.Marshal(cache) // it holds nothing that JSON cannot
		renew = func(tx Tx) error {       // unless the results have changed since
			return tx.exec(`UPDATE players SET totals = $3, totals_until = $4 WHERE id = $1 AND revision = $2`, player, revision, string(renewed), millis(now))
		}
	}
	_, futureErr := v.fold(&cache.Totals, `AND finished_at > $2`, player, millis(now))
	return cache.Totals, renew, cmp.Or(err, pastErr, futureErr)
}

// fold adds some of a player's results to totals, and counts them.
func (v View) fold(totals *history.Totals, condition string, args ...any) (added int, err error) {
	err = v.each(func(rows Scanner) error {
		r, err := scanResult(rows)
		totals.Add(r.Result)
		added++
		return err
	}, selectResults+condition+inOrder, args...)
	return added, err
}
