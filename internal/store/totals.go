package store

import (
	"encoding/json"
	"errors"
	"time"

	"codebreaker.example/codebreaker.git/internal/history"
)

// CachedTotals are the totals of a player's results that had finished by some time.
// They are only ever extended by newer results, or dropped.
type CachedTotals struct {
	history.Totals
	Version  int
	Until    int64 `json:"-"`
	Revision int   `json:"-"` // of the player's results
	Added    int   `json:"-"` // the results that the cache on file lacks
}

// Revise notes that some of a player's results are about to change, none of which finished before a given time.
// It gives their new revision.
func (tx Tx) Revise(player PlayerID, from time.Time) (int, error) {
	revision, err := one(tx.View, scanValue[int], `UPDATE players SET revision = revision + 1,
		totals = CASE WHEN totals_until < $2 THEN totals ELSE '' END WHERE id = $1 RETURNING revision`, player, from.UnixMilli())
	if errors.Is(err, ErrMissing) {
		return 0, ErrNoPlayer
	}
	return revision, err
}

// Revision counts the changes to a player's results.
func (v View) Revision(player PlayerID) (int, error) {
	return one(v, scanValue[int], `SELECT revision FROM players WHERE id = $1`, player)
}

// Totals sums up a player's results, and must be read in a snapshot. It also gives what could be cached now.
// That leaves out any result dated in the future, which would have every game until then drop the cache.
func (v View) Totals(player PlayerID, now time.Time) (totals history.Totals, cache CachedTotals, err error) {
	cache, err = one(v, func(rows Scanner) (c CachedTotals, err error) {
		var encoded []byte
		err = rows.Scan(&encoded, &c.Until, &c.Revision)
		if json.Unmarshal(encoded, &c) != nil || c.Version != history.TotalsVersion || c.Until > now.UnixMilli() {
			c = CachedTotals{Version: history.TotalsVersion, Revision: c.Revision}
		}
		return c, err
	}, `SELECT totals, totals_until, revision FROM players WHERE id = $1`, player)
	if errors.Is(err, ErrMissing) {
		return totals, cache, nil // the player has just been deleted
	}
	if err == nil {
		cache.Added, err = v.fold(&cache.Totals, `AND finished_at > $2 AND finished_at <= $3`, player, cache.Until, millis(now))
	}
	if err == nil {
		cache.Until, totals = now.UnixMilli(), cache.Clone()
		_, err = v.fold(&totals, `AND finished_at > $2`, player, cache.Until)
	}
	return totals, cache, err
}

// fold adds some of a player's results to totals, and counts them.
func (v View) fold(totals *history.Totals, condition string, args ...any) (int, error) {
	added, err := all(v, func(rows Scanner) (struct{}, error) {
		r, err := scanResult(rows)
		totals.Add(r.Result)
		return struct{}{}, err
	}, selectResults+condition+inOrder, args...)
	return len(added), err
}

// SaveTotals stores a cache, unless the player's results have changed since it was read.
func (tx Tx) SaveTotals(player PlayerID, cache CachedTotals) error {
	return tx.exec(`UPDATE players SET totals = $3, totals_until = $4 WHERE id = $1 AND revision = $2`,
		player, cache.Revision, asJSON{cache}, cache.Until)
}
