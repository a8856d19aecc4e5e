package web

import "codebreaker.example/codebreaker.git/internal/play"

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
	token, err := v.site.service.NewKey()
	if err != nil {
		return err
	}
	page := composePage{Picker: choice, Token: token, Keep: v.keep(), Editor: editor{Rules: choice.Rules, Label: "Your secret code"}}
	if choice.Refusal != nil {
		return v.showRefused("compose", page, choice.Refusal)
	}
	page.Editor.Entry, page.Editor.Refusal = v.r.PostForm.Get("code"), refusal
	return v.showRefused("compose", page, refusal)
}

func (v *visit) setChallenge() error {
	rules, err := v.rules()
	if err == nil {
		err = v.makeChallenge(play.ChallengeSetup{Rules: rules, Secret: new(v.field("code"))})
	}
	if err != nil {
		return v.showComposer(err)
	}
	return nil
}
