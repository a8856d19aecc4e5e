package request

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
)

const (
	// KeyCookie is where earlier releases kept a player's key. It is still read, since it may be the only copy.
	KeyCookie = "codebreaker_key"
	// keyCookieLife is the longest that browsers allow.
	keyCookieLife = 400 * 24 * time.Hour
)

// KeyCookies are the cookies in which one browser keeps its key.
//
// A browser sends a host's cookies to all its ports, so each store has a cookie of its own.
// [KeyCookie] may hold another server's key, and is deleted only once it is known to be this store's.
type KeyCookies struct {
	w       http.ResponseWriter
	r       *http.Request
	service *service.Service
	ownName string

	shared  string // the key in [KeyCookie]
	own     string // the key in this store's cookie
	renewed string // the date on which that was last written
	offered string // the key that was last offered as a replacement
}

// ReadKeyCookies reads the cookies of a request. Changes to them go into the reply.
func ReadKeyCookies(w http.ResponseWriter, r *http.Request, svc *service.Service) (*KeyCookies, error) {
	id, err := svc.StoreID(r.Context())
	if err != nil {
		return nil, err
	}
	c := &KeyCookies{w: w, r: r, service: svc, ownName: KeyCookie + "_" + id}
	c.shared, c.offered = CookieValue(r, KeyCookie), CookieValue(r, c.offeredName())
	c.own, c.renewed, _ = strings.Cut(CookieValue(r, c.ownName), ".")
	return c, nil
}

func (c *KeyCookies) offeredName() string { return c.ownName + "_offered" }

// Keys lists the keys that the browser holds, whether or not they work.
func (c *KeyCookies) Keys() []string {
	return slices.DeleteFunc(slices.Compact([]string{c.shared, c.own, c.offered}), func(key string) bool { return key == "" })
}

// SignIn finds the player whose key the browser holds. The account is nil if no key works.
// The offered key is tried too, so a browser that missed the reply to a replacement stays signed in.
func (c *KeyCookies) SignIn(ctx context.Context) (account *service.Account, key string, err error) {
	for _, key := range c.Keys() {
		account, err := c.service.SignIn(ctx, key)
		if errors.Is(err, play.UnknownKey) {
			continue
		}
		if err == nil && key == c.shared && key != c.own {
			c.own, c.renewed = key, "" // the shared cookie is now known to be this store's
		}
		return account, key, err
	}
	return nil, "", nil
}

// Keep has the browser keep a key. For the key that it already has, that happens only once a day:
// a slow reply that carried the cookie would otherwise undo a change made in another tab meanwhile.
func (c *KeyCookies) Keep(key string) {
	today := c.service.Now().Format("20060102")
	if key == c.own && today == c.renewed {
		return
	}
	if key != c.own {
		c.forgetOthers()
	}
	c.own, c.renewed = key, today
	SetCookie(c.w, c.r, c.ownName, key+"."+today, keyCookieLife)
}

// Offer has the browser hold a key that may soon replace its own.
func (c *KeyCookies) Offer(key string) {
	c.offered = key
	SetCookie(c.w, c.r, c.offeredName(), key, keyCookieLife)
}

// Offered is the key last offered in place of the present one, or empty.
func (c *KeyCookies) Offered() string { return c.offered }

// Forget takes this store's keys from the browser.
func (c *KeyCookies) Forget() {
	c.forgetOthers()
	SetCookie(c.w, c.r, c.ownName, "", 0)
}

// forgetOthers deletes the player's other cookies, which must not pass to the next player of a shared computer.
func (c *KeyCookies) forgetOthers() {
	if c.shared != "" && c.shared == c.own {
		SetCookie(c.w, c.r, KeyCookie, "", 0)
	}
	if c.offered != "" {
		c.Offer("")
	}
}

// CookieValue is empty if the request has no such cookie.
func CookieValue(r *http.Request, name string) string {
	if cookie, err := r.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}

// SetCookie sets a cookie that no script can read, in place of any of that name already in the reply.
// An empty value deletes the cookie.
func SetCookie(w http.ResponseWriter, r *http.Request, name, value string, life time.Duration) {
	cookie := http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(life.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: r.TLS != nil || r.URL.Scheme == "https",
	}
	if value == "" {
		cookie.MaxAge = -1
	}
	others := slices.DeleteFunc(w.Header()["Set-Cookie"], func(line string) bool { return strings.HasPrefix(line, name+"=") })
	w.Header()["Set-Cookie"] = append(others, cookie.String())
}
