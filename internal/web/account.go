package web

import (
	"strings"

	"codebreaker.example/codebreaker.git/internal/play"
)

// An accountSection is the part of the player's page that is about their key and their data.
type accountSection struct {
	Key     string
	Done    string // what the last form did
	Refusal error  // of a key
}

func (v *visit) accountSection() accountSection {
	return accountSection{Key: v.key, Done: v.field("done")}
}

func (v *visit) signIn() error {
	if err := v.useKey(strings.ToLower(strings.TrimSpace(v.field("key")))); err != nil {
		return v.showRefused("sign-in", accountSection{Refusal: err}, err)
	}
	return v.goTo("/games?done=sign-in")
}

func (v *visit) signOut() error {
	v.forget()
	return v.goTo("/games?done=sign-out")
}

func (v *visit) replaceKey() error {
	if v.player == nil {
		return errNoPlayer()
	}
	key, err := v.player.ReplaceKey(v.ctx)
	if err != nil {
		return err
	}
	v.keepKey(key)
	return v.goTo("/games?done=key#key")
}

func (v *visit) deletePlayer() error {
	if v.player == nil {
		return errNoPlayer()
	}
	if err := v.player.Delete(v.ctx); err != nil {
		return err
	}
	v.forget()
	return v.goTo("/games?done=delete")
}

// forget takes the key from the browser, and the notes that the script keeps there.
func (v *visit) forget() {
	v.keepKey("")
	v.w.Header().Set("Clear-Site-Data", `"storage"`)
}

func errNoPlayer() error {
	return play.NotFound.Because("This browser is not signed in, so nothing was changed. Its key may have been replaced.")
}
