package store

import (
	"time"

	"codebreaker.example/codebreaker.git/internal/history"
)

func scanMistake(rows Scanner) (m history.Mistake, err error) {
	var (
		board   history.Board
		guesses string
	)
	if err := rows.Scan(&board, &m.Secret, &guesses, &m.Habit, instant{&m.MadeAt}); err != nil {
		return m, err
	}
	m.Game, err = parseGame(board, m.Secret, guesses)
	return m, err
}

// Mistakes lists those that no drill has retired, in the order to serve them:
// those never served, newest first, then those served longest ago.
func (v View) Mistakes(player PlayerID) ([]history.Mistake, error) {
	return all(v, scanMistake, `SELECT rules, secret, guesses, habit, made_at FROM mistakes AS m WHERE player = $1
		AND NOT EXISTS (SELECT 1 FROM results WHERE player = $1 AND mistake <> '' AND mistake = m.rules || '/' || m.secret || '/' || m.guesses
			AND passed AND finished_at + 0 >= m.made_at)
		ORDER BY drill, made_at DESC, guesses`, player)
}

// AddMistakes files mistakes, and forgets the oldest beyond [history.MaxMistakes]. Of two in one position, the later stays.
func (tx Tx) AddMistakes(player PlayerID, mistakes []history.Mistake) error {
	for _, m := range mistakes {
		err := tx.exec(`INSERT INTO mistakes (player, rules, secret, guesses, habit, made_at, drill)
			VALUES ($1, $2, $3, $4, $5, $6, 0) ON CONFLICT (player, rules, secret, guesses) DO UPDATE
			SET habit = $5, made_at = $6, drill = 0 WHERE mistakes.made_at < $6`,
			player, history.BoardOf(m.Rules), m.Secret, history.FormatGuesses(m.Clues), m.Habit, millis(m.MadeAt))
		if err != nil {
			return err
		}
	}
	return tx.exec(`DELETE FROM mistakes WHERE player = $1 AND made_at < (
		SELECT made_at FROM mistakes WHERE player = $1 ORDER BY made_at DESC LIMIT 1 OFFSET $2)`, player, history.MaxMistakes-1)
}

// MarkServed notes the game that last served a mistake back.
func (tx Tx) MarkServed(drill Game) error {
	return tx.exec(`UPDATE mistakes SET drill = $2 WHERE player = $1 AND rules || '/' || secret || '/' || guesses = $3`,
		drill.Player, drill.ID, drill.Mistake)
}

// UnjudgedDrills lists a player's finished drills that the coach has yet to look at.
func (v View) UnjudgedDrills(player PlayerID, now time.Time) ([]Game, error) {
	return all(v, scanGame, selectGames+`WHERE`+kept+`
		AND id IN (SELECT game FROM results WHERE player = $1 AND kind = 'drill' AND NOT judged)`, player, millis(now))
}
