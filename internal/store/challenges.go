package store

import (
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A Challenge is a game that a player set for others.
type Challenge struct {
	ID        string // its first six characters are its join code
	Maker     PlayerID
	Rules     game.Rules
	Secret    game.Code // empty where each player gets their own
	Title     string
	Names     bool // each player gives a name
	NoHints   bool
	CreatedAt time.Time
	ExpiresAt time.Time // when it can no longer be joined; zero for never
}

const (
	selectChallenges = `SELECT id, maker, rules, secret, title, names, no_hints, created_at, expires_at FROM challenges `

	// resultsKept picks the challenges that are open at the time in $2, or have a game that has not expired by then.
	resultsKept = ` (` + kept + `OR EXISTS (SELECT 1 FROM entries WHERE challenge = challenges.id AND entries.expires_at > $2)) `
)

func scanChallenge(rows Scanner) (c Challenge, err error) {
	var rules string
	err = rows.Scan(&c.ID, &c.Maker, &rules, &c.Secret, &c.Title, &c.Names, &c.NoHints, instant{&c.CreatedAt}, instant{&c.ExpiresAt})
	if err != nil {
		return c, err
	}
	var codes []game.Code
	if c.Secret != "" {
		codes = append(codes, c.Secret)
	}
	c.Rules, err = parseRules(rules, codes...)
	return c, err
}

// AddChallenge stores a new challenge.
func (tx Tx) AddChallenge(c Challenge) error {
	return tx.exec(`INSERT INTO challenges (id, maker, rules, secret, title, names, no_hints, created_at, expires_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
		c.ID, c.Maker, formatRules(c.Rules), c.Secret, c.Title, c.Names, c.NoHints, millis(c.CreatedAt), millis(c.ExpiresAt))
}

// Challenge finds anyone's challenge that can still be joined.
func (v View) Challenge(id string, now time.Time) (Challenge, error) {
	return one(v, scanChallenge, selectChallenges+`WHERE id = $1 AND`+kept, id, millis(now))
}

// ChallengeByJoinCode is [View.Challenge] for a join code in lower case.
func (v View) ChallengeByJoinCode(code string, now time.Time) (Challenge, error) {
	return one(v, scanChallenge, selectChallenges+`WHERE substr(id, 1, 6) = $1 AND`+kept+`ORDER BY created_at`, code, millis(now))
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

// DeleteChallenge removes a challenge with its participants and attempts. The games stay with their players.
func (tx Tx) DeleteChallenge(c Challenge) error {
	err := tx.exec(`DELETE FROM attempts WHERE competition = $1
		AND player IN (SELECT player FROM entries WHERE challenge = $2 UNION SELECT maker FROM challenges WHERE id = $2)`,
		ChallengeCompetition(c.ID), c.ID)
	if err != nil {
		return err
	}
	return tx.exec(`DELETE FROM challenges WHERE id = $1`, c.ID)
}
