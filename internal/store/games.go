package store

import (
	"database/sql"
	"math"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A GameID is never used twice, and a later game has a greater one.
type GameID int64

// A Game is a game on file, secret and all.
type Game struct {
	game.Game
	ID          GameID
	Player      PlayerID
	Kind        game.Kind
	Given       int // how many of its guesses it started with
	Hinted      bool
	NoHints     bool // its round allows none
	Puzzle      game.PuzzleOrigin
	Competition Competition // empty unless it is a daily or a challenge
	CreatedAt   time.Time
	UpdatedAt   time.Time // the last move
	ExpiresAt   time.Time // zero for never
}

// ShowsProgress reports whether the game is a fair measure of its player: it counts, had no hint and was played out.
func (g Game) ShowsProgress() bool { return g.Kind.Counts() && g.Over() && !g.Hinted && !g.GaveUp }

// progressCategory is the value of the column by which [View.ProgressGames] finds games, or NULL.
func progressCategory(g Game) sql.NullString {
	return sql.NullString{String: g.Rules.Name(), Valid: g.ShowsProgress()}
}

const (
	selectGames = `SELECT id, player, rules, secret, guesses, status, kind, given, hinted, competition,
		level, level_chosen, board_chosen, created_at, updated_at, expires_at, no_hints FROM games `

	// kept picks what has not expired by the time in $2.
	kept = ` (expires_at IS NULL OR expires_at > $2) `
	// unfinished picks among the games of the player in $1. The status is spelt out so that its index applies.
	unfinished = ` player = $1 AND status = 'in_progress' `
)

func scanGame(rows *sql.Rows) (g Game, err error) {
	var board, secret, guesses, status, competition string
	err = rows.Scan(&g.ID, &g.Player, &board, &secret, &guesses, &status, &g.Kind, &g.Given, &g.Hinted, &competition,
		&g.Puzzle.Level, &g.Puzzle.LevelChosen, &g.Puzzle.BoardChosen, instant{&g.CreatedAt}, instant{&g.UpdatedAt}, instant{&g.ExpiresAt}, &g.NoHints)
	if err != nil {
		return g, err
	}
	codes := []game.Code{game.Code(secret)}
	for guess := range strings.FieldsSeq(guesses) {
		codes = append(codes, game.Code(guess))
	}
	rules, err := parseRules(board, codes...)
	if err != nil {
		return g, err
	}
	g.Game, g.Competition = game.New(rules, codes[0], codes[1:]...), Competition(competition)
	g.GaveUp = game.Status(status) == game.Lost && !g.Over()
	return g, nil
}

func formatGuesses(g Game) string {
	guesses := make([]string, len(g.Clues))
	for i, clue := range g.Clues {
		guesses[i] = string(clue.Guess)
	}
	return strings.Join(guesses, " ")
}

// AddGame files a new game.
func (tx Tx) AddGame(g Game) (GameID, error) {
	return one(tx.View, scanValue[GameID], `INSERT INTO games
		(player, rules, secret, guesses, status, kind, given, hinted, competition,
			level, level_chosen, board_chosen, progress_category, created_at, updated_at, expires_at, no_hints)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17) RETURNING id`,
		g.Player, formatRules(g.Rules), g.Secret, formatGuesses(g), g.Status(), g.Kind, g.Given, g.Hinted, g.Competition,
		g.Puzzle.Level, g.Puzzle.LevelChosen, g.Puzzle.BoardChosen, progressCategory(g), millis(g.CreatedAt), millis(g.UpdatedAt), millis(g.ExpiresAt), g.NoHints)
}

// SaveGame files what has changed in a game that was in progress.
func (tx Tx) SaveGame(g Game) error {
	if err := tx.saveEntry(g); err != nil {
		return err
	}
	const save = `UPDATE games SET guesses = $2, hinted = $3, updated_at = $4, expires_at = $5`
	args := []any{g.ID, formatGuesses(g), g.Hinted, millis(g.UpdatedAt), millis(g.ExpiresAt)}
	if g.Over() {
		return tx.exec(save+`, status = $6, progress_category = $7 WHERE id = $1`, append(args, g.Status(), progressCategory(g))...)
	}
	return tx.exec(save+` WHERE id = $1`, args...) // naming the status would rewrite its index
}

// DeleteGame removes a game.
func (tx Tx) DeleteGame(id GameID) error {
	return tx.exec(`DELETE FROM games WHERE id = $1`, id)
}

// Game finds one of a player's games.
func (v View) Game(player PlayerID, now time.Time, id GameID) (Game, error) {
	return one(v, scanGame, selectGames+`WHERE player = $1 AND`+kept+`AND id = $3`, player, millis(now), id)
}

// Finished stands for both won and lost in a [Listing].
const Finished game.Status = "finished"

// A Listing picks some of a player's games.
type Listing struct {
	Status game.Status // any where empty
	Before GameID      // from the newest where zero
	Limit  int
}

// Games lists a player's games, newest first.
func (v View) Games(player PlayerID, now time.Time, l Listing) ([]Game, error) {
	if l.Before == 0 {
		l.Before = math.MaxInt64
	}
	where := map[game.Status]string{
		"":              ` player = $1 `,
		game.InProgress: unfinished,
		game.Won:        ` player = $1 AND status = 'won' `,
		game.Lost:       ` player = $1 AND status = 'lost' `,
		Finished:        ` player = $1 AND status <> 'in_progress' `,
	}[l.Status]
	return all(v, scanGame, selectGames+`WHERE`+where+`AND`+kept+`AND id < $3 ORDER BY id DESC LIMIT $4`,
		player, millis(now), l.Before, l.Limit)
}

// Resumable finds a player's newest ranked game in progress under some rules.
func (v View) Resumable(player PlayerID, now time.Time, rules game.Rules) (Game, error) {
	return one(v, scanGame, selectGames+`WHERE`+unfinished+`AND`+kept+`AND rules = $3 AND kind = 'ranked'
		ORDER BY id DESC LIMIT 1`, player, millis(now), formatRules(rules))
}

// CountUnfinished counts a player's games in progress.
func (v View) CountUnfinished(player PlayerID, now time.Time) (int, error) {
	return one(v, scanValue[int], `SELECT count(*) FROM games WHERE`+unfinished+`AND`+kept, player, millis(now))
}

// Underway counts the games in progress of one kind on one board.
type Underway struct {
	Rules         game.Rules
	Kind          game.Kind
	Games, Hinted int
}

// Underway lists the boards on which a player has games in progress.
func (v View) Underway(player PlayerID, now time.Time) ([]Underway, error) {
	return all(v, func(rows *sql.Rows) (u Underway, err error) {
		var board string
		if err = rows.Scan(&board, &u.Kind, &u.Games, &u.Hinted); err == nil {
			u.Rules, err = parseRules(board)
		}
		return u, err
	}, `SELECT rules, kind, count(*), count(*) FILTER (WHERE hinted) FROM games
		WHERE`+unfinished+`AND`+kept+`GROUP BY rules, kind`, player, millis(now))
}
