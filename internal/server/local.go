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
	"strconv"
	"strings"
	"sync/atomic"

	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/service"
)

// signInPath starts the path of a [Local.Link], and its token ends it.
const signInPath = "/enter/"

// A Local serves the store's local player to one browser: the first to open its link.
// The session is held in memory, so it ends with the program.
type Local struct {
	server   *Server
	listener net.Listener

	token   string // in the link, which other users of the machine may see among a browser's arguments
	used    atomic.Bool
	session string // in the cookie
	cookie  string // its name, which has the port in it since browsers do not keep cookies apart by port
}

// NewLocal serves a service's local player at a loopback listener.
func NewLocal(svc *service.Service, config Config, listener net.Listener) *Local {
	return &Local{
		server: New(svc, config), listener: listener, token: rand.Text(), session: rand.Text(),
		cookie: "codebreaker_session_" + strconv.Itoa(listener.Addr().(*net.TCPAddr).Port),
	}
}

// IsLoopback reports whether a host name or an address is reached from this machine alone.
func IsLoopback(host string) bool {
	address, _ := netip.ParseAddr(host) // a name gives the zero address
	return address.IsLoopback() || strings.EqualFold(host, "localhost")
}

// Link is the URL that signs a browser in, once.
func (l *Local) Link() string { return "http://" + l.listener.Addr().String() + signInPath + l.token }

// Run serves until the context ends. It runs no expiry, since the local player's games have none.
func (l *Local) Run(ctx context.Context) error { return l.server.serve(ctx, l.listener, l) }

func (l *Local) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	token, entering := strings.CutPrefix(r.URL.Path, signInPath)
	signedIn := sameSecret(request.CookieValue(r, l.cookie), l.session)
	switch {
	case !IsLoopback((&url.URL{Host: r.Host}).Hostname()): // another site can point its own name at this machine
		l.refuse(w, r, "These games are only at the address that codebreaker web printed.")
	case strings.HasPrefix(r.URL.Path, "/static/"): // the page of a refusal needs them
		l.server.ServeHTTP(w, r)
	case entering && signedIn:
		http.Redirect(w, r, "/", http.StatusSeeOther)
	case entering:
		l.enter(w, r, token)
	case !slices.Contains([]string{"", "none", "same-origin"}, r.Header.Get("Sec-Fetch-Site")): // another port is another site
		l.refuse(w, r, crossSite)
	case !signedIn && !l.used.Load():
		l.refuse(w, r, "To see your games, use the longer link that codebreaker web printed after the word Open.")
	case !signedIn:
		l.refuse(w, r, "These games open only from the link that codebreaker web prints. For a new link, stop it with Ctrl-C and run it again.")
	default:
		l.server.ServeHTTP(w, r.WithContext(request.WithLocalPlayer(r.Context())))
	}
}

func (l *Local) enter(w http.ResponseWriter, r *http.Request, token string) {
	first := r.Method == http.MethodGet && sameSecret(token, l.token) && !l.used.Swap(true)
	if !first {
		l.refuse(w, r, "That link has been used, or is an old one. For a new link, stop codebreaker web with Ctrl-C and run it again.")
		return
	}
	http.SetCookie(w, &http.Cookie{Name: l.cookie, Value: l.session, Path: "/", HttpOnly: true, SameSite: http.SameSiteStrictMode})
	w.Header().Set("Cache-Control", "no-store")
	http.Redirect(w, r, "/", http.StatusSeeOther)
}

func (l *Local) refuse(w http.ResponseWriter, r *http.Request, message string) {
	l.server.refuse(w, r, http.StatusForbidden, message)
}

func sameSecret(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }
