package web_test

import (
	"html"
	"io"
	"log/slog"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	codebreaker "codebreaker.example/codebreaker.git"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/server"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/store/engines"
)

// A site is the real server on a store of its own, with a clock that the test sets.
type site struct {
	*httptest.Server
	t       *testing.T
	store   *store.Store
	service *service.Service
	now     atomic.Pointer[time.Time]
	// intercept, once set, stands between the network and the server.
	intercept atomic.Pointer[func(w http.ResponseWriter, r *http.Request, server http.Handler)]
}

func newSite(t *testing.T) *site {
	t.Helper()
	s := unstartedSite(t, service.DefaultKeep)
	s.Start()
	return s
}

func unstartedSite(t *testing.T, keep time.Duration) *site {
	t.Helper()
	s := &site{t: t, store: must(engines.Open(t.Context(), engines.Memory))}
	s.setClock("2027-01-15T12:00:00Z")
	s.service = service.New(s.store, service.Config{Keep: keep, Now: func() time.Time { return *s.now.Load() }, Random: seededRandom(t)})
	log := slog.New(slog.NewTextHandler(failures{t}, &slog.HandlerOptions{Level: slog.LevelError}))
	handler := server.New(s.service, server.Config{Version: "v1.2.3", Source: codebreaker.Source, Log: log})
	s.Server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if intercept := s.intercept.Load(); intercept != nil {
			(*intercept)(w, r, handler)
		} else {
			handler.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(func() {
		s.Close()
		s.store.Close()
	})
	return s
}

// failures is a log that fails its test with every line.
type failures struct{ t *testing.T }

func (f failures) Write(line []byte) (int, error) {
	f.t.Errorf("the server logged: %s", line)
	return len(line), nil
}

func (s *site) setClock(moment string) { s.now.Store(new(must(time.Parse(time.RFC3339, moment)))) }

func (s *site) advanceClock(span time.Duration) { s.now.Store(new(s.now.Load().Add(span))) }

func (s *site) account(key string) *service.Account {
	return must(s.service.SignIn(s.t.Context(), key))
}

// storedGame reads a game from the store, secret and all.
func (s *site) storedGame(key, address string) game.Game {
	id := must(strconv.Atoi(path.Base(address)))
	player := must(strconv.Atoi(s.account(key).ID()))
	g := must(s.store.View(s.t.Context()).Game(store.PlayerID(player), s.service.Now(), store.GameID(id)))
	return game.Game{State: g.State, Secret: g.Secret}
}

// startGame starts a game for a player, plays some guesses in it, and gives its address.
func (s *site) startGame(key string, setup play.Setup, guesses ...string) string {
	player := s.account(key)
	g, _, err := player.Start(s.t.Context(), setup)
	if err != nil {
		s.t.Fatal(err)
	}
	for _, guess := range guesses {
		must(player.Guess(s.t.Context(), g.ID, guess))
	}
	return "/games/" + g.ID
}

// finish ends a game with a win on some guess, or with a loss where that is past the last.
func (s *site) finish(key, address string, winOn int) string {
	g := s.storedGame(key, address)
	for _, guess := range append(misses(g, winOn-1), string(g.Secret))[:min(winOn, g.Rules.MaxGuesses)] {
		must(s.account(key).Guess(s.t.Context(), path.Base(address), guess))
	}
	return address
}

func practice(rules game.Rules, secret string) play.Setup {
	return play.Setup{Rules: rules, Secret: &secret}
}

// misses are some different guesses, none of which wins.
func misses(g game.Game, n int) (guesses []string) {
	const stride = 367 // a prime, so that no code comes up twice
	for i := 1; len(guesses) < n; i++ {
		if code := g.Rules.CodeAt(i * stride % g.Rules.Codes()); code != g.Secret {
			guesses = append(guesses, string(code))
		}
	}
	return guesses
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A visitor is a browser with cookies and no script.
type visitor struct {
	*site
	client *http.Client
	header http.Header // sent with each request
}

func (s *site) visitor() *visitor {
	return &visitor{s, &http.Client{Transport: s.Client().Transport, Jar: must(cookiejar.New(nil))}, http.Header{}}
}

// player is a visitor who has a key, and no games yet.
func (s *site) player() *visitor {
	v := s.visitor()
	v.setCookie(request.KeyCookie, s.register())
	return v
}

func (s *site) register() (key string) {
	_, key, err := s.service.Register(s.t.Context())
	if err != nil {
		s.t.Fatal(err)
	}
	return key
}

func (v *visitor) setCookie(name, value string) {
	v.client.Jar.SetCookies(must(url.Parse(v.URL)), []*http.Cookie{{Name: name, Value: value}})
}

func (v *visitor) key() string {
	for _, cookie := range v.client.Jar.Cookies(must(url.Parse(v.URL))) {
		if cookie.Name == request.KeyCookie || cookie.Name == request.KeyCookie+"_"+must(v.service.StoreID(v.t.Context())) {
			key, _, _ := strings.Cut(cookie.Value, ".")
			return key
		}
	}
	return ""
}

func (v *visitor) get(address string) page { return v.send(http.MethodGet, address, "") }

// post sends a form, written as a query.
func (v *visitor) post(address, form string) page { return v.send(http.MethodPost, address, form) }

func (v *visitor) send(method, address, form string) page {
	r := must(http.NewRequestWithContext(v.t.Context(), method, v.URL+address, strings.NewReader(form)))
	r.Header = v.header.Clone()
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := v.client.Do(r)
	if err != nil {
		v.t.Fatal(err)
	}
	defer response.Body.Close()
	return page{v.t, response.Request.URL.RequestURI(), response.StatusCode, response.Header, string(must(io.ReadAll(response.Body)))}
}

// A page is where a request ended up, after any redirects.
type page struct {
	t       *testing.T
	address string
	status  int
	header  http.Header
	html    string
}

var tags = regexp.MustCompile(`<[^>]*>`)

func (p page) text() string {
	return strings.Join(strings.Fields(html.UnescapeString(tags.ReplaceAllString(p.html, ""))), " ")
}

// want checks the status, and that each phrase is in the page's text or its markup.
func (p page) want(status int, phrases ...string) page {
	p.t.Helper()
	if p.status != status {
		p.t.Fatalf("%s answered %d, want %d: %s", p.address, p.status, status, p.text())
	}
	for _, phrase := range phrases {
		if !strings.Contains(p.text(), phrase) && !strings.Contains(p.html, phrase) {
			p.t.Errorf("%s lacks %q: %s", p.address, phrase, p.text())
		}
	}
	return p
}

func (p page) lacks(phrases ...string) page {
	p.t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(p.text(), phrase) || strings.Contains(p.html, phrase) {
			p.t.Errorf("%s has %q: %s", p.address, phrase, p.text())
		}
	}
	return p
}

// all gives what a pattern's group matches, each time that it does in the markup.
func (p page) all(pattern string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(p.html, -1) {
		found = append(found, html.UnescapeString(match[1]))
	}
	return found
}

func (p page) guesses() string { return strings.Join(p.all(`data-guess="(\w+)"`), " ") }

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}
