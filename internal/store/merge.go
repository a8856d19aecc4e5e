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

// MovePlayer gives a player everything of another's but their key and sign-in link.
// The two must have no attempt at the same competition.
func (tx Tx) MovePlayer(from, to PlayerID) error {
	mistakes, err := tx.Mistakes(from)
	if err == nil {
		err = tx.AddMistakes(to, mistakes)
	}
	if err == nil {
		err = tx.moveResults(from, to)
	}
	if err != nil {
		return err
	}
	return tx.execAll([]string{
		`UPDATE entries SET player = $2 WHERE player = $1`,
		`INSERT INTO lessons (player, lesson, begun_at, done)
			SELECT $2, lesson, begun_at, done FROM lessons AS other WHERE other.player = $1` + joinLessons,
		`UPDATE players SET check_guesses = TRUE WHERE id = $2 AND (SELECT check_guesses FROM players WHERE id = $1)`,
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
