package web

import (
	"context"
	"errors"
	"net/http"
	"time"
	_ "time/tzdata" // a player's zone must be known on a host that has no zone files

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/words"
)

// zoneCookie holds the name of the browser's time zone. The script sets it.
const zoneCookie = "codebreaker_zone"

// A visit is one request, with the player who made it.
type visit struct {
	site *Site
	w    http.ResponseWriter
	r    *http.Request
	ctx  context.Context

	player  *service.Account    // nil until their first game
	key     string              // empty with no player, and for the local one
	cookies *request.KeyCookies // nil for the local player
}

// identify reads the form, recognises the player and renews their cookie.
func (v *visit) identify() (err error) {
	if err := v.r.ParseForm(); err != nil {
		return play.InvalidRequest.Because("That address or form could not be read: it is damaged or too long.")
	}
	if v.local() {
		v.player = v.site.service.Local()
		return nil
	}
	v.cookies, err = request.ReadKeyCookies(v.w, v.r, v.site.service)
	if err != nil {
		return err
	}
	player, key, err := v.cookies.SignIn(v.ctx)
	if player != nil {
		v.setPlayer(player, key)
	}
	return err
}

// local reports whether the site is that of "codebreaker web": the terminal's own games, which nobody else can reach.
func (v *visit) local() bool { return request.IsLocalPlayer(v.ctx) }

// setPlayer makes the holder of a key this browser's player.
func (v *visit) setPlayer(player *service.Account, key string) {
	v.player, v.key = player, key
	v.cookies.Keep(key)
}

// enroll makes a player of a visitor who is not one yet. Only a POST may call it.
// A form's token becomes the key, so a second tap that cuts off the first reply and its cookie still finds the same player.
func (v *visit) enroll() error {
	if v.player != nil {
		return nil
	}
	if err := v.checkKeyNotLost(); err != nil {
		return err
	}
	key := v.r.PostForm.Get("token")
	player, err := v.site.service.RegisterOnce(v.ctx, key)
	if errors.Is(err, play.UnknownKey) {
		player, key, err = v.site.service.Register(v.ctx)
	}
	if err == nil {
		v.setPlayer(player, key)
	}
	return err
}

// now is the time on the player's own clock, or in UTC where their browser has not named its zone.
func (v *visit) now() time.Time {
	now := v.site.service.Now()
	if zone, err := time.LoadLocation(request.CookieValue(v.r, zoneCookie)); err == nil {
		return now.In(zone)
	}
	return now
}

// totals are those of an empty history for a visitor who has not played.
func (v *visit) totals() (history.Totals, error) {
	if v.player == nil {
		return history.Totals{}, nil
	}
	return v.player.Totals(v.ctx)
}

// keep is how long games are kept, in words. It is empty for the local player, whose games never expire.
func (v *visit) keep() string {
	if v.local() {
		return ""
	}
	return words.Duration(v.site.service.Keep())
}

// origin is what comes before a path in a link to share.
func (v *visit) origin() string {
	if base := v.site.config.Base; base.offline() {
		return base.Folder + "?"
	}
	return request.Origin(v.r)
}

func (v *visit) field(name string) string { return v.r.Form.Get(name) }

func (v *visit) show(page string, data any) error {
	return v.site.render(v.w, v.r, http.StatusOK, page, data)
}

// showRefused shows a page that has a refusal in place on it, under the refusal's status.
// With no error it is [visit.show], and a failure is passed on.
func (v *visit) showRefused(page string, data any, err error) error {
	if err == nil {
		return v.show(page, data)
	}
	if !refused(err) {
		return err
	}
	status, _ := request.Explain(err)
	return v.site.render(v.w, v.r, status, page, data)
}

func (v *visit) goTo(path string) error {
	v.w.Header().Set("Location", v.site.config.Base.URL(path)) // http.Redirect would make it absolute
	v.w.WriteHeader(http.StatusSeeOther)
	return nil
}

func refused(err error) bool {
	_, ok := game.Refused(err)
	return ok
}
