package web

import (
	"strconv"

	"codebreaker.example/codebreaker.git/internal/play"
)

func (v *visit) chooseGame() error {
	choice := v.pickRules("/new")
	return v.showRefused("new", choice, choice.Refusal)
}

func (v *visit) startGame() error {
	rules, err := v.rules()
	if err != nil {
		return v.chooseGame()
	}
	return v.start(play.Setup{Rules: rules})
}

func (v *visit) retry() error {
	g, err := v.game()
	if err != nil {
		return err
	}
	from, err := strconv.Atoi(v.field("from"))
	if err != nil {
		return play.InvalidRequest.Because("Choose the guess to try again from.")
	}
	return v.start(play.Setup{Retry: &play.Retry{Game: g.ID, From: from}})
}

// start begins a game and goes to its board. A player's first game is what makes them a player.
// A form that is sent twice leads to one game.
func (v *visit) start(setup play.Setup) error {
	if err := v.enroll(); err != nil {
		return err
	}
	setup.Reuse = true
	g, _, err := v.player.Start(v.ctx, setup)
	if err != nil {
		return err
	}
	return v.goTo(g.Path())
}
