package server

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"

	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/web"
)

// signInPath starts the path of a [Local.Link], and its token ends it.
const signInPath = "/enter/"

// sessionCookie marks the browser that opened the link.
const sessionCookie = "codebreaker_session"

// A Local serves the store's local player to one browser: the first to open its link.
// The session is held in memory, so it ends with the program.
//
// A browser sends a host's cookies to all its ports. So the site and its cookie are under a secret path, which no other port knows.
type Local struct {
	inside   *Server // under the secret path
	outside  *Server // for refusals, which must not show that path
	listener net.Listener

	token   string // in the link, which other users of the machine may see among a browser's arguments
	used    atomic.Bool
	prefix  string // the secret path
	session string // in the cookie
}

// NewLocal serves a service's local player at a loopback listener.
func NewLocal(svc *service.Service, config Config, listener net.Listener) *Local {
	prefix := "/" + strings.ToLower(rand.Text())
	return &Local{
		inside: newServer(svc, config, web.Base{Prefix: prefix}), outside: New(svc, config), listener: listener,
		token: rand.Text(), prefix: prefix, session: rand.Text(),
	}
}

// IsLoopback reports whether a host name or an address is reached from this machine alone.
func IsLoopback(host string) bool {
	address, _ := netip.ParseAddr(host) // a name gives the zero address
	return address.IsLoopback() || strings.EqualFold(host, "localhost")
}

// Link is the URL that signs a browser in, once.
func (l *Local) Link() string { return "http://" + l.listener.Addr().String() + signInPath + l.token }

// Home is the URL of the first page, for the browser that has signed in.
func (l *Local) Home() string { return "http://" + l.listener.Addr().String() + l.prefix + "/" }

// Run serves until the context ends. It runs no expiry, since the local player's games have none.
func (l *Local) Run(ctx context.Context) error { return l.inside.serve(ctx, l.listener, l) }

func (l *Local) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	token, entering := strings.CutPrefix(r.URL.Path, signInPath)
	signedIn := sameSecret(request.CookieValue(r, sessionCookie), l.session) && strings.HasPrefix(r.URL.Path, l.prefix+"/")
	switch {
	case !IsLoopback((&url.URL{Host: r.Host}).Hostname()): // another site can point its own name at this machine
		l.refuse(w, r, "These games are only at the address that codebreaker web printed.")
	case strings.HasPrefix(r.URL.Path, web.AssetPrefix): // the page of a refusal needs them
		l.outside.ServeHTTP(w, r)
	case entering:
		l.enter(w, r, token)
	case !slices.Contains([]string{"", "none", "same-origin"}, r.Header.Get("Sec-Fetch-Site")): // another port is another site
		l.refuse(w, r, crossSite)
	case !signedIn && !l.used.Load():
		l.refuse(w, r, "To see your games, use the longer link that codebreaker web printed after the word Open.")
	case !signedIn:
		l.refuse(w, r, linkUsed)
	default:
		http.StripPrefix(l.prefix, l.inside).ServeHTTP(w, r.WithContext(request.WithLocalPlayer(r.Context())))
	}
}

const linkUsed = "Your games are at the last address that codebreaker web printed, in the browser that opened its link. " +
	"For a new link, stop it with Ctrl-C and run it again."

func (l *Local) enter(w http.ResponseWriter, r *http.Request, token string) {
	first := r.Method == http.MethodGet && sameSecret(token, l.token) && !l.used.Swap(true)
	if !first {
		l.refuse(w, r, "That link has been used, or is an old one. "+linkUsed)
		return
	}
	http.SetCookie(w, &http.Cookie{Name: sessionCookie, Value: l.session, Path: l.prefix, HttpOnly: true, SameSite: http.SameSiteStrictMode})
	w.Header().Set("Cache-Control", "no-store")
	http.Redirect(w, r, l.prefix+"/", http.StatusSeeOther)
}

func (l *Local) refuse(w http.ResponseWriter, r *http.Request, message string) {
	l.outside.refuse(w, r, http.StatusForbidden, message)
}

func sameSecret(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }
