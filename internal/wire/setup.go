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
	Secret    *string      `json:"secret,omitempty" doc:"Makes it a practice game with this secret"`
	Seed      *string      `json:"seed,omitempty" doc:"Makes it a practice game; the same seed and rules always give the same secret"`
	Daily     play.Date    `json:"daily,omitempty" minLength:"1" doc:"The daily of a date such as 2027-01-31, which must be today somewhere on Earth"`
	Practice  bool         `json:"practice,omitempty" doc:"With daily: play it as practice. The date must then be over everywhere on Earth"`
	Challenge string       `json:"challenge,omitempty" minLength:"1" doc:"A challenge's id or join code"`
	Name      string       `json:"name,omitempty" doc:"With challenge: the player's name, where its maker asks for names"`
	Retry     *Retry       `json:"retry,omitempty" doc:"A practice game from a position of a finished one"`
	Puzzle    *PuzzleSetup `json:"puzzle,omitempty" doc:"Clues that leave one code, and one try to name it"`
	Drill     *Drill       `json:"drill,omitempty" doc:"A position in which the player once guessed badly, shuffled. It ends after one guess, which its review judges"`
	Reuse     bool         `json:"reuse,omitempty" doc:"Answer 200 with a game like this that has no guess of the player's yet, if there is one. The request is then safe to send again"`
}

// A Retry names a position of a finished game.
type Retry struct {
	Game string `json:"game" example:"42" doc:"The game's id"`
	From int    `json:"from" example:"3" doc:"The guess to make again, counted from 1"`
}

// A PuzzleSetup asks for a puzzle.
type PuzzleSetup struct {
	Level *int `json:"level,omitempty" minimum:"1" maximum:"5" doc:"By default, one that suits how the player has been doing"`
}

// A Drill asks for one of the player's own mistakes back.
type Drill struct {
	Habit string `json:"habit,omitempty" doc:"Prefer a mistake that shows this habit, as progress names it"`
}

// NewSetup asks for a game.
func NewSetup(s play.Setup) Setup {
	setup := Setup{
		Secret: s.Secret, Seed: s.Seed, Daily: s.Daily, Practice: s.Practice, Challenge: s.Challenge, Name: s.Name,
		Retry: (*Retry)(s.Retry), Drill: (*Drill)(s.Drill), Reuse: s.Reuse,
	}
	if s.Puzzle != nil {
		setup.Puzzle = &PuzzleSetup{}
		if s.Puzzle.Level != 0 {
			setup.Puzzle.Level = &s.Puzzle.Level
		}
	}
	if !s.HasOwnRules() && s.Rules != (game.Rules{}) {
		setup.Options = NewOptions(s.Rules)
	}
	return setup
}

// Parse reads a setup, which may be absent.
func (s *Setup) Parse() (play.Setup, error) {
	if s == nil {
		s = new(Setup)
	}
	setup := play.Setup{
		Secret: s.Secret, Seed: s.Seed, Daily: s.Daily, Practice: s.Practice, Challenge: s.Challenge, Name: s.Name,
		Retry: (*play.Retry)(s.Retry), Drill: (*play.Drill)(s.Drill), Reuse: s.Reuse,
	}
	if s.Puzzle != nil {
		setup.Puzzle = &play.Puzzle{}
		if s.Puzzle.Level != nil {
			setup.Puzzle.Level = *s.Puzzle.Level
		}
	}
	hasOptions := s.Options != Options{}
	switch {
	case hasOptions && setup.HasOwnRules():
		return play.Setup{}, play.InvalidRequest.Because("A daily, a challenge, a retry and a drill have their own rules, so send none with them.")
	case !hasOptions && s.Puzzle != nil:
		return setup, nil
	}
	var err error
	setup.Rules, err = s.Board()
	return setup, err
}
