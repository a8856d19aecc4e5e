package wire

import (
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// Hints is the opposite of [play.Round.NoHints].
type Hints struct {
	Allowed *bool `json:"hints,omitempty" doc:"Hints are allowed unless this is false"`
}

func newHints(r play.Round) Hints {
	if r.NoHints {
		return Hints{new(false)}
	}
	return Hints{}
}

func (h Hints) off() bool { return h.Allowed != nil && !*h.Allowed }

// A ChallengeSetup has options in place of a board.
type ChallengeSetup struct {
	game.Options
	play.ChallengeSetup
	Hints
}

// NewChallengeSetup puts a setup on the wire.
func NewChallengeSetup(s play.ChallengeSetup) ChallengeSetup {
	return ChallengeSetup{s.Rules.Options(), s, newHints(s.Round)}
}

// Parse takes a setup off the wire, or refuses its board.
func (s ChallengeSetup) Parse() (setup play.ChallengeSetup, err error) {
	setup = s.ChallengeSetup
	setup.NoHints = s.off()
	setup.Rules, err = s.Options.Rules()
	return setup, err
}

// A Challenge adds its link and its join code.
type Challenge struct {
	ID       string `json:"id" example:"kq7m3xdpo5xxe3de"`
	URL      string `json:"url,omitempty" required:"true" example:"https://example.org/c/kq7m3xdpo5xxe3de"`
	JoinCode string `json:"join_code" required:"false" example:"KQ7M3X" doc:"Serves wherever the id does, in any case"`
	Rules    Rules  `json:"rules"`
	Hints
	play.Challenge
}

// NewChallenge puts a challenge on the wire. It has no URL where there is no site.
func NewChallenge(c play.Challenge, site string) Challenge {
	return Challenge{c.ID, c.Link(site), c.JoinCode(), NewRules(c.Rules), newHints(c.Round), c}
}

// Parse takes a challenge off the wire, but for its site.
func (c Challenge) Parse() (challenge play.Challenge, err error) {
	challenge = c.Challenge
	challenge.ID, challenge.NoHints = play.ParseID(c.ID), c.off()
	challenge.Rules, err = c.Rules.Parse()
	return challenge, err
}

// NewChallengeList puts challenges on the wire.
func NewChallengeList(challenges []play.Challenge, site string) List[Challenge] {
	return NewList(challenges, func(c play.Challenge) Challenge { return NewChallenge(c, site) })
}

// Results are all that a maker sees of their challenge.
type Results struct {
	Challenge
	Secret  game.Code          `json:"secret,omitempty" example:"CAFE" doc:"Absent where each player has their own"`
	Players []play.Participant `json:"players,omitzero" doc:"In the order of joining. Only with names"`
}

// NewResults puts results on the wire.
func NewResults(r play.Results, site string) Results {
	results := Results{Challenge: NewChallenge(r.Challenge, site), Secret: r.Secret}
	if r.Names {
		results.Players = notNil(r.Participants)
	}
	return results
}

// A NewName is the name that a maker gives a player.
type NewName struct {
	Name string `json:"name" example:"Zoë" doc:"Up to 40 characters"`
}
