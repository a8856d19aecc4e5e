package store

// LockPlayer takes a player's lock within an update, and reports whether they exist.
// To avoid deadlock, an update that locks two players must be that of the one with the lower id.
func (tx Tx) LockPlayer(player PlayerID) (exists bool, err error) {
	changed, err := tx.change(`UPDATE players SET expires_at = expires_at WHERE id = $1`, player)
	return changed > 0, err
}

// makePractice starts a statement that turns games into practice.
const makePractice = `UPDATE games SET kind = 'practice', competition = '', progress_category = NULL `

// CountHistory counts the records of a player's finished games and of their tries, and stops soon after a limit.
func (v View) CountHistory(player PlayerID, limit int) (int, error) {
	return one(v, scanValue[int], `SELECT count(*) FROM (SELECT 1 FROM finished_games WHERE player = $1
		UNION ALL SELECT 1 FROM attempts WHERE player = $1 LIMIT $2) AS history`, player, limit+1)
}

// DropCopies leaves one of each game that two players both have through an import, and reads only the history of the first.
// A copy whose original has expired stays, as practice. It returns the results that are left to take out of the tallies.
func (tx Tx) DropCopies(from, to PlayerID) (results []Result, err error) {
	// Each has the records of the copies as c, and those of their originals as o. SQLite joins them in the order given.
	const same = ` AND o.created_at = c.created_at AND o.fingerprint IN (0, c.fingerprint) AND c.imported`
	for _, copies := range []string{
		` FROM finished_games AS c CROSS JOIN finished_games AS o WHERE c.player = $1 AND o.player = $2` + same,
		` FROM finished_games AS o CROSS JOIN finished_games AS c WHERE o.player = $1 AND c.player = $2` + same,
	} {
		found, err := all(tx.View, func(rows Scanner) (r Result, err error) {
			err = rows.Scan(new(GameID), &r.Category, &r.WonIn, &r.Score, &r.Hinted)
			return r, err
		}, `SELECT DISTINCT c.game, c.category, c.won_in, c.score, c.hinted`+copies, from, to)
		if err == nil && len(found) > 0 {
			err = tx.execAll([]string{
				`DELETE FROM grades WHERE player IN ($1, $2) AND game IN (SELECT c.game` + copies + `)`,
				`DELETE FROM games WHERE id IN (SELECT c.game` + copies + ` AND EXISTS (SELECT 1 FROM games AS stored WHERE stored.id = o.game))`,
				makePractice + `WHERE id IN (SELECT c.game` + copies + ` AND c.category <> '')`,
				`DELETE FROM finished_games WHERE (player, created_at, fingerprint) IN (SELECT c.player, c.created_at, c.fingerprint` + copies + `)`,
			}, from, to)
		}
		if err != nil {
			return nil, err
		}
		results = append(results, found...)
	}
	return results, nil
}

// DropAttempt forgets a try at a competition and its grade, and turns its game into practice. It leaves the tallies alone.
func (tx Tx) DropAttempt(a Attempt) error {
	if err := tx.DeleteAttempt(a.Player, a.Competition); err != nil {
		return err
	}
	return tx.execAll([]string{
		// Its row stays, nameless, so that a second try at a challenge shows in the results, unless that try has revealed nothing.
		`DELETE FROM entries WHERE player = $1 AND game = $2 AND status = 'in_progress' AND guesses = 0 AND NOT hinted`,
		`UPDATE entries SET player = NULL, name = '' WHERE player = $1 AND game = $2`,
		`DELETE FROM grades WHERE player = $1 AND game = $2`,
		`UPDATE finished_games SET category = '' WHERE player = $1 AND game = $2`,
		makePractice + `WHERE player = $1 AND id = $2`,
	}, a.Player, a.Game)
}

// MovePlayer gives a player everything of another's but their tallies, key and sign-in link.
// The two must have no attempt at the same competition.
func (tx Tx) MovePlayer(from, to PlayerID) error {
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
