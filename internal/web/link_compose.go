package web

import (
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/link"
	"codebreaker.example/codebreaker.git/internal/play"
)

// composePath is the page on which a code is set for a friend.
const composePath = "/challenge"

type composePage struct {
	Picker picker
	Editor editor
	Keep   string
	Token  string
}

func (v *visit) composeChallenge() error { return v.showComposer(nil) }

func (v *visit) showComposer(refusal error) error {
	choice := v.pickRules(composePath)
	token := v.site.service.NewKey()
	page := composePage{Picker: choice, Token: token, Keep: v.keep(), Editor: editor{Rules: choice.Rules, Label: "Your secret code"}}
	if choice.Refusal != nil {
		return v.showRefused("compose", page, choice.Refusal)
	}
	page.Editor.Entry, page.Editor.Refusal = v.r.PostForm.Get("code"), refusal
	return v.showRefused("compose", page, refusal)
}

// setChallenge makes a challenge where there is a server, and a link where there is none.
func (v *visit) setChallenge() error {
	rules, err := v.rules()
	if err == nil && v.local() {
		err = v.makeLink(rules)
	} else if err == nil {
		err = v.makeChallenge(play.ChallengeSetup{Rules: rules, Secret: new(v.field("code"))})
	}
	if err != nil {
		return v.showComposer(err)
	}
	return nil
}

func (v *visit) makeLink(rules game.Rules) error {
	secret, err := rules.ParseCode(v.field("code"))
	if err != nil {
		return err
	}
	return v.goTo(link.Path + link.Link{Game: game.New(rules, secret), ID: v.site.service.NewRand().IntN(link.IDs)}.Token() + "?made")
}
