package web

import (
	"cmp"
	"errors"
	"net/http"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/words"
)

// Every account form carries, in the field "shown", the id of the key that the browser had when its page was drawn.
// A form acts only while the browser still has that key. Sent again, it tells what it did the first time.

// An accountSection is the part of the player's page that is about their key and their data.
type accountSection struct {
	Local      bool // the player is the terminal's, who has no key
	Key        string
	Upload     uploadForm
	InProgress int // the games that a download cannot move
	SignIn     signInForm
	Notice     accountNotice
}

// SignedOut reports whether the browser has no player. Its page is then empty, so the way to sign in comes first.
func (s accountSection) SignedOut() bool { return !s.Local && s.Key == "" }

func (v *visit) accountSection() (accountSection, error) {
	notice, err := v.accountNotice()
	s := accountSection{Local: v.local(), Key: v.key, Notice: notice}
	if err != nil || v.player == nil {
		return s, err
	}
	holdings, holdingsErr := v.player.Holdings(v.ctx)
	s.Upload, err = v.uploadForm()
	s.InProgress, s.SignIn = holdings.InProgress, signInForm{Shown: v.keyID(), Holdings: words.Holdings(holdings)}
	return s, errors.Join(holdingsErr, err)
}

// keyID is what a page puts in the field "shown". It is empty where the browser has no key.
func (v *visit) keyID() string {
	if v.key == "" {
		return ""
	}
	return service.KeyID(v.key)
}

// showsPlayer reports whether the form comes from a page that showed the browser's present key.
func (v *visit) showsPlayer() bool { return v.key != "" && v.field("shown") == v.keyID() }

// shownKeyEnd tells why the key that the form's page showed has stopped working, if it has.
func (v *visit) shownKeyEnd() (play.KeyEnd, error) {
	return v.site.service.KeyEnd(v.ctx, v.field("shown"))
}

// refuseStale answers a form whose page showed another key than the browser has now.
func (v *visit) refuseStale() error {
	end, err := v.shownKeyEnd()
	if err != nil {
		return err
	}
	return v.site.render(v.w, v.r, http.StatusConflict, "problem", problemPage{Heading: "That page was out of date", Message: words.StalePage(end)})
}

// withKeys wraps the handler of a page that is about keys, which the local player does not have.
func withKeys(handle handler) handler {
	return func(v *visit) error {
		if v.local() {
			return v.missing()
		}
		return handle(v)
	}
}

func (v *visit) signOut() error {
	if v.player != nil && !v.showsPlayer() {
		return v.refuseStale()
	}
	v.forget()
	return v.finishForm(formResult{Action: signedOut})
}

func (v *visit) deletePlayer() error {
	if v.showsPlayer() {
		if err := v.player.Delete(v.ctx); err != nil && !errors.Is(err, play.UnknownKey) {
			return err
		}
		v.player = nil
	}
	end, err := v.shownKeyEnd()
	if err != nil {
		return err
	}
	if end != play.KeyDeleted || v.player != nil {
		return v.refuseStale()
	}
	v.forget()
	return v.finishForm(formResult{Action: deleted})
}

// forget takes the key from the browser. The next page has its script clear the drafts, where this header is not heeded.
func (v *visit) forget() {
	v.player, v.key = nil, ""
	v.cookies.Forget()
	v.w.Header().Set("Clear-Site-Data", `"storage"`)
}

// offerKey shows a new key before it replaces the old one. The browser holds both,
// so the player and the browser each have it, whatever becomes of the reply to the form.
// It draws no key itself, since Back leads here once the key has been used.
func (v *visit) offerKey() error {
	if v.player == nil || v.cookies.Offered() == "" {
		return v.goTo("/games#key")
	}
	return v.show("new-key", struct{ Shown, Key string }{v.keyID(), v.cookies.Offered()})
}

func (v *visit) replaceKey() error {
	newKey := v.field("new")
	if v.showsPlayer() {
		if newKey == "" {
			v.cookies.Offer(cmp.Or(v.cookies.Offered(), v.site.service.NewKey())) // the same until it is used, since the player may have copied it
			return v.goTo("/account/key")
		}
		if err := v.player.ReplaceKey(v.ctx, v.key, newKey); err != nil && !errors.Is(err, play.UnknownKey) {
			return err
		}
	} else if v.player != nil && v.key != newKey {
		return v.refuseStale()
	}
	// The new key works only if this form has been carried out, now or before.
	player, err := v.site.service.SignIn(v.ctx, newKey)
	if errors.Is(err, play.UnknownKey) {
		return v.refuseStale()
	}
	if err != nil {
		return err
	}
	v.setPlayer(player, newKey)
	return v.finishForm(formResult{Action: replacedKey})
}

// errNoGame is the refusal for a game that the visitor cannot see. It names the cause where that is their key.
func (v *visit) errNoGame() error {
	end, err := v.lostKeyEnd()
	switch {
	case err != nil:
		return err
	case end != "":
		return play.NotFound.Because("%s", words.LostKey(end))
	case v.local():
		return play.NotFound.Because("You have no game at that address.")
	case v.player == nil:
		return play.NotFound.Because("Games are private, and this browser is not signed in. If that game is yours, sign in under Your games.")
	default:
		return play.NotFound.Because(
			"That game has expired, or it is someone else's. Games are private, and are kept for %s after their last move.", v.keep())
	}
}

// lostKeyEnd tells why the browser's key has stopped working, if it has one that has.
func (v *visit) lostKeyEnd() (play.KeyEnd, error) {
	if v.player != nil {
		return "", nil
	}
	for _, key := range v.cookies.Keys() {
		end, err := v.site.service.KeyEnd(v.ctx, service.KeyID(key))
		if end != "" || err != nil {
			return end, err
		}
	}
	return "", nil
}

// checkKeyNotLost refuses, once, to make a new player in a browser whose games have gone to another key.
func (v *visit) checkKeyNotLost() error {
	end, err := v.lostKeyEnd()
	if err != nil || end == "" || end == play.KeyDeleted {
		return err
	}
	v.cookies.Forget()
	return play.UnknownKey.Because("%s If you go on without it, you start as a new player.", words.LostKey(end))
}
