package store

import "time"

// ExpiredGames lists a player's games that expired unfinished and are still on file, in the order that they expired.
func (v View) ExpiredGames(player PlayerID, now time.Time) ([]Game, error) {
	return all(v, scanGame, selectGames+`WHERE`+unfinished+`AND NOT`+kept+`ORDER BY expires_at, id`, player, millis(now))
}

// PlayersWithExpiredGames lists some of the players who have [View.ExpiredGames] games.
func (v View) PlayersWithExpiredGames(now time.Time, limit int) ([]PlayerID, error) {
	return all(v, scanValue[PlayerID], `SELECT DISTINCT player FROM (
		SELECT player FROM games WHERE expires_at <= $1 AND status = 'in_progress' ORDER BY expires_at LIMIT $2) AS oldest`,
		millis(now), limit)
}

// Purge clears away some of what has expired, up to a limit for each kind, and counts it.
// It leaves unfinished games, which have yet to be tallied, and players who have anything left.
func (tx Tx) Purge(now time.Time, limit int) (int, error) {
	const (
		tallied = `EXISTS (SELECT 1 FROM tallies WHERE player = players.id)`
		idle    = `expires_at <= $1 AND NOT ` + tallied + `
			AND NOT EXISTS (SELECT 1 FROM games WHERE player = players.id)
			AND NOT EXISTS (SELECT 1 FROM challenges WHERE maker = players.id)`
	)
	purged := 0
	for _, statement := range []string{
		`DELETE FROM games WHERE id IN (
			SELECT id FROM games WHERE expires_at <= $1 AND status <> 'in_progress' ORDER BY expires_at LIMIT $2)`,
		`DELETE FROM challenges WHERE id IN (SELECT id FROM challenges WHERE expires_at <= $1 LIMIT $2)`,
		`DELETE FROM attempts WHERE (player, competition) IN (SELECT player, competition FROM attempts WHERE expires_at <= $1 LIMIT $2)`,
		`UPDATE players SET expires_at = NULL WHERE id IN (SELECT id FROM players WHERE expires_at <= $1 AND ` + tallied + ` LIMIT $2)`,
		// The outer test is repeated for a player who visits while this waits for their row.
		`DELETE FROM players WHERE expires_at <= $1 AND id IN (SELECT id FROM players WHERE ` + idle + ` LIMIT $2)`,
	} {
		changed, err := tx.change(statement, millis(now), limit)
		if err != nil {
			return 0, err
		}
		purged += changed
	}
	return purged, nil
}
