package store

import (
	"database/sql"
	"strconv"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
)

// A GameID is never used twice, and a later game has a greater one.
type GameID int64

// String gives the id that a front end knows the game by.
func (id GameID) String() string { return strconv.FormatInt(int64(id), 10) }

// A Game is a game on file: what its player may see, and beside it the secret and what only the store needs.
type Game struct {
	play.Game // [Game.Visible] fills in its ID, Date, ChallengeID and Secret, and hides its Token with the secret

	ID          GameID
	Secret      game.Code
	Player      PlayerID
	Competition Competition // empty unless it has a date or a challenge
	Mistake     string      // that a drill serves back, as [history.Mistake.Position] names it
	Checked     bool        // "Check my guess" has stopped a guess
	Withheld    bool        // its player was removed from a round that is still open, so its secret is not shown
}

// NewGame gives a game of some kind, ready to be filed. Any guesses that it has are given, and not the player's.
func NewGame(kind game.Kind, made game.Game, competition Competition) Game {
	return Game{Game: play.Game{State: made.State, Kind: kind, Given: len(made.Clues)}, Secret: made.Secret, Competition: competition}
}

// Visible gives the game as a front end may see it, which is without its secret until it is over.
func (g Game) Visible() play.Game {
	shown := g.Game
	shown.ID, shown.Date, shown.ChallengeID, shown.Secret = g.ID.String(), g.Competition.Date(), g.Competition.Challenge(), ""
	if g.Over() && !g.Withheld {
		shown.Secret = g.Secret
	} else {
		shown.Token = ""
	}
	return shown
}

// Result sums up a game that has been finished here.
func (g Game) Result() Result {
	r := Result{Result: history.NewResult(g.Visible()), Player: g.Player, Game: g.ID}
	r.Checked, r.Mistake = g.Checked, g.Mistake
	return r
}

// ShowsProgress reports whether the game is a fair measure of its player: it counts, had no hint and was played out.
func (g Game) ShowsProgress() bool { return g.Kind.Counts() && g.Over() && !g.Hinted && !g.GaveUp }

// progressCategory is the value of the column by which [View.ProgressGames] finds games, or NULL.
func progressCategory(g Game) sql.NullString {
	return sql.NullString{String: g.Rules.Name(), Valid: g.ShowsProgress()}
}

const (
	gameColumns = ` player, kind, given, hinted, checked, competition, level, level_chosen, board_chosen, created_at, updated_at, expires_at,
		no_hints, stopped, title, habit, mistake, link, player_name, secret, rules, guesses, status `
	selectGames = `SELECT` + gameColumns + `, id,
		stopped AND EXISTS (SELECT 1 FROM challenges WHERE challenges.id = substr(competition, 11) AND NOT closed) FROM games `

	// kept picks what has not expired by the time in $2.
	kept = ` (expires_at IS NULL OR expires_at > $2) `
	// unfinished picks among the games of the player in $1. The status is spelt out so that its index applies.
	unfinished = ` player = $1 AND status = 'in_progress' `
)

// fields are in the order of gameColumns, without the last three, from which the state is replayed.
func (g *Game) fields() []any {
	return []any{
		&g.Player, &g.Kind, &g.Given, &g.Hinted, &g.Checked, &g.Competition, &g.Puzzle.Level, &g.Puzzle.LevelChosen, &g.Puzzle.BoardChosen,
		instant{&g.CreatedAt}, instant{&g.UpdatedAt}, instant{&g.ExpiresAt},
		&g.NoHints, &g.Stopped, &g.RoundTitle, &g.Habit, &g.Mistake, &g.Token, &g.PlayerName, &g.Secret,
	}
}

func scanGame(rows Scanner) (g Game, err error) {
	var (
		rules           history.Board
		guesses, status string
	)
	if err := rows.Scan(append(g.fields(), &rules, &guesses, &status, &g.ID, &g.Withheld)...); err != nil {
		return g, err
	}
	replayed, err := parseGame(rules, g.Secret, guesses)
	g.State = replayed.State
	g.GaveUp = game.Status(status) == game.Lost && !g.Over()
	return g, err
}

// parseGame replays a game from its columns.
func parseGame(rules history.Board, secret game.Code, guesses string) (game.Game, error) {
	codes := []game.Code{secret}
	for guess := range strings.FieldsSeq(guesses) {
		codes = append(codes, game.Code(guess))
	}
	parsed, err := rules.Rules(codes...)
	if err != nil {
		return game.Game{}, err
	}
	return game.New(parsed, secret, codes[1:]...), nil
}

// AddGame files a new game.
func (tx Tx) AddGame(g Game) (GameID, error) {
	return one(tx.View, scanValue[GameID], `INSERT INTO games (`+gameColumns+`, progress_category)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, $23, $24) RETURNING id`,
		append(g.fields(), history.BoardOf(g.Rules), history.FormatGuesses(g.Clues), g.Status(), progressCategory(g))...)
}

// SaveGame files what has changed in a game that was in progress.
func (tx Tx) SaveGame(g Game) error {
	if err := tx.saveParticipant(g); err != nil {
		return err
	}
	const save = `UPDATE games SET guesses = $2, hinted = $3, updated_at = $4, expires_at = $5, secret = $6`
	args := []any{g.ID, history.FormatGuesses(g.Clues), g.Hinted, millis(g.UpdatedAt), millis(g.ExpiresAt), g.Secret}
	if g.Over() {
		return tx.exec(save+`, status = $7, progress_category = $8, stopped = $9 WHERE id = $1`, append(args, g.Status(), progressCategory(g), g.Stopped)...)
	}
	return tx.exec(save+` WHERE id = $1`, args...) // naming the status would rewrite its index
}

// SetPuzzleOrigin changes what a puzzle's player is said to have chosen. Its level stays.
func (tx Tx) SetPuzzleOrigin(id GameID, origin game.PuzzleOrigin) error {
	return tx.exec(`UPDATE games SET level_chosen = $2, board_chosen = $3 WHERE id = $1`, id, origin.LevelChosen, origin.BoardChosen)
}

// DeleteGame removes a game.
func (tx Tx) DeleteGame(id GameID) error {
	return tx.exec(`DELETE FROM games WHERE id = $1`, id)
}

// Game finds one of a player's games.
func (v View) Game(player PlayerID, now time.Time, id GameID) (Game, error) {
	return one(v, scanGame, selectGames+`WHERE player = $1 AND`+kept+`AND id = $3`, player, millis(now), id)
}

// UnfinishedGames lists a player's games in progress, newest first.
func (v View) UnfinishedGames(player PlayerID, now time.Time) ([]Game, error) {
	return all(v, scanGame, selectGames+`WHERE`+unfinished+`AND`+kept+`ORDER BY created_at DESC, id DESC`, player, millis(now))
}

// LinkedGames lists the games that a player started from a token, newest first.
func (v View) LinkedGames(player PlayerID, now time.Time, token string) ([]Game, error) {
	return all(v, scanGame, selectGames+`WHERE player = $1 AND`+kept+`AND link = $3 AND link <> '' ORDER BY id DESC`, player, millis(now), token)
}

// GamesWithSecret lists a player's games with a secret, newest first.
func (v View) GamesWithSecret(player PlayerID, now time.Time, secret game.Code) ([]Game, error) {
	return all(v, scanGame, selectGames+`WHERE player = $1 AND`+kept+`AND secret = $3 ORDER BY id DESC`, player, millis(now), secret)
}

// CountUnfinished counts a player's games in progress.
func (v View) CountUnfinished(player PlayerID, now time.Time) (int, error) {
	return one(v, scanValue[int], `SELECT count(*) FROM games WHERE`+unfinished+`AND`+kept, player, millis(now))
}
