package store

// LockPlayer takes a player's lock within an update, and reports whether they exist.
// To avoid deadlock, an update that locks two players must be that of the one with the lower id.
func (tx Tx) LockPlayer(player PlayerID) (exists bool, err error) {
	changed, err := tx.change(`UPDATE players SET expires_at = expires_at WHERE id = $1`, player)
	return changed > 0, err
}

// makePractice starts a statement that turns games into practice.
const makePractice = `UPDATE games SET kind = 'practice', competition = '', progress_category = NULL `

// DropCopies removes the games that a player imported and that another player has too, with their grades.
// A copy whose original has expired stays, as practice. It returns the results that are left to take out of the tallies.
func (tx Tx) DropCopies(player, other PlayerID) ([]Result, error) {
	const (
		original = `SELECT 1 FROM finished_games AS original WHERE original.player = $2
			AND original.created_at = finished_games.created_at AND original.fingerprint IN (0, finished_games.fingerprint)`
		copies = ` FROM finished_games WHERE player = $1 AND imported AND EXISTS (` + original + `)`
		// spare narrows copies to those whose original is still stored.
		spare = ` AND EXISTS (` + original + ` AND EXISTS (SELECT 1 FROM games AS stored WHERE stored.id = original.game))`
	)
	results, err := all(tx.View, func(rows Scanner) (r Result, err error) {
		err = rows.Scan(&r.Category, &r.WonIn, &r.Score, &r.Hinted)
		return r, err
	}, `SELECT category, won_in, score, hinted`+copies, player, other)
	if err != nil || len(results) == 0 {
		return nil, err
	}
	return results, tx.execAll([]string{
		`DELETE FROM grades WHERE player = $1 AND game IN (SELECT game` + copies + `)`,
		`DELETE FROM games WHERE id IN (SELECT game` + copies + spare + `)`,
		makePractice + `WHERE id IN (SELECT game` + copies + ` AND category <> '')`,
		`DELETE` + copies,
	}, player, other)
}

// DropAttempt forgets a try at a competition and its grade, and turns its game into practice. It leaves the tallies alone.
func (tx Tx) DropAttempt(a Attempt) error {
	if err := tx.DeleteAttempt(a.Player, a.Competition); err != nil {
		return err
	}
	if err := tx.DetachEntry(a.Player, a.Game); err != nil {
		return err
	}
	return tx.execAll([]string{
		`DELETE FROM grades WHERE player = $1 AND game = $2`,
		`UPDATE finished_games SET category = '' WHERE player = $1 AND game = $2`,
		makePractice + `WHERE player = $1 AND id = $2`,
	}, a.Player, a.Game)
}

// MovePlayer gives a player everything of another's but their tallies, key and sign-in link.
// The two must have no attempt at the same competition.
func (tx Tx) MovePlayer(from, to PlayerID) error {
	if err := tx.MoveEntries(from, to); err != nil {
		return err
	}
	return tx.execAll([]string{
		// A maker has no entry in their own challenge.
		`DELETE FROM entries WHERE player = $2 AND challenge IN (SELECT id FROM challenges WHERE maker IN ($1, $2))`,
		`UPDATE games SET player = $2 WHERE player = $1`,
		`UPDATE attempts SET player = $2 WHERE player = $1`,
		`UPDATE challenges SET maker = $2 WHERE maker = $1`,
		`UPDATE grades SET player = $2 WHERE player = $1`,
		`UPDATE mistakes SET player = $2 WHERE player = $1 AND NOT EXISTS (SELECT 1 FROM mistakes AS same WHERE same.player = $2
			AND same.rules = mistakes.rules AND same.secret = mistakes.secret AND same.guesses = mistakes.guesses)`,
		`UPDATE finished_games SET player = $2 WHERE player = $1 AND NOT EXISTS (SELECT 1 FROM finished_games AS same WHERE same.player = $2
			AND same.created_at = finished_games.created_at AND same.fingerprint = finished_games.fingerprint)`,
	}, from, to)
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
