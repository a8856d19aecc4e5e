package store

import (
	"cmp"
	"math"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
)

// Finished stands for both won and lost in a [Listing].
const Finished game.Status = "finished"

// A Listing picks some of a player's games.
type Listing struct {
	Status game.Status // any where empty
	Before GameID      // from the start of the list where zero
	Limit  int

	// LastPlayed orders the games by [Game.PlayedAt] and then by id, and not by id alone.
	LastPlayed     bool
	BeforePlayedAt int64 // of the game that Before names
}

// PlayedAt is the Unix milliseconds of the player's last move, or 0 for a game in progress with none.
func (g Game) PlayedAt() int64 {
	if !g.Over() && len(g.Clues) == g.Given {
		return 0
	}
	return g.UpdatedAt.UnixMilli()
}

// unfinishedPlayedAt is [Game.PlayedAt] for a game in progress. Each guess takes the secret's length and a space.
const unfinishedPlayedAt = ` CASE WHEN length(guesses) > given * (length(secret) + 1) THEN updated_at ELSE 0 END `

// Games lists a player's games, newest first.
func (v View) Games(player PlayerID, now time.Time, l Listing) ([]Game, error) {
	if l.Before == 0 {
		l.BeforePlayedAt = math.MaxInt64
	}
	before := cmp.Or(l.Before, math.MaxInt64)
	const finished = ` player = $1 AND status <> 'in_progress' ` // spelt as its index has it
	query := selectGames + `WHERE` + map[game.Status]string{
		"":              ` player = $1 `,
		game.InProgress: unfinished,
		game.Won:        finished + `AND status = 'won' `,
		game.Lost:       finished + `AND status = 'lost' `,
		Finished:        finished,
	}[l.Status] + `AND` + kept
	if !l.LastPlayed {
		return all(v, scanGame, query+`AND id < $3 ORDER BY id DESC LIMIT $4`, player, millis(now), before, l.Limit)
	}
	playedAt := ` updated_at `
	if l.Status == game.InProgress {
		playedAt = unfinishedPlayedAt
	}
	return all(v, scanGame, query+`AND (`+playedAt+`, id) < ($3, $4) ORDER BY`+playedAt+`DESC, id DESC LIMIT $5`,
		player, millis(now), l.BeforePlayedAt, before, l.Limit)
}

// Resumable finds the ranked game in progress under some rules that a player played last.
func (v View) Resumable(player PlayerID, now time.Time, rules game.Rules) (Game, error) {
	return one(v, scanGame, selectGames+`WHERE`+unfinished+`AND`+kept+`AND rules = $3 AND kind = 'ranked'
		ORDER BY`+unfinishedPlayedAt+`DESC, id DESC LIMIT 1`, player, millis(now), formatRules(rules))
}

// FinishedPuzzles lists the puzzles that a player finished last, the last first.
// Its status is spelt as games_puzzles has it, and not as games_finished does, so that SQLite takes the smaller index.
func (v View) FinishedPuzzles(player PlayerID, now time.Time, limit int) ([]Game, error) {
	return all(v, scanGame, selectGames+`WHERE player = $1 AND kind = 'puzzle' AND status IN ('won', 'lost') AND`+kept+`
		ORDER BY updated_at DESC, id DESC LIMIT $3`, player, millis(now), limit)
}
