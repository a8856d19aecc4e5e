package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"
)

// ExpiredGames lists a player's games that expired unfinished and are still stored, in the order that they expired.
// One that is damaged comes back with no guesses, so that it can be deleted like any game that was never played.
func (v View) ExpiredGames(player PlayerID, now time.Time) ([]Game, error) {
	return all(v, func(rows Scanner) (Game, error) {
		g, err := scanGame(rows)
		if err != nil && g.ID != 0 {
			return Game{ID: g.ID, Player: player, Competition: g.Competition}, nil
		}
		return g, err
	}, selectGames+`WHERE`+unfinished+`AND NOT`+kept+`ORDER BY expires_at, id`, player, millis(now))
}

// PlayersWithExpiredGames lists the players who have [View.ExpiredGames].
func (v View) PlayersWithExpiredGames(now time.Time) ([]PlayerID, error) {
	// Adding zero keeps the planner from walking every unfinished game in the order of players.
	return all(v, scanValue[PlayerID],
		`SELECT DISTINCT player + 0 FROM games WHERE expires_at <= $1 AND status = 'in_progress'`, millis(now))
}

// purgeStep is the most rows that one transaction of [Store.Purge] takes, so that play goes on between them.
const purgeStep = 200

// A purge is what becomes of a table's rows once their expires_at has passed.
type purge struct {
	table, key string
	only       string // a further condition, in which $1 is the present time; all rows where empty
	set        string // what to change; the rows are deleted where it is empty
}

// hasRecord picks the players who have a result that some figure or the calendar shows. They are kept for life.
const hasRecord = `EXISTS (SELECT 1 FROM results WHERE player = players.id AND (category <> '' OR date <> '' OR kind IN ('puzzle', 'ladder')))`

// purges are in an order in which each clears the way for the next.
var purges = []purge{
	{table: "games", key: "id", only: `status <> 'in_progress'`},
	{table: "challenges", key: "id", only: `NOT EXISTS (SELECT 1 FROM entries WHERE challenge = challenges.id AND entries.expires_at > $1)`},
	{table: "deleted_challenges", key: "join_code"},
	{table: "attempts", key: "player, competition"},
	{table: "retired_keys", key: "key_hash"},
	{table: "sign_in_links", key: "player"},
	{table: "players", key: "id", only: hasRecord, set: `expires_at = NULL`},
	{table: "players", key: "id", only: `NOT ` + hasRecord + `
		AND NOT EXISTS (SELECT 1 FROM games WHERE player = players.id)
		AND NOT EXISTS (SELECT 1 FROM entries WHERE player = players.id)
		AND NOT EXISTS (SELECT 1 FROM challenges WHERE maker = players.id)`},
}

// Purge deletes what has expired, except unfinished games, which have yet to leave their results, and players who have anything left.
// It passes over rows that are locked, and goes on after a failure. The next call takes up both.
func (s *Store) Purge(ctx context.Context, now time.Time) (first error) {
	for _, p := range purges {
		first = cmp.Or(first, s.purge(ctx, p, now))
	}
	return first
}

// purge moves through the expired rows in windows of time, so rows that stay are read only once.
func (s *Store) purge(ctx context.Context, p purge, now time.Time) (failure error) {
	windowEnd := fmt.Sprintf(`SELECT max(expires_at) FROM (SELECT expires_at FROM %s WHERE expires_at <= $1 AND expires_at > $2
		ORDER BY expires_at LIMIT %d) AS next`, p.table, purgeStep)
	statement := p.statement(s.engine.SkipLocked())
	for after := int64(-1); ; {
		end, err := one(s.View(ctx), scanValue[sql.NullInt64], windowEnd, millis(now), after)
		if err != nil || !end.Valid {
			return errors.Join(failure, err)
		}
		// A window holds more than one step where many rows expire in the same millisecond.
		for changed := purgeStep; changed == purgeStep && err == nil; {
			err = s.Update(ctx, Nobody, func(tx Tx) (err error) {
				changed, err = tx.change(statement, millis(now), after, end.Int64)
				return err
			})
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		after, failure = end.Int64, cmp.Or(failure, err)
	}
}

// statement takes one step in the window that starts after $2 and ends with $3.
// It mentions $1 itself, because PostgreSQL refuses an argument that is not used.
func (p purge) statement(skipLocked string) string {
	action := `DELETE FROM ` + p.table
	if p.set != "" {
		action = `UPDATE ` + p.table + ` SET ` + p.set
	}
	return fmt.Sprintf(`%[1]s WHERE (%[2]s) IN (SELECT %[2]s FROM %[3]s
		WHERE expires_at > $2 AND expires_at <= $3 AND $3 <= CAST($1 AS BIGINT) AND %[4]s LIMIT %[5]d %[6]s)`,
		action, p.key, p.table, cmp.Or(p.only, "TRUE"), purgeStep, skipLocked)
}
