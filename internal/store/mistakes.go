package store

import (
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
)

// maxMistakes is how many of a player's mistakes are kept: the newest.
const maxMistakes = 100

// A Mistake is a position in which a player guessed badly. It outlasts its game.
type Mistake struct {
	game.Game // as it stood before the guess
	Habit     string
	MadeAt    time.Time
	Drill     GameID // the game that last served it back, or zero
	Judged    bool   // that game has been found wanting
}

func scanMistake(rows Scanner) (m Mistake, err error) {
	var rules, secret, guesses string
	if err := rows.Scan(&rules, &secret, &guesses, &m.Habit, instant{&m.MadeAt}, &m.Drill, &m.Judged); err != nil {
		return m, err
	}
	m.Game, err = parseGame(rules, secret, guesses)
	return m, err
}

// Mistakes lists those that are not retired, in the order to serve them:
// those never served, newest first, then those served longest ago.
func (v View) Mistakes(player PlayerID) ([]Mistake, error) {
	return all(v, scanMistake, `SELECT rules, secret, guesses, habit, made_at, drill, judged FROM mistakes
		WHERE player = $1 AND retired_at IS NULL ORDER BY drill, made_at DESC, guesses`, player)
}

// AddMistake files a mistake, and forgets the oldest beyond [maxMistakes].
// A position already on file stays as it is, unless the mistake was made again after it retired.
func (tx Tx) AddMistake(player PlayerID, m Mistake) error {
	err := tx.exec(`INSERT INTO mistakes (player, rules, secret, guesses, habit, made_at, drill)
		VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (player, rules, secret, guesses) DO UPDATE
		SET habit = $5, made_at = $6, drill = $7, retired_at = NULL WHERE mistakes.retired_at < $6`,
		player, formatRules(m.Rules), m.Secret, formatGuesses(m.Clues), m.Habit, millis(m.MadeAt), m.Drill)
	if err != nil {
		return err
	}
	return tx.exec(`DELETE FROM mistakes WHERE player = $1 AND made_at < (
		SELECT made_at FROM mistakes WHERE player = $1 ORDER BY made_at DESC LIMIT 1 OFFSET $2)`, player, maxMistakes-1)
}

// MarkServed notes the game that serves a mistake back.
func (tx Tx) MarkServed(player PlayerID, m Mistake, drill GameID) error {
	return tx.exec(`UPDATE mistakes SET drill = $5, judged = FALSE WHERE player = $1 AND rules = $2 AND secret = $3 AND guesses = $4`,
		player, formatRules(m.Rules), m.Secret, formatGuesses(m.Clues), drill)
}

// MarkJudged notes that the coach has looked at a drill. Its mistake retires unless the time is zero.
func (tx Tx) MarkJudged(player PlayerID, drill GameID, retiredAt time.Time) error {
	return tx.exec(`UPDATE mistakes SET judged = TRUE, retired_at = $3 WHERE player = $1 AND drill = $2`, player, drill, millis(retiredAt))
}
