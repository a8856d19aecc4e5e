package web

import (
	"errors"
	"net/http"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/words"
)

// signInLinkPath starts the path of a sign-in link, and its token ends it.
const signInLinkPath = "/account/link/"

// A signInForm takes a key, or else carries the token of a sign-in link.
type signInForm struct {
	Shown    string
	Holdings string // what the browser's present player has, which can be brought along
	Key      string // as it was typed
	Merge    bool   // the box for the holdings was ticked
	Token    string
	Device   string // random, so that only this form can use the token a second time
	Refusal  string
}

func (v *visit) signInForm() (signInForm, error) {
	if v.key == "" {
		return signInForm{}, nil
	}
	holdings, err := v.player.Holdings(v.ctx)
	return signInForm{Shown: v.keyID(), Holdings: words.Holdings(holdings)}, err
}

func (v *visit) signIn() error {
	form, err := v.signInForm()
	if err != nil {
		return err
	}
	form.Key, form.Token, form.Device = v.field("key"), v.field("token"), v.field("device")
	form.Merge = v.r.Form.Has("merge") && v.showsPlayer() // a tick is for the games that its page showed
	key := form.Key
	if form.Token != "" {
		key, err = v.site.service.UseSignInLink(v.ctx, form.Token, form.Device)
	}
	var player *service.Account
	if key = service.NormalizeKey(key); err == nil {
		player, err = v.site.service.SignIn(v.ctx, key)
	}
	if err != nil {
		form.Token, form.Refusal = "", err.Error() // a link to a key that has stopped working is no more use
		return v.showRefused("sign-in", form, err)
	}
	if key != v.key && form.Holdings != "" && v.r.Form.Has("shown") && !v.showsPlayer() {
		form.Refusal = "You are not signed in yet, because this browser has games that the last page did not show."
		return v.site.render(v.w, v.r, http.StatusConflict, "sign-in", form)
	}
	action := signedIn
	if v.r.Form.Has("merge") {
		action, err = v.mergeInto(player)
		if err != nil {
			form.Refusal = "You are not signed in yet. " + err.Error()
			return v.showRefused("sign-in", form, err)
		}
	}
	v.setPlayer(player, key)
	return v.finishForm(formResult{Action: action})
}

// mergeInto gives a player the games that the form's page showed, and tells whether they have moved, now or before.
func (v *visit) mergeInto(player *service.Account) (accountAction, error) {
	if v.showsPlayer() {
		if player.ID() == v.player.ID() {
			return signedIn, nil
		}
		// The present key is refused if the other half of a double tap got there first.
		if err := player.Merge(v.ctx, v.key); err != nil && !errors.Is(err, play.InvalidRequest) {
			return "", err
		}
	}
	end, err := v.shownKeyEnd()
	if end != play.KeyMerged {
		return notMerged, err
	}
	return merged, nil
}

// makeSignInLink shows a QR code that signs in another device.
func (v *visit) makeSignInLink() error {
	if !v.showsPlayer() {
		return v.refuseStale()
	}
	token, err := v.player.NewSignInLink(v.ctx, v.key)
	if err != nil {
		return err
	}
	link := request.Origin(v.r) + signInLinkPath + token
	code, err := newQRCode(link, "A QR code that signs in another device")
	if err != nil {
		return err
	}
	return v.show("sign-in-link", struct {
		Link, Life string
		QR         qrCode
		Reachable  bool
	}{link, words.Duration(service.SignInLinkLife), code, play.Reachable(link)})
}

// openSignInLink only asks, so a scanner's preview does not use the link up, and nobody is signed in unawares.
func (v *visit) openSignInLink() error {
	token := v.r.PathValue("token")
	if err := v.site.service.CheckSignInLink(v.ctx, token); err != nil {
		return err
	}
	form, err := v.signInForm()
	if err != nil {
		return err
	}
	form.Token, form.Device = token, v.site.service.NewKey()
	return v.show("sign-in", form)
}
