package web

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

const newRoundPath = "/round"

// forFriends guards a page that is of use only where other people can reach the site.
func forFriends(handle handler) handler {
	return func(v *visit) error {
		if !v.reachable() {
			return play.NotFound.Because("Challenges and rounds need a site that others can open, and this one is yours alone. " +
				"To start one, run codebreaker serve. To join one, open the link or the address that you were given.")
		}
		return handle(v)
	}
}

// forOthers is [forFriends] for a page that needs a server. With none, a class plays by link.
func forOthers(handle handler) handler {
	return forFriends(func(v *visit) error {
		if v.site.config.Base.offline() {
			return v.goTo(teachersPath)
		}
		return handle(v)
	})
}

// makeChallenge makes a challenge and goes to its page. A refusal makes no player.
// A form with a token makes one challenge however often it is sent, unless it has been changed in between.
func (v *visit) makeChallenge(setup play.ChallengeSetup) error {
	if _, _, err := setup.Parse(); err != nil {
		return err
	}
	if err := v.enroll(); err != nil {
		return err
	}
	if v.r.PostForm.Has("token") {
		setup.Request = fmt.Sprintf("form/%x", sha256.Sum256([]byte(v.r.PostForm.Encode())))
	}
	c, err := v.player.SetChallenge(v.ctx, setup)
	if err != nil {
		return err
	}
	return v.goTo(c.Path())
}

// customBoard is the choice of board that stands for the fields of the "custom" template.
// A form with other fields offers it in place of a [picker]'s links, which would lose what has been typed.
const customBoard = "custom"

// A roundForm is the options of a round as they were typed.
type roundForm struct {
	play.Round
	Board    string // a preset's name, or [customBoard]
	OwnCodes bool
	Code     string // for everyone; drawn at random where empty
}

type newRoundPage struct {
	roundForm
	Custom   picker
	Refusal  error
	MaxTitle int
	Token    string
}

func (v *visit) newRound() error {
	form := roundForm{Round: play.Round{Names: true}, Board: game.Classic().Name()}
	return v.showRoundForm(form, picker{Rules: game.Classic()}, nil)
}

func (v *visit) showRoundForm(form roundForm, custom picker, refusal error) error {
	token := v.site.service.NewKey()
	return v.showRefused("round", newRoundPage{roundForm: form, Custom: custom, Refusal: refusal, MaxTitle: play.MaxTitle, Token: token}, refusal)
}

func (v *visit) startRound() error {
	form := roundForm{
		Round: play.Round{Title: v.field("title"), Names: v.field("names") != "", NoHints: v.field("hints") == ""},
		Board: cmp.Or(v.field("board"), customBoard), OwnCodes: v.field("codes") == "own", Code: strings.TrimSpace(v.field("code")),
	}
	custom := v.pickRules(newRoundPath)
	rules, err := custom.Rules, custom.Refusal
	if form.Board != customBoard {
		rules, err = game.Preset(form.Board)
	}
	setup := play.ChallengeSetup{Round: form.Round, Rules: rules}
	if err == nil {
		setup.Secret, err = v.roundSecret(form, rules)
	}
	if err == nil {
		err = v.makeChallenge(setup)
	}
	if err != nil {
		custom.Refusal = nil // the form has one place for a refusal
		return v.showRoundForm(form, custom, err)
	}
	return nil
}

// roundSecret gives [play.ChallengeSetup.Secret].
func (v *visit) roundSecret(f roundForm, rules game.Rules) (*string, error) {
	switch {
	case f.OwnCodes && f.Code != "":
		return nil, play.InvalidRequest.Because("You typed a code for everyone, but chose a different code for each player. Change one or the other.")
	case f.OwnCodes:
		return nil, nil
	case f.Code != "":
		return &f.Code, nil
	default:
		return new(string(v.site.service.RandomCode(rules))), nil
	}
}
