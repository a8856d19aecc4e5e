package store

import (
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
)

// A Challenge is a game that a player set for others.
type Challenge struct {
	play.Round
	ID        string // its first six characters are its join code
	Maker     PlayerID
	Rules     game.Rules
	Secret    game.Code // empty where each player gets their own
	Closed    bool
	Series    string // the id of the first of the rounds that follow each other; its own where it follows none
	Number    int    // in its series, from 1
	Request   string // names the request that made it, if that may be repeated
	CreatedAt time.Time
	ExpiresAt time.Time // when it can no longer be joined; zero for never
}

const (
	selectChallenges = `SELECT id, maker, rules, secret, title, names, no_hints, closed, series, number, request, created_at, expires_at
		FROM challenges `

	// resultsKept picks the challenges that are open at the time in $2, or have a game that has not expired by then.
	resultsKept = ` (` + kept + `OR EXISTS (SELECT 1 FROM entries WHERE challenge = challenges.id AND entries.expires_at > $2)) `
)

func scanChallenge(rows Scanner) (c Challenge, err error) {
	var rules history.Board
	err = rows.Scan(&c.ID, &c.Maker, &rules, &c.Secret, &c.Title, &c.Names, &c.NoHints, &c.Closed, &c.Series, &c.Number, &c.Request,
		instant{&c.CreatedAt}, instant{&c.ExpiresAt})
	if err != nil {
		return c, err
	}
	var codes []game.Code
	if c.Secret != "" {
		codes = append(codes, c.Secret)
	}
	c.Rules, err = rules.Rules(codes...)
	return c, err
}

// AddChallenge stores a new challenge.
func (tx Tx) AddChallenge(c Challenge) error {
	return tx.exec(`INSERT INTO challenges (id, maker, rules, secret, title, names, no_hints, series, number, request, created_at, expires_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)`,
		c.ID, c.Maker, history.BoardOf(c.Rules), c.Secret, c.Title, c.Names, c.NoHints,
		c.Series, c.Number, c.Request, millis(c.CreatedAt), millis(c.ExpiresAt))
}

// Challenge finds anyone's challenge, even one that has expired.
func (v View) Challenge(id string) (Challenge, error) {
	return one(v, scanChallenge, selectChallenges+`WHERE id = $1`, id)
}

// ChallengeByJoinCode is [View.Challenge] for a join code in lower case. Of several, it finds the newest.
func (v View) ChallengeByJoinCode(code string) (Challenge, error) {
	return one(v, scanChallenge, selectChallenges+`WHERE substr(id, 1, 6) = $1 ORDER BY created_at DESC`, code)
}

// Challenges lists those that a player made whose results are still kept, newest first.
func (v View) Challenges(maker PlayerID, now time.Time) ([]Challenge, error) {
	return all(v, scanChallenge, selectChallenges+`WHERE maker = $1 AND`+resultsKept+`ORDER BY created_at DESC, id`, maker, millis(now))
}

// OwnChallenge finds one of [View.Challenges] by its id or its join code.
func (v View) OwnChallenge(maker PlayerID, now time.Time, id string) (Challenge, error) {
	return one(v, scanChallenge, selectChallenges+`WHERE maker = $1 AND`+resultsKept+`AND $3 IN (id, substr(id, 1, 6))
		ORDER BY created_at DESC`, maker, millis(now), id)
}

// CloseChallenge lets nobody else join. It waits for those who are joining, so their rows can be read once it returns.
func (tx Tx) CloseChallenge(id string) error {
	return tx.exec(`UPDATE challenges SET closed = TRUE WHERE id = $1`, id)
}

// NewestRound finds the last of a series of rounds.
func (v View) NewestRound(series string) (Challenge, error) {
	return one(v, scanChallenge, selectChallenges+`WHERE series = $1 ORDER BY number DESC LIMIT 1`, series)
}

// DeleteChallenge removes a challenge with its participants and attempts. The games stay with their players.
// Its join code is remembered until a time.
func (tx Tx) DeleteChallenge(id string, until time.Time) error {
	if err := tx.CloseChallenge(id); err != nil { // or a player who is joining would keep their attempt
		return err
	}
	err := tx.exec(`DELETE FROM attempts WHERE competition = $1
		AND player IN (SELECT player FROM entries WHERE challenge = $2 UNION SELECT maker FROM challenges WHERE id = $2)`,
		ChallengeCompetition(id), id)
	if err != nil {
		return err
	}
	if err := tx.exec(`DELETE FROM challenges WHERE id = $1`, id); err != nil {
		return err
	}
	return tx.exec(`INSERT INTO deleted_challenges (join_code, expires_at) VALUES (substr($1, 1, 6), $2)
		ON CONFLICT (join_code) DO UPDATE SET expires_at = $2`, id, millis(until))
}

// ChallengeDeleted reports whether a join code, or the one that an id starts with, is that of a deleted challenge.
func (v View) ChallengeDeleted(id string, now time.Time) (bool, error) {
	return one(v, scanValue[bool], `SELECT EXISTS (SELECT 1 FROM deleted_challenges WHERE join_code = substr($1, 1, 6) AND`+kept+`)`,
		id, millis(now))
}
