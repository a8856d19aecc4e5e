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
}

func (v *visit) projector(id string) error {
	view, err := v.ownChallenge(id)
	if err != nil {
		return err
	}
	page := projectorPage{makerView: view, JoinAddress: strings.TrimPrefix(v.origin(), "http://") + play.JoinPath, Reveal: v.r.Form.Has("reveal")}
	page.Asking = !view.Ended() && (page.Reveal || v.r.Form.Has("close"))
	page.QR, err = newQRCode(page.Address, "QR code for "+page.Address)
	if err != nil {
		return err
	}
	if page.Reveal && view.Ended() {
		results, err := v.player.ResultsSoFar(v.ctx, id)
		if err != nil {
			return err
		}
		page.Secret = results.Secret
	}
	return v.show("projector", page)
}

// A classHabitPage is for a whole room to see, so it does not say whose position it shows.
type classHabitPage struct {
	makerView
	Habit play.ClassHabit
}

func (v *visit) classHabit(id string) error {
	view, err := v.ownChallenge(id)
	if err != nil {
		return err
	}
	habit, err := v.player.ClassHabit(v.ctx, id)
	if err != nil {
		return err
	}
	return v.show("class-habit", classHabitPage{view, habit})
}

// closeChallenge ends a challenge, and goes back to the page that asked.
func (v *visit) closeChallenge(id string) error {
	if err := v.player.Close(v.ctx, id); err != nil {
		return err
	}
	return v.goTo(v.makerPath(play.ParseID(id)))
}

func (v *visit) startNextRound(id string) error {
	next, err := v.player.StartNextRound(v.ctx, id)
	if err != nil {
		return err
	}
	return v.goTo(v.makerPath(next.ID))
}

// makerPath is the maker's page of a challenge that the form asks to see next.
func (v *visit) makerPath(id string) string {
	switch v.field("then") {
	case "projector":
		return challengePath(id) + "/projector"
	case "reveal":
		return challengePath(id) + "/projector?reveal"
	default:
		return challengePath(id)
	}
}
