package web

import (
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/api"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

type composePage struct {
	Picker picker
	Editor editor
	Keep   string
}

type challengePage struct {
	play.Challenge
	Board pegboard
	Link  string
	Left  string // until it expires
	Mine  bool
	Bars  []bar
}

func challengePath(id string) string { return play.ChallengePath + id }

func (v *visit) composeChallenge() error { return v.showComposer(nil) }

func (v *visit) showComposer(refusal error) error {
	choice := v.pickRules("/challenge", nil)
	page := composePage{Picker: choice, Keep: v.keep(), Editor: editor{Rules: choice.Rules, Label: "Your secret code"}}
	if choice.Refusal != nil {
		return v.showRefused("compose", page, choice.Refusal)
	}
	page.Editor.Entry, page.Editor.Refusal = v.r.PostForm.Get("code"), refusal
	return v.showRefused("compose", page, refusal)
}

func (v *visit) setChallenge() error {
	rules, err := v.rules()
	if err == nil {
		_, err = rules.ParseCode(v.field("code")) // a refusal makes no player
	}
	if err == nil {
		err = v.enroll()
	}
	if err != nil {
		return v.showComposer(err)
	}
	c, err := v.player.SetChallenge(v.ctx, play.ChallengeSetup{Rules: rules, Secret: new(v.field("code"))})
	if err != nil {
		return v.showComposer(err)
	}
	return v.goTo(challengePath(c.ID))
}

// showChallenge invites a friend, or shows the maker the link and how it has gone. It starts nothing.
func (v *visit) showChallenge() error {
	c, err := v.site.service.Challenge(v.ctx, v.r.PathValue("id"))
	if err != nil {
		return err
	}
	page := challengePage{Challenge: c, Board: drawPegboard(game.State{Rules: c.Rules}, ""), Link: c.Link(api.Origin(v.r))}
	if !c.ExpiresAt.IsZero() {
		page.Left = words.Duration(c.ExpiresAt.Sub(v.now()).Round(time.Minute))
	}
	if v.player != nil {
		made, err := v.player.Challenges(v.ctx)
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(made, func(own play.Challenge) bool { return own.ID == c.ID }); i >= 0 {
			page.Mine, page.Challenge = true, made[i]
			page.Bars = drawBars(page.Standings.Distribution, page.Standings.Lost, nil)
		}
	}
	return v.show("challenge", page)
}

func (v *visit) startChallenge() error {
	id := v.r.PathValue("id")
	if v.player == nil { // a dead link makes no player
		if _, err := v.site.service.Challenge(v.ctx, id); err != nil {
			return err
		}
	}
	return v.start(play.Setup{Challenge: id})
}
