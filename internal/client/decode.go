package client

import (
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/wire"
)

// decodeGame takes a call's results, and checks all that a front end relies on to draw a game.
func (c *Client) decodeGame(sent wire.Game, err error) (play.Game, error) {
	if err != nil {
		return play.Game{}, err
	}
	rules, err := sent.Rules.Parse()
	if err != nil || sent.ID == "" || len(sent.Guesses) > rules.MaxGuesses || sent.Given < 0 || sent.Given > len(sent.Guesses) {
		return play.Game{}, c.garbled()
	}
	g := sent.Details()
	g.Rules = rules
	isCode := func(code game.Code) bool {
		read, err := rules.ParseCode(string(code))
		return err == nil && read == code
	}
	for _, guess := range sent.Guesses {
		if !isCode(guess.Code) || guess.Exact < 0 || guess.Near < 0 || guess.Near > rules.Pegs-guess.Exact {
			return play.Game{}, c.garbled()
		}
		clue := game.Clue{Guess: guess.Code, Feedback: game.Feedback{Exact: guess.Exact, Near: guess.Near}}
		for peg, shown := range []byte(guess.Revealed) {
			if shown != game.Blank {
				clue.Places |= 1 << peg
			}
		}
		g.Clues = append(g.Clues, clue)
	}
	g.GaveUp = sent.Status == game.Lost && !g.Over()
	g.Stopped = g.GaveUp && sent.Stopped
	withheld := g.Stopped && g.Secret == ""
	if g.Over() && !withheld && !isCode(g.Secret) {
		return play.Game{}, c.garbled()
	}
	return g, nil
}
