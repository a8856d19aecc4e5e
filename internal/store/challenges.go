package store

import (
	"database/sql"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A Challenge is a secret that a player set for others.
type Challenge struct {
	ID        string
	Maker     PlayerID
	Rules     game.Rules
	Secret    game.Code
	CreatedAt time.Time
	ExpiresAt time.Time // zero for never
}

const selectChallenges = `SELECT id, maker, rules, secret, created_at, expires_at FROM challenges `

func scanChallenge(rows *sql.Rows) (c Challenge, err error) {
	var board string
	if err = rows.Scan(&c.ID, &c.Maker, &board, &c.Secret, instant{&c.CreatedAt}, instant{&c.ExpiresAt}); err == nil {
		c.Rules, err = parseRules(board, c.Secret)
	}
	return c, err
}

// AddChallenge files a new challenge.
func (tx Tx) AddChallenge(c Challenge) error {
	return tx.exec(`INSERT INTO challenges (id, maker, rules, secret, created_at, expires_at) VALUES ($1, $2, $3, $4, $5, $6)`,
		c.ID, c.Maker, formatRules(c.Rules), c.Secret, millis(c.CreatedAt), millis(c.ExpiresAt))
}

// Challenge finds anyone's challenge.
func (v View) Challenge(id string, now time.Time) (Challenge, error) {
	return one(v, scanChallenge, selectChallenges+`WHERE id = $1 AND`+kept, id, millis(now))
}

// Challenges lists those that a player made, newest first.
func (v View) Challenges(maker PlayerID, now time.Time) ([]Challenge, error) {
	return all(v, scanChallenge, selectChallenges+`WHERE maker = $1 AND`+kept+`ORDER BY created_at DESC, id`, maker, millis(now))
}
