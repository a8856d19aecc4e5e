package store

// PastDailyCompetition names the practice at the daily of a date. Its attempt is the player's first, and is never counted.
func PastDailyCompetition(date string) Competition { return Competition("past-daily/" + date) }

// PastDaily is the date of the daily that is practised, or empty.
func (c Competition) PastDaily() string { return c.after(PastDailyCompetition("")) }

// AttemptsBetween lists a player's tries at the competitions from first to last, the last first.
func (v View) AttemptsBetween(player PlayerID, first, last Competition) ([]Attempt, error) {
	return all(v, scanAttempt, selectAttempts+`WHERE player = $1 AND competition BETWEEN $2 AND $3 ORDER BY competition DESC`,
		player, first, last)
}

// Imported reports whether the try was made in another store. It has no game here, and is in no standings or tally.
func (a Attempt) Imported() bool { return a.Game == 0 }

// ImportAttempts stores the results of tries in another store. A try that is on file stays as it is.
func (tx Tx) ImportAttempts(attempts []Attempt) error {
	for _, a := range attempts {
		err := tx.exec(`INSERT INTO attempts (player, competition, game, status, guesses, counted)
			VALUES ($1, $2, 0, $3, $4, FALSE) ON CONFLICT DO NOTHING`, a.Player, a.Competition, a.Status, a.Guesses)
		if err != nil {
			return err
		}
	}
	return nil
}

// CountImportedAttempts counts the tries that [Tx.ImportAttempts] gave a player.
func (v View) CountImportedAttempts(player PlayerID) (int, error) {
	return one(v, scanValue[int], `SELECT count(*) FROM attempts WHERE player = $1 AND game = 0`, player)
}
