package web

import (
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// A projectorPage is for a whole room to see, so it has no names, and no secret until its challenge has ended.
type projectorPage struct {
	makerView
	JoinAddress string // as short as a browser will take it
	QR          qrCode
	Reveal      bool // the secret was asked for
	Asking      bool // whether to close the challenge
	Secret      game.Code
	Habit       play.ClassHabit
}

func (v *visit) projector(c makerView) (err error) {
	page := projectorPage{makerView: c, JoinAddress: strings.TrimPrefix(v.origin(), "http://") + play.JoinPath, Reveal: v.r.Form.Has("reveal")}
	page.Asking = !c.Ended() && (page.Reveal || v.r.Form.Has("close"))
	page.QR, err = newQRCode(c.Address, "QR code for "+c.Address)
	if err != nil {
		return err
	}
	if page.Reveal && c.Ended() {
		results, err := v.player.ResultsSoFar(v.ctx, c.ID)
		if err != nil {
			return err
		}
		page.Secret = results.Secret
	}
	return v.show("projector", page)
}

// classHabit is for a whole room to see, so it does not say whose position it shows.
func (v *visit) classHabit(c makerView) error {
	habit, err := v.player.ClassHabit(v.ctx, c.ID)
	if err != nil {
		return err
	}
	return v.show("class-habit", projectorPage{makerView: c, Habit: habit})
}

// closeChallenge ends a challenge, and goes back to the page that asked.
func (v *visit) closeChallenge(c makerView) error {
	if err := v.player.Close(v.ctx, c.ID); err != nil {
		return err
	}
	return v.goTo(v.makerPath(c.Challenge))
}

func (v *visit) startNextRound(c makerView) error {
	next, err := v.player.StartNextRound(v.ctx, c.ID)
	if err != nil {
		return err
	}
	return v.goTo(v.makerPath(next))
}

// makerPath is the maker's page of a challenge that the form asks to see next.
func (v *visit) makerPath(c play.Challenge) string {
	return c.Path() + map[string]string{"projector": "/projector", "reveal": "/projector?reveal"}[v.field("then")]
}
