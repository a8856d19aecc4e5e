package wire

import (
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// Standings tell how everyone did at a daily or a challenge.
type Standings struct {
	Players      int   `json:"players" example:"9" doc:"Those who finished without a hint, the maker aside"`
	Lost         int   `json:"lost" example:"1"`
	Distribution []int `json:"distribution" nullable:"false" example:"[0,0,1,3,3,1,0,0,0,0]" doc:"Wins in 1 guess, in 2, and so on"`
	LeftOut      bool  `json:"left_out,omitempty" doc:"The game that they were asked for is not among them"`
}

// NewStandings puts standings on the wire.
func NewStandings(s play.Standings) Standings {
	return Standings{s.Players, s.Lost, s.Distribution, s.LeftOut}
}

// Parse is the inverse of [NewStandings].
func (s Standings) Parse() play.Standings {
	return play.Standings{Players: s.Players, Lost: s.Lost, Distribution: s.Distribution, LeftOut: s.LeftOut}
}

// Round holds the options that suit a challenge to a class.
type Round struct {
	Title string `json:"title,omitempty" example:"Year 7" doc:"Up to 60 characters"`
	Names bool   `json:"names,omitempty" doc:"Each player gives a name, and the maker sees their game"`
	Hints *bool  `json:"hints,omitempty" doc:"Hints are allowed unless this is false"`
}

// NewRound puts a round's options on the wire. A plain challenge has none, so that any release's server takes it.
func NewRound(r play.Round) Round {
	round := Round{Title: r.Title, Names: r.Names}
	if r.NoHints {
		round.Hints = new(false)
	}
	return round
}

// Parse is the inverse of [NewRound].
func (r Round) Parse() play.Round {
	return play.Round{Title: r.Title, Names: r.Names, NoHints: r.Hints != nil && !*r.Hints}
}

// A ChallengeSetup sets a game for others.
type ChallengeSetup struct {
	Options
	Round
	Secret *string `json:"secret,omitempty" example:"CAFE" doc:"Without it, each player gets a random code of their own"`
}

// A Challenge is a game that a player set for others.
type Challenge struct {
	ID       string `json:"id" example:"kq7m3xdpo5xxe3de"`
	URL      string `json:"url,omitempty" required:"true" example:"https://example.org/c/kq7m3xdpo5xxe3de"`
	JoinCode string `json:"join_code" required:"false" example:"KQ7M3X" doc:"Serves wherever the id does, in any case"`
	Round
	Rules           Rules     `json:"rules"`
	OwnCodes        bool      `json:"own_codes,omitempty" doc:"Each player has a different secret"`
	Closed          bool      `json:"closed,omitempty" doc:"Its maker has closed it"`
	Started         int       `json:"started" required:"false" example:"12" doc:"Players who have joined, the maker aside"`
	Finished        int       `json:"finished" required:"false" example:"10" doc:"Those of them whose game is over, hinted or not"`
	Standings       Standings `json:"standings"`
	HintedStandings Standings `json:"hinted_standings" required:"false" doc:"The same, over those who took a hint"`
	CreatedAt       time.Time `json:"created_at"`
	ExpiresAt       time.Time `json:"expires_at,omitzero" doc:"When it can no longer be joined"`
}

// NewChallenge puts a challenge on the wire. It has no URL where there is no site.
func NewChallenge(c play.Challenge, site string) Challenge {
	return Challenge{
		ID: c.ID, URL: c.Link(site), JoinCode: c.JoinCode(), Round: NewRound(c.Round), Rules: NewRules(c.Rules), OwnCodes: c.OwnCodes,
		Closed: c.Closed, Started: c.Started, Finished: c.Finished, Standings: NewStandings(c.Standings), HintedStandings: NewStandings(c.HintedStandings),
		CreatedAt: c.CreatedAt, ExpiresAt: c.ExpiresAt,
	}
}

// A ChallengeList is a player's own challenges, newest first.
type ChallengeList struct {
	Items []Challenge `json:"items" nullable:"false"`
}

// NewChallengeList puts challenges on the wire.
func NewChallengeList(challenges []play.Challenge, site string) ChallengeList {
	return ChallengeList{each(challenges, func(c play.Challenge) Challenge { return NewChallenge(c, site) })}
}

// Results are all that a maker sees of their challenge.
type Results struct {
	Challenge
	Secret  game.Code     `json:"secret,omitempty" example:"CAFE" doc:"Absent where each player has their own"`
	Players []RoundPlayer `json:"players,omitzero" nullable:"false" doc:"In the order of joining. Only with names"`
}

// A RoundPlayer is one player's row in the results of a round.
type RoundPlayer struct {
	Number     int         `json:"number" example:"1" doc:"From 1, in the order of joining"`
	Name       string      `json:"name" example:"Zoë" doc:"Empty once the player has deleted themselves"`
	Status     game.Status `json:"status" enum:"in_progress,won,lost"`
	Hinted     bool        `json:"hinted"`
	Guesses    int         `json:"guesses" example:"5" doc:"How many they have made"`
	Skill      *float64    `json:"skill,omitempty" example:"87.5" doc:"From 0 to 100, once the game has been played out and graded"`
	Stopped    bool        `json:"stopped,omitempty" doc:"The game was lost because the maker closed the round"`
	SharesWith int         `json:"shares_with,omitempty" doc:"The number of an earlier player on the same device"`
}

// A NewName is the name that a maker gives a player.
type NewName struct {
	Name string `json:"name" example:"Zoë" doc:"Up to 40 characters"`
}

// NewResults puts results on the wire.
func NewResults(r play.Results, site string) Results {
	results := Results{Challenge: NewChallenge(r.Challenge, site), Secret: r.Secret}
	if r.Names {
		results.Players = each(r.Participants, func(p play.Participant) RoundPlayer { return RoundPlayer(p) })
	}
	return results
}
