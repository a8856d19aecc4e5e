package store

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
)

// A Result is a result on file.
type Result struct {
	history.Result
	Player   PlayerID
	Game     GameID // which may have expired; zero if it was never in this store
	Imported int    // the player's revision when an import brought it; zero if it was played here
}

const (
	resultColumns = ` player, created_at, fingerprint, finished_at, tie, game, imported, kind, category, rules, level, date, mistake,
		guesses, won_in, score, hinted, gave_up, checked, judged, passed, grade, in_balance, streak, best_streak `
	// selectResults starts a query for the results of the player in $1.
	selectResults = `SELECT` + resultColumns + `FROM results WHERE player = $1 `

	inOrder     = ` ORDER BY finished_at, tie, created_at, fingerprint `
	newestFirst = ` ORDER BY finished_at DESC, tie DESC, created_at DESC, fingerprint DESC `

	// gameKept picks the results whose games have not expired by the time in $2.
	gameKept = ` EXISTS (SELECT 1 FROM games WHERE id = results.game AND` + kept + `) `
)

// fields are in the order of resultColumns.
func (r *Result) fields() []any {
	return []any{
		&r.Player, instant{&r.CreatedAt}, &r.Fingerprint, instant{&r.FinishedAt}, &r.Order, &r.Game, &r.Imported,
		&r.Kind, &r.Category, &r.Board, &r.Level, &r.Date, &r.Mistake, &r.Guesses, &r.WonIn, &r.Score,
		&r.Hinted, &r.GaveUp, &r.Checked, &r.Judged, &r.Passed, asJSON{&r.Grade}, &r.InBalance, &r.Streak, &r.BestStreak,
	}
}

func scanResult(rows Scanner) (r Result, err error) {
	err = rows.Scan(r.fields()...)
	r.ID = r.Game.String()
	if r.Game == 0 { // an export's grades name their results, so it needs an id, though not a game's
		r.ID = fmt.Sprint(r.CreatedAt.UnixMilli(), "-", r.Fingerprint)
	}
	return r, err
}

// insertResult gives a result the first fingerprint, from its own, that is free.
func (tx Tx) insertResult(r Result) error {
	for ; ; r.Fingerprint++ {
		added, err := tx.change(`INSERT INTO results (`+resultColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13,
			$14, $15, $16, $17, $18, $19, $20, $21, $22, $23, $24, $25) ON CONFLICT DO NOTHING`, r.fields()...)
		if added > 0 || err != nil {
			return err
		}
	}
}

// AddResult files the result of a game that has just been finished here.
func (tx Tx) AddResult(r Result) (err error) {
	const nextTie = `coalesce((SELECT tie + 1 FROM results WHERE player = $1 AND finished_at = $2 ORDER BY tie DESC LIMIT 1), 0)`
	r.Order, err = tx.revise(r.Player, r.FinishedAt, nextTie)
	if err != nil {
		return err
	}
	return tx.insertResult(r)
}

// Copy finds the player's own copy of a result, and gives it also as it would be once the two were combined.
func (v View) Copy(player PlayerID, r history.Result) (stored, combined Result, err error) {
	// The order is the primary key's. With any other, PostgreSQL plans on a new store to read all of the player's results.
	copies, err := all(v, scanResult, selectResults+`AND created_at = $2 AND (fingerprint IN ($3, 0) OR CAST($3 AS BIGINT) = 0)
		ORDER BY fingerprint`, player, millis(r.CreatedAt), r.Fingerprint)
	if len(copies) == 0 {
		return stored, combined, cmp.Or(err, ErrMissing)
	}
	stored = copies[max(0, slices.IndexFunc(copies, func(c Result) bool { return c.Fingerprint == r.Fingerprint }))]
	combined = stored
	combined.Result = stored.Combine(r)
	return stored, combined, err
}

// replaceResult writes a result in place of its copy on file, if they differ.
func (tx Tx) replaceResult(stored, r Result) error {
	if reflect.DeepEqual(stored, r) {
		return nil
	}
	err := tx.exec(`DELETE FROM results WHERE player = $1 AND created_at = $2 AND fingerprint = $3`, r.Player, millis(r.CreatedAt), stored.Fingerprint)
	if err != nil {
		return err
	}
	return tx.insertResult(r)
}

// ImportResult adds a result to the player's set. It adds its game too, if there is one and this store has never had it.
// It reports whether the result is new. The caller must [Tx.Revise] the player.
func (tx Tx) ImportResult(r Result, g *Game) (added bool, err error) {
	stored, combined, err := tx.Copy(r.Player, r.Result)
	if added = errors.Is(err, ErrMissing); added {
		combined = r
	} else if err != nil {
		return false, err
	}
	if g != nil && combined.Game == 0 {
		if combined.Game, err = tx.AddGame(*g); err != nil {
			return false, err
		}
	}
	if added {
		return true, tx.insertResult(combined)
	}
	return false, tx.replaceResult(stored, combined)
}

// SaveJudgement notes what the coach made of a game as a drill, or for the course.
func (tx Tx) SaveJudgement(player PlayerID, id GameID, passed bool) error {
	return tx.exec(`UPDATE results SET judged = TRUE, passed = passed OR $3 WHERE player = $1 AND game = $2`, player, id, passed)
}

// ResultOf finds the result of one of a player's games.
func (v View) ResultOf(player PlayerID, id GameID) (Result, error) {
	return one(v, scanResult, selectResults+`AND game = $2`, player, id)
}

// Results lists a player's newest results of a kind that finished at a time or since, newest first.
func (v View) Results(player PlayerID, kind game.Kind, since time.Time, limit int) ([]Result, error) {
	return all(v, scanResult, selectResults+`AND kind = $2 AND finished_at >= $3`+newestFirst+`LIMIT $4`, player, kind, since.UnixMilli(), limit)
}

// DatedResults lists a player's results at the dailies, of any kind, from one date to another, in order of finish.
func (v View) DatedResults(player PlayerID, first, last play.Date) ([]Result, error) {
	// Adding zero keeps the planner from walking all the player's results in order.
	return all(v, scanResult, selectResults+`AND date <> '' AND date BETWEEN $2 AND $3 ORDER BY finished_at + 0, tie, created_at, fingerprint`,
		player, first, last)
}

// ExpiredResults lists a page of the results that have no game, by when they began, from after a given one.
func (v View) ExpiredResults(player PlayerID, now time.Time, after Result, limit int) ([]Result, error) {
	return all(v, scanResult, selectResults+`AND (created_at, fingerprint) > ($3, $4) AND NOT`+gameKept+`
		ORDER BY created_at, fingerprint LIMIT $5`, player, millis(now), after.CreatedAt.UnixMilli(), after.Fingerprint, limit)
}

// HasResults reports whether a player has finished any game.
func (v View) HasResults(player PlayerID) (bool, error) {
	return one(v, scanValue[bool], `SELECT EXISTS (SELECT 1 FROM results WHERE player = $1)`, player)
}

// CountImported counts the results that imports have brought a player.
func (v View) CountImported(player PlayerID) (int, error) {
	return one(v, scanValue[int], `SELECT count(*) FROM results WHERE player = $1 AND imported > 0`, player)
}
