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
	c, err := v.player.OwnChallenge(v.ctx, id)
	if err != nil {
		return err
	}
	page := projectorPage{JoinAddress: strings.TrimPrefix(v.origin(), "http://") + play.JoinPath, Reveal: v.r.Form.Has("reveal")}
	page.Asking = !c.Ended() && (page.Reveal || v.r.Form.Has("close"))
	page.makerView, err = v.makerView(c)
	if err != nil {
		return err
	}
	page.QR, err = newQRCode(page.Address, "QR code for "+page.Address)
	if err != nil {
		return err
	}
	if page.Reveal && c.Ended() {
		results, err := v.player.ResultsWithin(v.ctx, id, 0)
		if err != nil {
			return err
		}
		page.Secret = results.Secret
	}
	return v.show("projector", page)
}

// A classLessonPage is for a whole room to see, so it does not say whose position it shows.
type classLessonPage struct {
	makerView
	Lesson   play.ClassLesson
	Pegboard pegboard
}

func (v *visit) classLesson(id string) error {
	c, err := v.player.OwnChallenge(v.ctx, id)
	if err != nil {
		return err
	}
	var page classLessonPage
	page.Lesson, err = v.player.ClassHabit(v.ctx, id)
	if err != nil {
		return err
	}
	page.makerView, err = v.makerView(c)
	if err != nil {
		return err
	}
	if page.Lesson.Habit != "" {
		page.Pegboard = drawPegboard(page.Lesson.Example, "")
	}
	return v.show("class-lesson", page)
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
