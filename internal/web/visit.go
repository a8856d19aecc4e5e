package web

import (
	"context"
	"errors"
	"net/http"
	"time"
	_ "time/tzdata" // a player's zone must be known on a host that has no zone files

	"codebreaker.example/codebreaker.git/internal/api"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/words"
)

const (
	// zoneCookie holds the name of the browser's time zone. The script sets it.
	zoneCookie = "codebreaker_zone"
	// cookieLife is the longest that browsers allow.
	cookieLife = 400 * 24 * time.Hour
)

// A visit is one request, with the player who made it.
type visit struct {
	site *Site
	w    http.ResponseWriter
	r    *http.Request
	ctx  context.Context

	player *service.Account // nil until their first game
	key    string
}

// identify reads the form, recognises the player and renews their cookie.
func (v *visit) identify() error {
	if err := v.r.ParseForm(); err != nil {
		return play.InvalidRequest.Because("That address or form could not be read: it is damaged or too long.")
	}
	cookie, err := v.r.Cookie(api.KeyCookie)
	if err != nil {
		return nil
	}
	if err := v.useKey(cookie.Value); !errors.Is(err, play.UnknownKey) {
		return err
	}
	return nil
}

// useKey makes the holder of a key this browser's player.
func (v *visit) useKey(key string) error {
	player, err := v.site.service.SignIn(v.ctx, key)
	if err == nil {
		v.player = player
		v.keepKey(key)
	}
	return err
}

// enroll makes a player of a visitor who is not one yet. Only a POST may call it.
func (v *visit) enroll() error {
	if v.player != nil {
		return nil
	}
	player, key, err := v.site.service.Register(v.ctx)
	if err == nil {
		v.player = player
		v.keepKey(key)
	}
	return err
}

// keepKey has the browser keep a key, or forget the one it has if the key is empty.
func (v *visit) keepKey(key string) {
	cookie := http.Cookie{
		Name: api.KeyCookie, Value: key, Path: "/", MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: v.r.TLS != nil || v.r.URL.Scheme == "https",
	}
	if key == "" {
		cookie.MaxAge = -1
	}
	v.key = key
	v.w.Header().Set("Set-Cookie", cookie.String()) // in place of the renewal
}

// now is the time on the player's own clock, or in UTC where their browser has not named its zone.
func (v *visit) now() time.Time {
	now := v.site.service.Now()
	if cookie, err := v.r.Cookie(zoneCookie); err == nil {
		if zone, err := time.LoadLocation(cookie.Value); err == nil {
			return now.In(zone)
		}
	}
	return now
}

// keep is how long games are kept, in words.
func (v *visit) keep() string { return words.Duration(v.site.service.Keep()) }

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
	status, _ := api.Explain(err)
	return v.site.render(v.w, v.r, status, page, data)
}

func (v *visit) goTo(path string) error {
	http.Redirect(v.w, v.r, path, http.StatusSeeOther)
	return nil
}

func refused(err error) bool {
	_, ok := game.Refused(err)
	return ok
}
