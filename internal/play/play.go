// Package play defines [Player], which is everything that a player can do, and the types that it speaks in.
//
// A [Game] has no secret in it until it is over, so no front end can leak one.
package play

import (
	"context"

	"codebreaker.example/codebreaker.git/internal/game"
)

// What play refuses, besides what the rules and the coach do.
const (
	InvalidRequest game.Reason = "invalid-request" // options that cannot go together, or a date or a page that cannot be had
	UnknownKey     game.Reason = "unknown-key"
	NotFound       game.Reason = "not-found"      // missing, expired or someone else's
	NotOver        game.Reason = "not-over"       // it must wait for the end of the game
	AlreadyPlayed  game.Reason = "already-played" // a daily or a challenge whose game has since expired
	NoLink         game.Reason = "no-link"        // others may still play the game, or no link can carry its kind
	TooMany        game.Reason = "too-many"       // unfinished games or challenges
	Busy           game.Reason = "busy"           // the coach has too much to do: try again shortly
)

// A Player is one person's games, in a store or on a server.
// An error is either a [game.Refusal], which changed nothing, or a failure.
type Player interface {
	// Start begins a game. A daily or a challenge that was begun before is returned instead, and is not fresh.
	Start(ctx context.Context, setup Setup) (g Game, fresh bool, err error)
	// Game finds a game by its id.
	Game(ctx context.Context, id string) (Game, error)
	// Games lists games, newest first.
	Games(ctx context.Context, query Query) (Page, error)

	// Guess plays an entry as it was typed, and returns once the guess is durable.
	Guess(ctx context.Context, id, entry string) (Game, error)
	// GiveUp loses a game.
	GiveUp(ctx context.Context, id string) (Game, error)

	// Hint advises on a game in progress, and marks it as hinted.
	Hint(ctx context.Context, id string) (Advice, error)
	// Review judges the guesses of a finished game.
	Review(ctx context.Context, id string) (Review, error)

	// Stats sums up the games of a preset or of [game.Custom], or of all the presets where the name is empty.
	Stats(ctx context.Context, name string) (Stats, error)
	// Progress shows the skill of the games of a preset or of [game.Custom], or of those last played where the name is empty.
	// It grades the newest games first, if nobody has looked at them yet.
	Progress(ctx context.Context, name string) (Progress, error)
	// Dailies lists the dailies played from one date to another, earliest first.
	Dailies(ctx context.Context, from, to Date) ([]DailyResult, error)
	// Standings tells how everyone did at the daily or challenge of a finished game.
	Standings(ctx context.Context, id string) (Standings, error)

	// SetChallenge makes a challenge or a round for others to play.
	SetChallenge(ctx context.Context, setup ChallengeSetup) (Challenge, error)
	// Challenges lists the player's own, newest first.
	Challenges(ctx context.Context) ([]Challenge, error)
	// Results shows how one of the player's own challenges is going. It takes an id, a join code or a link.
	Results(ctx context.Context, id string) (Results, error)
	// CloseChallenge ends the games in progress of one of the player's own challenges, and lets nobody else join.
	CloseChallenge(ctx context.Context, id string) (Results, error)
	// DeleteChallenge removes one of the player's own challenges, with its names and results.
	DeleteChallenge(ctx context.Context, id string) error

	// Site is the address at which others can play the same dailies and challenges, or empty where it is not known.
	Site() string
}
