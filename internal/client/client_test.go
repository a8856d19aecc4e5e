package client_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/client"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/server"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

// These tests are of bad days. On good ones, package play holds a client to the same tests as the local player.

// A mishap stands between a client and a real server for one request.
type mishap func(w http.ResponseWriter, r *http.Request, genuine http.Handler)

// unlucky is a client in a game with the secret ABCD, whose next request meets a mishap.
func unlucky(t *testing.T, next mishap) (*client.Client, play.Game) {
	service := service.New(storetest.Open(t, storetest.SQLite(t)), service.Config{})
	account, key, err := service.Register(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	g, _, err := account.Start(t.Context(), play.Setup{Rules: game.Classic(), Secret: new("ABCD")})
	if err != nil {
		t.Fatal(err)
	}
	var happened atomic.Bool
	genuine := server.New(service, server.Config{})
	return client.New(serve(t, func(w http.ResponseWriter, r *http.Request) {
		if happened.Swap(true) {
			genuine.ServeHTTP(w, r)
		} else {
			next(w, r, genuine)
		}
	}), key), g
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	site := httptest.NewServer(handler)
	t.Cleanup(site.Close)
	return site.URL
}

func loseTheReply(_ http.ResponseWriter, r *http.Request, genuine http.Handler) {
	genuine.ServeHTTP(httptest.NewRecorder(), r)
	panic(http.ErrAbortHandler)
}

func TestAMoveIsMadeExactlyOnce(t *testing.T) {
	for name, next := range map[string]mishap{
		"the request is lost": func(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) },
		"the reply is lost":   loseTheReply,
		"a proxy gives up": func(w http.ResponseWriter, r *http.Request, genuine http.Handler) {
			genuine.ServeHTTP(httptest.NewRecorder(), r)
			w.WriteHeader(http.StatusBadGateway)
		},
		"the rate is limited": func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			w.WriteHeader(http.StatusTooManyRequests)
		},
	} {
		for entry, status := range map[string]game.Status{"a a b b": game.InProgress, "ABCD": game.Won} {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				c, g := unlucky(t, next)
				if g, err := c.Guess(t.Context(), g.ID, entry); err != nil || len(g.Clues) != 1 || g.Status() != status {
					t.Errorf("%s gave %+v, %v", entry, g, err)
				}
			})
		}
	}
	c, g := unlucky(t, loseTheReply)
	if g, err := c.GiveUp(t.Context(), g.ID); err != nil || g.Secret != "ABCD" {
		t.Errorf("giving up gave %+v, %v", g, err)
	}
}

func TestAGameIsNotStartedTwice(t *testing.T) {
	c, _ := unlucky(t, loseTheReply)
	_, _, err := c.Start(t.Context(), play.Setup{Rules: game.Classic()})
	if stats, _ := c.Stats(t.Context(), ""); err == nil || stats.InProgress != 1 {
		t.Errorf("got %v, and %d games", err, stats.InProgress)
	}
}

func TestFaultsNameTheServer(t *testing.T) {
	answer := func(status int, body string, headers ...string) string {
		return serve(t, func(w http.ResponseWriter, _ *http.Request) {
			for i := 0; i < len(headers); i += 2 {
				w.Header().Set(headers[i], headers[i+1])
			}
			w.WriteHeader(status)
			_, _ = io.WriteString(w, body)
		})
	}
	elsewhere := serve(t, func(_ http.ResponseWriter, r *http.Request) { t.Errorf("a redirect was followed, with %v", r.Header) })
	const board = `{"id": "1", "status": "in_progress", "rules": {"preset": "classic", "pegs": 4, "colors": 6, "max_guesses": 10, "repeats": true}`
	sites := map[string]string{
		answer(401, ""):                                                        "refuses the key",
		answer(429, "", "Retry-After", "60"):                                   "is limiting the rate",
		answer(307, "", "Location", elsewhere):                                 "has moved to " + elsewhere,
		answer(404, "<html>"):                                                  "answered 404 Not Found",
		answer(500, `{"detail": "\u001b[2Jfull\u0007"}`):                       "answered 500: [2Jfull",
		answer(200, "<html>"):                                                  "not Codebreaker's",
		answer(200, `{"id": "1", "rules": {"pegs": 99}}`):                      "not Codebreaker's",
		answer(200, board+`, "guesses": [{"code": "AB"}]}`):                    "not Codebreaker's",
		answer(200, board+`, "guesses": [{"code": "AABB", "near": 1000000}]}`): "not Codebreaker's",
	}
	down := httptest.NewServer(nil)
	down.Close()
	sites[down.URL] = "cannot be reached"
	for site, cause := range sites {
		_, err := client.New(site, "key").Game(t.Context(), "1")
		if text := fmt.Sprint(err); !strings.Contains(text, site) || !strings.Contains(text, cause) || text != play.Printable(text) {
			t.Errorf("got %q, want it to name %s and say %q", text, site, cause)
		}
	}

	slow := client.New(serve(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }), "key")
	slow.Timeout = 10 * time.Millisecond
	if err := slow.Check(t.Context()); !strings.Contains(fmt.Sprint(err), slow.Site()+" did not answer") {
		t.Errorf("a slow server gave %v", err)
	}
	_, err := client.New(answer(422, `{"type": "urn:codebreaker:invalid-code", "detail": "No\u009b2J\u202e."}`), "key").Guess(t.Context(), "1", "x")
	if !errors.Is(err, game.InvalidCode) || err.Error() != "No2J." {
		t.Errorf("a refusal came through as %q", err)
	}
}

func TestOneTextStandsForAServer(t *testing.T) {
	for address, want := range map[string]string{
		"https://Example.org:443/c/abc?x": "https://example.org",
		"http://example.org:8080/":        "http://example.org:8080",
		"http://user:pw@[::1]:80":         "http://[::1]",
		"example.org":                     "",
		"ftp://example.org":               "",
		"http://":                         "",
	} {
		if got, err := client.ParseSite(address); got != want || (err == nil) != (want != "") {
			t.Errorf("%q gave %q, %v, want %q", address, got, err, want)
		}
	}
}
