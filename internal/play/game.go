package play

import (
	"strconv"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A Game is all that a player may know of one of their games.
type Game struct {
	game.State
	ID        string
	Secret    game.Code // empty until the game is over
	Practice  bool      // its secret was chosen, so it never counts in statistics
	Hinted    bool
	Daily     Date   // empty unless it is a daily
	Challenge string // empty unless it is a challenge
	CreatedAt time.Time
	UpdatedAt time.Time // the last move
	ExpiresAt time.Time // zero for never
}

// Puzzle reports whether others play the same secret, so that the game has [Standings].
func (g Game) Puzzle() bool { return g.Daily != "" || g.Challenge != "" }

// Title names the game in a list or a heading: "classic", "daily #25", "rainbow challenge", "super practice".
func (g Game) Title() string {
	switch {
	case g.Daily != "":
		return "daily #" + strconv.Itoa(g.Daily.Number())
	case g.Challenge != "":
		return g.Rules.Title() + " challenge"
	case g.Practice:
		return g.Rules.Title() + " practice"
	default:
		return g.Rules.Title()
	}
}
