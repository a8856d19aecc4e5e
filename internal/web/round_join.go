package web

import (
	"cmp"
	"errors"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
)

type joinPage struct {
	Code    string
	Refusal error
}

// join asks for a join code, and leads to the challenge that has it.
func (v *visit) join() error {
	code := cmp.Or(play.TrimLink(v.r.PathValue("code")), v.field("code"))
	if code == "" {
		return v.show("join", joinPage{})
	}
	c, err := v.site.service.Challenge(v.ctx, code)
	if err != nil {
		return v.refuseJoin(code, err)
	}
	return v.goTo(c.Path())
}

// refuseJoin says why a join code or a link leads nowhere, above a field for another code.
func (v *visit) refuseJoin(code string, err error) error {
	if v.local() {
		return err
	}
	return v.showRefused("join", joinPage{Code: code, Refusal: err}, err)
}

// A joinForm is the way into a challenge.
type joinForm struct {
	play.Challenge
	Name    string
	Token   string // for a visitor who is no player yet: see [visit.enroll]
	After   string // the finished game of the last player on this device, where someone else is joining
	Joined  bool   // this device has a game in it already
	Refusal error
}

func (joinForm) MaxName() int { return play.MaxName }

func (v *visit) joinForm(c play.Challenge, name string) joinForm {
	form := joinForm{Challenge: c, Name: name}
	if v.player == nil {
		form.Token = v.site.service.NewKey()
	}
	return form
}

// nextRoundForm offers the round that follows a closed one. It is nil where there is none.
func (v *visit) nextRoundForm(last play.Challenge, name string) (*joinForm, error) {
	if !last.Closed {
		return nil, nil
	}
	next, err := v.site.service.NextRound(v.ctx, last.ID)
	if next == nil {
		return nil, err
	}
	g, err := v.attempted(next.ID)
	if err != nil {
		return nil, err
	}
	form := v.joinForm(*next, name)
	form.Joined = g != nil
	return &form, nil
}

// attempted finds this device's latest game in the challenge with a whole id. It is nil if there is none.
func (v *visit) attempted(id string) (*play.Game, error) {
	if v.player == nil || id == "" {
		return nil, nil
	}
	return v.player.Attempted(v.ctx, id)
}

// An invitationPage is a challenge as anyone but its maker sees it.
type invitationPage struct {
	joinForm
	LastName string    // of the player of the game in After
	Removed  bool      // that player was, so nobody can join on this device
	Next     *joinForm // of the round that follows, where this one is closed
}

// Waiting reports whether a round may yet follow this closed one.
func (p invitationPage) Waiting() bool { return p.Closed && p.IsRound() && p.Next == nil }

// showChallenge gives the maker the results, a player their game, and anyone else an invitation. It starts nothing.
func (v *visit) showChallenge() error {
	id := v.r.PathValue("id")
	if v.player != nil {
		results, err := v.player.ResultsSoFar(v.ctx, id)
		if err == nil {
			return v.showResults(results)
		}
		if !errors.Is(err, play.NotFound) {
			return err
		}
	}
	return v.showWayIn(id, nil)
}

// showWayIn leads to this device's game in a challenge, or else to an invitation, with any refusal of its form.
func (v *visit) showWayIn(id string, refusal error) error {
	c, lookupErr := v.site.service.Challenge(v.ctx, id)
	g, err := v.attempted(cmp.Or(c.ID, play.ParseID(id))) // their game outlasts the link
	switch {
	case err != nil:
		return err
	case g != nil && (lookupErr == nil || refusal == nil):
		return v.resumeChallenge(*g, refusal)
	case lookupErr == nil:
		return v.showInvitation(c, invitationPage{}, refusal)
	case len(id) >= 2*play.JoinCodeLength: // too long to have been typed, so it stays out of the field
		id = ""
	}
	return v.refuseJoin(id, lookupErr)
}

// resumeChallenge leads to a game that this device has in a challenge. A finished game shows its code,
// so in a round that is still open it first asks whether this is someone else.
func (v *visit) resumeChallenge(g play.Game, refusal error) error {
	note, err := v.roundNote(g)
	switch {
	case err != nil:
		return err
	case note.Joinable, note.Removed && note.Challenge.Open(v.now()):
		return v.showInvitation(note.Challenge, invitationPage{joinForm: joinForm{After: g.ID}, LastName: note.Name, Removed: note.Removed}, refusal)
	case refusal != nil && note.Challenge.ID != "":
		return v.showInvitation(note.Challenge, invitationPage{}, refusal)
	}
	return v.goTo(g.Path())
}

func (v *visit) showInvitation(c play.Challenge, page invitationPage, refusal error) (err error) {
	form := v.joinForm(c, v.r.PostForm.Get("name"))
	if errors.Is(refusal, play.NameNeeded) { // the form has the rest of that message already
		refusal = play.NameNeeded.Because("Type your name.")
	}
	form.After, form.Refusal = page.After, refusal
	page.joinForm = form
	page.Next, err = v.nextRoundForm(c, form.Name)
	if err != nil {
		return err
	}
	return v.showRefused("challenge", page, refusal)
}

// startChallenge joins a challenge, or corrects the name of a player who has joined.
func (v *visit) startChallenge() error {
	id := v.r.PathValue("id")
	g, refusal := v.joinChallenge(id, v.field("name"))
	if refusal == nil {
		return v.resumeChallenge(g, nil)
	}
	if !refused(refusal) {
		return refusal
	}
	return v.showWayIn(id, refusal)
}

func (v *visit) joinChallenge(id, name string) (play.Game, error) {
	if v.player != nil && v.field("after") != "" {
		return v.player.JoinAfter(v.ctx, v.field("after"), name)
	}
	if v.player == nil { // a dead link or a refused name makes no player
		c, err := v.site.service.Challenge(v.ctx, id)
		if err == nil {
			_, err = service.CheckJoin(c, name)
		}
		if err == nil {
			err = v.enroll()
		}
		if err != nil {
			return play.Game{}, err
		}
	}
	g, _, err := v.player.Start(v.ctx, play.Setup{Challenge: id, Name: name})
	return g, err
}
