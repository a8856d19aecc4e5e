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
	game.State `json:"-"`
	ID         string `json:"-"`

	Kind        game.Kind         `json:"kind" required:"false" example:"ranked" doc:"How it came about, such as ranked or daily. More may be added"`
	Given       int               `json:"given,omitempty" doc:"How many of its guesses it started with"`
	Hinted      bool              `json:"hinted"`
	NoHints     bool              `json:"no_hints,omitempty" doc:"Its round allows no hints"`
	RoundTitle  string            `json:"title,omitempty" doc:"That of its round"`
	Stopped     bool              `json:"stopped,omitempty" doc:"It was lost because the maker of its round ended it"`
	Date        Date              `json:"daily,omitempty" example:"2027-01-31"` // of the daily whose secret it has
	ChallengeID string            `json:"challenge,omitempty"`
	Puzzle      game.PuzzleOrigin `json:"puzzle,omitzero" doc:"Its given guesses leave one code, and there is one try to name it"`
	Habit       string            `json:"habit,omitempty" doc:"The habit that a drill was asked for"`
	Secret      game.Code         `json:"secret,omitempty" example:"ABCD" doc:"Only once the game is over. A player removed from a round gets it when that closes"`
	Token       string            `json:"link,omitempty" doc:"The token of the link that it was started from, once the game is over"`
	PlayerName  string            `json:"name,omitempty" doc:"The name given for a class's link"`
	CreatedAt   time.Time         `json:"created_at"`
	UpdatedAt   time.Time         `json:"updated_at" doc:"The last move"`
	ExpiresAt   time.Time         `json:"expires_at,omitzero"`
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
	case g.Rung().Number > 0:
		return g.Kind.Label() + ", rung " + strconv.Itoa(g.Rung().Number)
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

// Next describes the next game like this one: another puzzle, drill or rung, or else a ranked game on the same board.
func (g Game) Next() Setup {
	if rung := g.Rung(); g.Kind.OnLadder() {
		if g.WinsRung() && !rung.Top() {
			rung.Number++
		}
		return Setup{Ladder: &Ladder{Rung: rung.Number}, Reuse: true}
	}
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
