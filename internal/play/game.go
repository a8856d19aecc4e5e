package play

import (
	"strconv"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A Game is all that a player may know of one of their games.
type Game struct {
	game.State
	ID          string
	Kind        game.Kind
	Given       int       // how many of its guesses it started with; the rest are the player's own
	Date        Date      // of the daily whose secret it has, if any
	ChallengeID string    // of the challenge that it is a try at, if any
	Secret      game.Code // empty until the game is over
	Hinted      bool
	CreatedAt   time.Time
	UpdatedAt   time.Time // the last move
	ExpiresAt   time.Time // zero for never
}

// Title names the game in a list or a heading: "classic", "daily #25", "rainbow challenge", "super practice".
func (g Game) Title() string {
	if g.Date != "" {
		return g.Kind.Label() + " #" + strconv.Itoa(g.Date.Number())
	}
	return strings.TrimSpace(g.Rules.Title() + " " + g.Kind.Label())
}
