package wire

import (
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// A Setup has options in place of a board.
type Setup struct {
	game.Options
	play.Setup
}

// NewSetup puts a setup on the wire.
func NewSetup(s play.Setup) Setup {
	if s.HasOwnRules() || s.Rules == (game.Rules{}) {
		return Setup{Setup: s}
	}
	return Setup{s.Rules.Options(), s}
}

// Parse reads a setup, which may be absent.
func (s *Setup) Parse() (setup play.Setup, err error) {
	if s == nil {
		s = new(Setup)
	}
	setup = s.Setup
	switch hasOptions := (s.Options != game.Options{}); {
	case hasOptions && s.HasOwnRules():
		err = play.InvalidRequest.Because("A daily, a challenge, a link, a retry, a drill and a rung have their own rules, so send none with them.")
	case hasOptions || s.Puzzle == nil:
		setup.Rules, err = s.Options.Rules()
	}
	return setup, err
}
