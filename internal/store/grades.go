package store

import (
	"time"

	"codebreaker.example/codebreaker.git/internal/history"
)

// AddGrade gives a game's result its grade, and reports whether it had none. A grade already on file stays as it is.
func (tx Tx) AddGrade(player PlayerID, id GameID, g history.Grade) (added bool, err error) {
	changed, err := tx.change(`UPDATE results SET grade = $3 WHERE player = $1 AND game = $2 AND grade IS NULL`, player, id, asJSON{g})
	return changed > 0, err
}

// Grades lists a player's newest graded results in a category, newest first.
func (v View) Grades(player PlayerID, category string, limit int) ([]Result, error) {
	return all(v, scanResult, selectResults+`AND grade IS NOT NULL AND category = $2`+newestFirst+`LIMIT $3`, player, category, limit)
}

// GradesAfter lists a page of a player's graded results, by when they began, from after a given one.
func (v View) GradesAfter(player PlayerID, after Result, limit int) ([]Result, error) {
	return all(v, scanResult, selectResults+`AND (created_at, fingerprint) > ($2, $3) AND length(grade) > 0
		ORDER BY created_at, fingerprint LIMIT $4`, player, after.CreatedAt.UnixMilli(), after.Fingerprint, limit)
}

// ProgressGames lists a player's newest games in a category that [Game.ShowsProgress], graded or not, the last finished first.
func (v View) ProgressGames(player PlayerID, now time.Time, category string, limit int) ([]Game, error) {
	return all(v, scanGame, selectGames+`WHERE player = $1 AND`+kept+`AND progress_category = $3
		ORDER BY updated_at DESC, id DESC LIMIT $4`, player, millis(now), category, limit)
}

// LastProgress is when a player last finished a game of a category that [Game.ShowsProgress], in Unix milliseconds, or zero.
func (v View) LastProgress(player PlayerID, now time.Time, category string) (int64, error) {
	return one(v, scanValue[int64], `SELECT coalesce(max(at), 0) FROM (
		SELECT max(updated_at) AS at FROM games WHERE player = $1 AND`+kept+`AND progress_category = $3
		UNION ALL SELECT max(finished_at) FROM results WHERE player = $1 AND grade IS NOT NULL AND category = $3) AS last`,
		player, millis(now), category)
}
