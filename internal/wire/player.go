package wire

import (
	"codebreaker.example/codebreaker.git/internal/play"
)

// A Player is anonymous.
type Player struct {
	ID string `json:"id" example:"7"`
}

// A Key signs a player in.
type Key struct {
	Key string `json:"key" example:"mfrggzdfmztwq2lknnwg23tpobyxe43u" doc:"Send it as Authorization: Bearer KEY"`
}

// A KeyChoice is the key that a caller wants in place of theirs.
type KeyChoice struct {
	Key string `json:"key,omitempty" example:"nbswy3dpeb3w64tmmqqho2lunaqgc3tz" doc:"32 to 64 letters and digits, drawn at random"`
}

// A Merge names the player whose games are to become the caller's.
type Merge struct {
	Key string `json:"key" example:"nbswy3dpeb3w64tmmqqho2lunaqgc3tz" doc:"The other player's key"`
}

// A NewPlayer is a player with their first key.
type NewPlayer struct {
	Player
	Key
}

// Stats add the figures that follow from the rest.
type Stats struct {
	Games          int     `json:"games" example:"3" doc:"in_progress + won + lost"`
	Won            int     `json:"won" example:"1"`
	AverageScore   float64 `json:"average_score" example:"35" doc:"Over finished games"`
	AverageGuesses float64 `json:"average_guesses" example:"4" doc:"Over wins"`
	play.Stats
}

// NewStats puts statistics on the wire.
func NewStats(s play.Stats) Stats {
	s.Distribution = notNil(s.Distribution)
	return Stats{s.Games(), s.Won(), s.AverageScore(), s.AverageGuesses(), s}
}
