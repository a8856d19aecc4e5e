package store

import (
	"database/sql"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A Puzzle names a secret that many players try: "daily/2027-01-31" or "challenge/ID".
type Puzzle string

// DailyPuzzle names the daily of a date.
func DailyPuzzle(date string) Puzzle { return Puzzle("daily/" + date) }

// ChallengePuzzle names a challenge.
func ChallengePuzzle(id string) Puzzle { return Puzzle("challenge/" + id) }

// Daily is the puzzle's date, or empty if it is no daily.
func (p Puzzle) Daily() string { return p.after(DailyPuzzle("")) }

// Challenge is the puzzle's challenge, or empty if it is none.
func (p Puzzle) Challenge() string { return p.after(ChallengePuzzle("")) }

func (p Puzzle) after(kind Puzzle) string {
	if name, ok := strings.CutPrefix(string(p), string(kind)); ok {
		return name
	}
	return ""
}

// An Attempt is a player's one try at a puzzle. It outlasts its game.
type Attempt struct {
	Player    PlayerID
	Puzzle    Puzzle
	Game      GameID
	Status    game.Status
	Guesses   int       // once it is over
	Counted   bool      // it belongs in the standings
	ExpiresAt time.Time // zero for never
}

const selectAttempts = `SELECT player, puzzle, game, status, guesses, counted, expires_at FROM attempts `

func scanAttempt(rows *sql.Rows) (a Attempt, err error) {
	err = rows.Scan(&a.Player, &a.Puzzle, &a.Game, &a.Status, &a.Guesses, &a.Counted, instant{&a.ExpiresAt})
	return a, err
}

// Attempt finds a player's try at a puzzle.
func (v View) Attempt(player PlayerID, puzzle Puzzle) (Attempt, error) {
	return one(v, scanAttempt, selectAttempts+`WHERE player = $1 AND puzzle = $2`, player, puzzle)
}

// Attempts lists a player's tries at puzzles: dailies first, from the latest.
func (v View) Attempts(player PlayerID) ([]Attempt, error) {
	return all(v, scanAttempt, selectAttempts+`WHERE player = $1 ORDER BY puzzle DESC`, player)
}

// SaveAttempt files an attempt, or its outcome.
func (tx Tx) SaveAttempt(a Attempt) error {
	return tx.exec(`INSERT INTO attempts (player, puzzle, game, status, guesses, counted, expires_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (player, puzzle) DO UPDATE SET status = $4, guesses = $5, counted = $6`,
		a.Player, a.Puzzle, a.Game, a.Status, a.Guesses, a.Counted, millis(a.ExpiresAt))
}

// DeleteAttempt forgets a player's try at a puzzle.
func (tx Tx) DeleteAttempt(player PlayerID, puzzle Puzzle) error {
	return tx.exec(`DELETE FROM attempts WHERE player = $1 AND puzzle = $2`, player, puzzle)
}

// An Outcome counts the players whose attempts stand alike.
type Outcome struct {
	Status           game.Status
	Guesses, Players int
}

// Outcomes sums up the counted attempts at a puzzle.
func (v View) Outcomes(puzzle Puzzle) ([]Outcome, error) {
	return all(v, func(rows *sql.Rows) (o Outcome, err error) {
		err = rows.Scan(&o.Status, &o.Guesses, &o.Players)
		return o, err
	}, `SELECT status, guesses, count(*) FROM attempts WHERE puzzle = $1 AND counted GROUP BY status, guesses`, puzzle)
}

// DailyKey gives the key from which the store's dailies are derived. The first one proposed stays for ever.
func (tx Tx) DailyKey(proposed string) (string, error) {
	if err := tx.exec(`INSERT INTO settings (name, value) VALUES ('daily_key', $1) ON CONFLICT DO NOTHING`, proposed); err != nil {
		return "", err
	}
	return one(tx.View, scanValue[string], `SELECT value FROM settings WHERE name = 'daily_key'`)
}
