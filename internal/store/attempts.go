package store

import (
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// A Competition names a game at which many players have one try: "daily/2027-01-31" or "challenge/ID".
type Competition string

// DatedCompetition names the game of a kind on a date. Practice at an earlier daily has no attempt.
func DatedCompetition(kind game.Kind, date play.Date) Competition {
	return Competition(string(kind) + "/" + string(date))
}

// ChallengeCompetition names a challenge.
func ChallengeCompetition(id string) Competition { return Competition("challenge/" + id) }

// Date is the competition's date, or empty if it has none.
func (c Competition) Date() play.Date {
	if _, name, _ := strings.Cut(string(c), "/"); c.Challenge() == "" {
		return play.Date(name)
	}
	return ""
}

// Challenge is the competition's challenge, or empty if it is none.
func (c Competition) Challenge() string {
	if id, ok := strings.CutPrefix(string(c), string(ChallengeCompetition(""))); ok {
		return id
	}
	return ""
}

// An Attempt is a player's one try at a competition in this store, for its standings. It outlasts its game.
type Attempt struct {
	Player      PlayerID
	Competition Competition
	Game        GameID
	Status      game.Status
	Guesses     int       // once it is over
	Counted     bool      // it belongs in a daily's standings; a challenge's come from its participants
	ExpiresAt   time.Time // zero for never
}

const selectAttempts = `SELECT player, competition, game, status, guesses, counted, expires_at FROM attempts `

func scanAttempt(rows Scanner) (a Attempt, err error) {
	err = rows.Scan(&a.Player, &a.Competition, &a.Game, &a.Status, &a.Guesses, &a.Counted, instant{&a.ExpiresAt})
	return a, err
}

// Attempt finds a player's try at a competition.
func (v View) Attempt(player PlayerID, competition Competition) (Attempt, error) {
	return one(v, scanAttempt, selectAttempts+`WHERE player = $1 AND competition = $2`, player, competition)
}

// Attempts lists a player's tries at competitions: dailies first, from the latest.
func (v View) Attempts(player PlayerID) ([]Attempt, error) {
	return all(v, scanAttempt, selectAttempts+`WHERE player = $1 ORDER BY competition DESC`, player)
}

// SaveAttempt stores an attempt, or its outcome.
func (tx Tx) SaveAttempt(a Attempt) error {
	return tx.exec(`INSERT INTO attempts (player, competition, game, status, guesses, counted, expires_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (player, competition) DO UPDATE SET status = $4, guesses = $5, counted = $6`,
		a.Player, a.Competition, a.Game, a.Status, a.Guesses, a.Counted, millis(a.ExpiresAt))
}

// DeleteAttempt forgets a player's try at a competition.
func (tx Tx) DeleteAttempt(player PlayerID, competition Competition) error {
	return tx.exec(`DELETE FROM attempts WHERE player = $1 AND competition = $2`, player, competition)
}

// An Outcome counts the players whose games stand alike.
type Outcome struct {
	Status  game.Status
	Guesses int
	Counted bool // they belong in the standings once they have finished
	Hinted  bool
	Stopped bool // by the maker of a round
	Players int
}

func scanOutcome(rows Scanner) (o Outcome, err error) {
	err = rows.Scan(&o.Status, &o.Guesses, &o.Counted, &o.Hinted, &o.Players)
	return o, err
}

// DailyOutcomes sums up the counted attempts at a daily.
func (v View) DailyOutcomes(daily Competition) ([]Outcome, error) {
	return all(v, scanOutcome, `SELECT status, guesses, true, false, count(*) FROM attempts
		WHERE competition = $1 AND counted GROUP BY status, guesses`, daily)
}

// DailyKey gives the key from which the store's dailies are derived. The first one proposed stays for ever.
func (tx Tx) DailyKey(proposed string) (string, error) {
	if err := tx.exec(`INSERT INTO settings (name, value) VALUES ('daily_key', $1) ON CONFLICT DO NOTHING`, proposed); err != nil {
		return "", err
	}
	return one(tx.View, scanValue[string], `SELECT value FROM settings WHERE name = 'daily_key'`)
}
