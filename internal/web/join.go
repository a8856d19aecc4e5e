package web

import (
	"cmp"
	"errors"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/words"
)

type joinPage struct {
	Code    string
	Refusal error
}

// join asks for a join code, and leads to the challenge that has it.
func (v *visit) join() error {
	page := joinPage{Code: v.field("code")}
	if page.Code == "" {
		return v.show("join", page)
	}
	c, err := v.site.service.Challenge(v.ctx, page.Code)
	if err != nil {
		page.Refusal = err
		return v.showRefused("join", page, err)
	}
	return v.goTo(challengePath(c.ID))
}

// An invitationPage is a challenge as anyone but its maker sees it.
type invitationPage struct {
	play.Challenge
	Pegboard pegboard
	Name     string // as it was typed, when it was refused
	Refusal  error
}

func (p invitationPage) IsRound() bool     { return p.Kind() == game.Round }
func (p invitationPage) Terms() string     { return words.ChallengeTerms(p.Challenge) }
func (p invitationPage) MakerSees() string { return words.MakerSees(p.Challenge) }
func (invitationPage) MaxName() int        { return play.MaxName }

// showChallenge gives the maker the results, a player their game, and anyone else an invitation. It starts nothing.
func (v *visit) showChallenge() error {
	id := v.r.PathValue("id")
	if v.player != nil {
		results, err := v.player.ResultsWithin(v.ctx, id, gradingBudget)
		if err == nil {
			return v.showResults(results)
		}
		if !errors.Is(err, play.NotFound) {
			return err
		}
	}
	c, lookupErr := v.site.service.Challenge(v.ctx, id)
	if v.player != nil { // their game outlasts the link
		g, err := v.player.Attempted(v.ctx, play.Setup{Challenge: cmp.Or(c.ID, play.ParseID(id))})
		if err == nil {
			return v.goTo(gamePath(g.ID))
		}
		if !errors.Is(err, play.NotFound) {
			return err
		}
	}
	if lookupErr != nil {
		return lookupErr
	}
	return v.showInvitation(c, nil)
}

func (v *visit) showInvitation(c play.Challenge, refusal error) error {
	page := invitationPage{Challenge: c, Pegboard: drawPegboard(game.State{Rules: c.Rules}, ""), Name: v.r.PostForm.Get("name"), Refusal: refusal}
	return v.showRefused("challenge", page, refusal)
}

func (v *visit) startChallenge() error {
	setup := play.Setup{Challenge: v.r.PathValue("id"), Name: v.field("name")}
	if v.player == nil { // a dead link or a refused name makes no player
		c, err := v.site.service.Challenge(v.ctx, setup.Challenge)
		if err != nil {
			return err
		}
		if _, err := service.CheckJoin(c, setup.Name); err != nil {
			return v.showInvitation(c, err)
		}
	}
	refusal := v.start(setup)
	if !errors.Is(refusal, play.NameNeeded) && !errors.Is(refusal, play.InvalidRequest) {
		return refusal
	}
	c, err := v.site.service.Challenge(v.ctx, setup.Challenge)
	if err != nil {
		return err
	}
	return v.showInvitation(c, refusal)
}
