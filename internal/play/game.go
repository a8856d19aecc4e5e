package play

import (
	"strconv"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
)

// A Game is all that a player may know of one of their games.
type Game struct {
	game.State
	ID          string
	Kind        game.Kind
	Given       int               // how many of its guesses it started with; the rest are the player's own
	Date        Date              // of the daily whose secret it has, if any
	ChallengeID string            // of the challenge that it is a try at, if any
	Puzzle      game.PuzzleOrigin // zero unless it is a puzzle
	Habit       string            // that a drill was asked for, if any
	Secret      game.Code         // empty until the game is over
	Hinted      bool
	NoHints     bool   // its round allows none
	Stopped     bool   // the maker of its round ended it
	RoundTitle  string // a player's own text
	CreatedAt   time.Time
	UpdatedAt   time.Time // the last move
	ExpiresAt   time.Time // zero for never
}

// Title names the game in a list or a heading: "classic", "daily #25", "rainbow challenge", "level 2 puzzle".
func (g Game) Title() string {
	switch {
	case g.RoundTitle != "":
		return g.RoundTitle
	case g.Date != "":
		return g.Kind.Label() + " #" + strconv.Itoa(g.Date.Number())
	case g.Puzzle.Level > 0:
		return "level " + strconv.Itoa(g.Puzzle.Level) + " " + g.Kind.Label()
	case g.Rules == game.Small():
		return strings.TrimSpace("small " + g.Kind.Label())
	default:
		return strings.TrimSpace(g.Rules.Title() + " " + g.Kind.Label())
	}
}

// OwnGuesses counts the guesses that the player made.
func (g Game) OwnGuesses() int { return len(g.Clues) - g.Given }

// Rows is how many guesses the game has room for.
func (g Game) Rows() int {
	if g.Kind.OneTry() {
		return g.Given + 1
	}
	return g.Rules.MaxGuesses
}

// Coached reports whether the game's board is small enough for hints and a review.
func (g Game) Coached() bool { return coach.Takes(g.Rules) }

// Next describes the next game like this one: another puzzle, another drill, or else a ranked game on the same board.
func (g Game) Next() Setup {
	switch g.Kind.Goal() {
	case game.NameCode:
		next := Setup{Puzzle: &Puzzle{}, Reuse: true}
		if g.Puzzle.LevelChosen {
			next.Puzzle.Level = g.Puzzle.Level
		}
		if g.Puzzle.BoardChosen {
			next.Rules = g.Rules
		}
		return next
	case game.GuessWell:
		return Setup{Drill: &Drill{Habit: g.Habit}, Reuse: true}
	default:
		return Setup{Rules: g.Rules}
	}
}
