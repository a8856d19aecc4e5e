package store

import (
	"encoding/json"
	"errors"
)

// A Tally sums up a player's finished games on some boards.
type Tally struct {
	Category     string // which boards; the caller chooses the names
	Lost         int
	Distribution []int // wins in 1 guess, in 2, ...
	Points       int
	BestScore    int
	Streak       int
	BestStreak   int
	Hinted       int
}

// Won counts the wins.
func (t Tally) Won() (won int) {
	for _, wins := range t.Distribution {
		won += wins
	}
	return won
}

const selectTallies = `SELECT category, lost, distribution, points, best_score, streak, best_streak, hinted FROM tallies `

func scanTally(rows Scanner) (t Tally, err error) {
	var distribution []byte
	if err := rows.Scan(&t.Category, &t.Lost, &distribution, &t.Points, &t.BestScore, &t.Streak, &t.BestStreak, &t.Hinted); err != nil {
		return t, err
	}
	err = json.Unmarshal(distribution, &t.Distribution)
	return t, err
}

// Tally gives one of a player's tallies, which is empty until it is first saved.
func (v View) Tally(player PlayerID, category string) (Tally, error) {
	t, err := one(v, scanTally, selectTallies+`WHERE player = $1 AND category = $2`, player, category)
	if errors.Is(err, ErrMissing) {
		return Tally{Category: category}, nil
	}
	return t, err
}

// Tallies lists the tallies that have been saved for a player.
func (v View) Tallies(player PlayerID) ([]Tally, error) {
	return all(v, scanTally, selectTallies+`WHERE player = $1`, player)
}

// SaveTally stores a tally.
func (tx Tx) SaveTally(player PlayerID, t Tally) error {
	distribution, err := json.Marshal(append([]int{}, t.Distribution...))
	if err != nil {
		return err
	}
	return tx.exec(`INSERT INTO tallies (player, category, lost, distribution, points, best_score, streak, best_streak, hinted)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (player, category) DO UPDATE
		SET lost = $3, distribution = $4, points = $5, best_score = $6, streak = $7, best_streak = $8, hinted = $9`,
		player, t.Category, t.Lost, string(distribution), t.Points, t.BestScore, t.Streak, t.BestStreak, t.Hinted)
}
