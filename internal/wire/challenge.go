package wire

import (
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
)

// Standings tell how everyone did at a daily or a challenge.
type Standings struct {
	Players      int   `json:"players" example:"9" doc:"Those who finished without a hint, the maker aside"`
	Lost         int   `json:"lost" example:"1"`
	Distribution []int `json:"distribution" nullable:"false" example:"[0,0,1,3,3,1,0,0,0,0]" doc:"Wins in 1 guess, in 2, and so on"`
}

// NewStandings puts standings on the wire.
func NewStandings(s play.Standings) Standings { return Standings(s) }

// A Challenge is a code that a player set for others.
type Challenge struct {
	ID        string    `json:"id" example:"nbswy3dpo5xxe3de"`
	URL       string    `json:"url,omitempty" required:"true" example:"https://example.org/c/nbswy3dpo5xxe3de"`
	Rules     Rules     `json:"rules"`
	Standings Standings `json:"standings"`
	CreatedAt time.Time `json:"created_at"`
	ExpiresAt time.Time `json:"expires_at,omitzero"`
}

// NewChallenge puts a challenge on the wire. It has no URL where there is no site.
func NewChallenge(c play.Challenge, site string) Challenge {
	return Challenge{c.ID, c.Link(site), NewRules(c.Rules), NewStandings(c.Standings), c.CreatedAt, c.ExpiresAt}
}

// A ChallengeList is a player's own challenges, newest first.
type ChallengeList struct {
	Items []Challenge `json:"items" nullable:"false"`
}

// NewChallengeList puts challenges on the wire.
func NewChallengeList(challenges []play.Challenge, site string) ChallengeList {
	return ChallengeList{each(challenges, func(c play.Challenge) Challenge { return NewChallenge(c, site) })}
}
