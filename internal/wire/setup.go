package wire

import (
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// Options choose a preset and change it.
type Options struct {
	Rules      string `json:"rules,omitempty" example:"classic" doc:"A preset: classic, rainbow, super or bulls. Classic by default"`
	Pegs       *int   `json:"pegs,omitempty" doc:"2 to 8"`
	Colors     *int   `json:"colors,omitempty" doc:"2 to 10: the first so many of the preset's symbols"`
	MaxGuesses *int   `json:"max_guesses,omitempty" doc:"1 to 30"`
	Repeats    *bool  `json:"repeats,omitempty" doc:"A code may hold a symbol twice"`
	Positions  *bool  `json:"positions,omitempty" doc:"Feedback shows the exact places"`
	Hard       *bool  `json:"hard,omitempty" doc:"A guess must fit every clue so far"`
}

// NewOptions asks for a board.
func NewOptions(r game.Rules) Options {
	return Options{r.Preset, &r.Pegs, &r.Colors, &r.MaxGuesses, &r.Repeats, &r.Positions, &r.Hard}
}

// Board gives the board that the options describe, or a refusal.
func (o Options) Board() (game.Rules, error) {
	return game.Options{
		Preset: o.Rules, Pegs: o.Pegs, Colors: o.Colors, MaxGuesses: o.MaxGuesses,
		Repeats: o.Repeats, Positions: o.Positions, Hard: o.Hard,
	}.Rules()
}

// A Setup asks for a game.
type Setup struct {
	Options
	Secret    *string   `json:"secret,omitempty" doc:"Makes it a practice game with this secret"`
	Seed      *string   `json:"seed,omitempty" doc:"Makes it a practice game; the same seed and rules always give the same secret"`
	Daily     play.Date `json:"daily,omitempty" minLength:"1" doc:"The daily of a date such as 2027-01-31, which must be today somewhere on Earth"`
	Challenge string    `json:"challenge,omitempty" minLength:"1" doc:"A challenge's id"`
	Retry     *Retry    `json:"retry,omitempty" doc:"A practice game from a position of a finished one"`
}

// A Retry names a position of a finished game.
type Retry struct {
	Game string `json:"game" example:"42" doc:"The game's id"`
	From int    `json:"from" example:"3" doc:"The guess to make again, counted from 1"`
}

// NewSetup asks for a game.
func NewSetup(s play.Setup) Setup {
	setup := Setup{Secret: s.Secret, Seed: s.Seed, Daily: s.Daily, Challenge: s.Challenge, Retry: (*Retry)(s.Retry)}
	if !setup.hasOwnRules() {
		setup.Options = NewOptions(s.Rules)
	}
	return setup
}

func (s *Setup) hasOwnRules() bool { return s.Daily != "" || s.Challenge != "" || s.Retry != nil }

// Parse reads a setup, which may be absent.
func (s *Setup) Parse() (play.Setup, error) {
	if s == nil {
		s = new(Setup)
	}
	if s.hasOwnRules() && s.Options != (Options{}) {
		return play.Setup{}, play.InvalidRequest.Because("A daily, a challenge and a retry have their own rules, so send none with them.")
	}
	rules, err := s.Board()
	return play.Setup{
		Rules: rules, Secret: s.Secret, Seed: s.Seed, Daily: s.Daily, Challenge: s.Challenge, Retry: (*play.Retry)(s.Retry),
	}, err
}

// A ChallengeSetup sets a code for others.
type ChallengeSetup struct {
	Options
	Secret string `json:"secret" example:"CAFE"`
}
