package store

import (
	"math"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// A Listing picks some of a player's games.
type Listing struct {
	Status game.Status // any where empty
	Before GameID      // from the start of the list where zero
	Limit  int

	BeforeTime int64 // the [Listing.Time] of the game that Before names
	LastPlayed bool  // order the games by the player's last move, and not by when they began
	NoDrills   bool
}

// Time is the Unix milliseconds by which the listing orders a game. By last move, it is 0 for a game in progress with none.
func (l Listing) Time(g Game) int64 {
	switch {
	case !l.LastPlayed:
		return g.CreatedAt.UnixMilli()
	case !g.Over() && len(g.Clues) == g.Given:
		return 0
	default:
		return g.UpdatedAt.UnixMilli()
	}
}

// unfinishedPlayedAt is [Listing.Time] by last move for a game in progress. Each guess takes the secret's length and a space.
const unfinishedPlayedAt = ` CASE WHEN length(guesses) > given * (length(secret) + 1) THEN updated_at ELSE 0 END `

// Games lists a player's games, newest first.
func (v View) Games(player PlayerID, now time.Time, l Listing) ([]Game, error) {
	if l.Before == 0 {
		l.BeforeTime = math.MaxInt64
	}
	const finished = ` player = $1 AND status <> 'in_progress' ` // spelt as its index has it
	query := selectGames + `WHERE` + map[game.Status]string{
		"":              ` player = $1 `,
		game.InProgress: unfinished,
		game.Won:        finished + `AND status = 'won' `,
		game.Lost:       finished + `AND status = 'lost' `,
		play.Finished:   finished,
	}[l.Status] + `AND` + kept
	if l.NoDrills {
		query += `AND kind <> 'drill' `
	}
	order := ` created_at `
	if l.LastPlayed && l.Status == game.InProgress {
		order = unfinishedPlayedAt
	} else if l.LastPlayed {
		order = ` updated_at `
	}
	return all(v, scanGame, query+`AND (`+order+`, id) < ($3, $4) ORDER BY`+order+`DESC, id DESC LIMIT $5`,
		player, millis(now), l.BeforeTime, l.Before, l.Limit)
}
