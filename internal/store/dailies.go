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
