package store

import (
	"errors"
	"time"
)

// LockPlayer takes a player's lock within an update, and reports whether they exist.
// To avoid deadlock, an update that locks two players must be that of the one with the lower id.
func (tx Tx) LockPlayer(player PlayerID) (exists bool, err error) {
	changed, err := tx.change(`UPDATE players SET expires_at = expires_at WHERE id = $1`, player)
	return changed > 0, err
}

// CountHistory counts a player's results and tries, and stops soon after a limit.
func (v View) CountHistory(player PlayerID, limit int) (int, error) {
	return one(v, scanValue[int], `SELECT count(*) FROM (SELECT 1 FROM results WHERE player = $1
		UNION ALL SELECT 1 FROM attempts WHERE player = $1 LIMIT $2) AS history`, player, limit+1)
}

// DropAttempt takes a try out of its competition's standings. Its game and its result stay.
func (tx Tx) DropAttempt(a Attempt) error {
	if err := tx.DeleteAttempt(a.Player, a.Competition); err != nil {
		return err
	}
	return tx.execAll([]string{
		// Its row stays, nameless, so that a second try at a challenge shows in the results, unless that try has revealed nothing.
		`DELETE FROM entries WHERE player = $1 AND game = $2 AND status = 'in_progress' AND guesses = 0 AND NOT hinted`,
		`UPDATE entries SET player = NULL, name = '' WHERE player = $1 AND game = $2`,
	}, a.Player, a.Game)
}

// DropAnsweredTries deletes a player's open tries at a date's code which a result from elsewhere has finished.
// A daily from another store usually has another code, and leaves the try alone.
func (tx Tx) DropAnsweredTries(player PlayerID) error {
	const answered = `(SELECT games.id FROM games WHERE` + unfinished + `AND EXISTS (SELECT 1 FROM results AS r
		WHERE r.player = $1 AND date <> '' AND r.kind || '/' || date = games.competition AND (r.kind = 'daily-puzzle'
			OR r.kind = 'daily' AND games.secret = (SELECT secret FROM games AS done WHERE done.id = r.game))))`
	return tx.execAll([]string{`DELETE FROM attempts WHERE player = $1 AND game IN ` + answered, `DELETE FROM games WHERE id IN ` + answered}, player)
}

// MovePlayer gives a player everything of another's but their key, sign-in link, course and mistakes.
// The two must have no attempt at the same competition.
func (tx Tx) MovePlayer(from, to PlayerID) error {
	if err := tx.moveResults(from, to); err != nil {
		return err
	}
	return tx.execAll([]string{
		`UPDATE entries SET player = $2 WHERE player = $1`,
		// A maker has no entry in their own challenge.
		`DELETE FROM entries WHERE player = $2 AND challenge IN (SELECT id FROM challenges WHERE maker IN ($1, $2))`,
		`UPDATE games SET player = $2 WHERE player = $1`,
		`UPDATE attempts SET player = $2 WHERE player = $1`,
		`UPDATE challenges SET maker = $2 WHERE maker = $1`,
	}, from, to)
}

// moveResults gives a player the union of their results and another's. It reads only the other's history.
func (tx Tx) moveResults(from, to PlayerID) error {
	revision, err := tx.Revise(to, time.Time{})
	if err != nil {
		return err
	}
	// Only those that began at the same moment as one of the player's can be copies.
	err = tx.exec(`UPDATE results SET player = $2, imported = CASE WHEN imported > 0 THEN CAST($3 AS BIGINT) ELSE 0 END WHERE player = $1
		AND NOT EXISTS (SELECT 1 FROM results AS own WHERE own.player = $2 AND own.created_at = results.created_at)`, from, to, revision)
	if err != nil {
		return err
	}
	rest, err := all(tx.View, scanResult, selectResults, from)
	for _, r := range rest {
		if r.Player = to; err == nil {
			err = tx.mergeResult(r)
		}
	}
	return err
}

// mergeResult adds a result to its player's set. Of two copies of its game, the one that was played here stays unless it is gone.
func (tx Tx) mergeResult(r Result) error {
	stored, combined, err := tx.Copy(r.Player, r.Result)
	if errors.Is(err, ErrMissing) {
		return tx.insertResult(r)
	}
	if err != nil {
		return err
	}
	first, second := stored, r
	if r.Imported == 0 && stored.Imported > 0 {
		first, second = r, stored
	}
	combined.Imported = first.Imported
	combined.Game, err = one(tx.View, scanValue[GameID],
		`SELECT coalesce((SELECT id FROM games WHERE id = $1), (SELECT id FROM games WHERE id = $2), $1)`, first.Game, second.Game)
	if err == nil && combined.Game != second.Game {
		err = tx.DeleteGame(second.Game)
	}
	if err != nil {
		return err
	}
	return tx.replaceResult(stored, combined)
}

// execAll runs statements in order, each with the same arguments.
func (tx Tx) execAll(statements []string, args ...any) error {
	for _, statement := range statements {
		if err := tx.exec(statement, args...); err != nil {
			return err
		}
	}
	return nil
}
