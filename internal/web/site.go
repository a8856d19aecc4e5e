// Package web is the game in a browser: pages rendered on the server, which a little script makes quicker.
//
// Every action is a plain form or link. The script posts the same forms and shows the same pages without a load.
package web

import (
	"cmp"
	"html/template"
	"io/fs"
	"log/slog"
	"net/http"
	"sync"

	"codebreaker.example/codebreaker.git/internal/api"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
)

// policy lets a page use the site's own files and nothing else: no other host, and no inline script or style.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// Config is what a [Site] takes from outside.
type Config struct {
	Version string
	Source  fs.FS        // the source of the running build, to browse
	Log     *slog.Logger // for failures; [slog.Default] where nil

	NoAssistant bool // leave the assistant out, as for a lesson
}

// A Site serves the pages.
type Site struct {
	service *service.Service
	config  Config
	assets  assets
	pages   map[string]func() *template.Template
	mux     *http.ServeMux

	reference func() reference
}

// New makes the site of a service.
func New(svc *service.Service, config Config) *Site {
	config.Log = cmp.Or(config.Log, slog.Default())
	s := &Site{service: svc, config: config, assets: loadAssets(), mux: http.NewServeMux()}
	s.pages, s.reference = loadPages(s.assets), sync.OnceValue(describeAPI)

	s.mux.Handle("GET /static/{version}/{name...}", s.assets)
	for pattern, handle := range map[string]func(*visit) error{
		"GET /{$}":              (*visit).welcome,
		"POST /welcome-puzzle":  (*visit).startWelcomePuzzle,
		"GET /about":            (*visit).about,
		"GET /geeks":            (*visit).geeks,
		"GET /geeks/api":        (*visit).reference,
		"GET /source/{path...}": (*visit).source,
		"GET /robots.txt":       (*visit).robots,
		"GET " + play.LearnPath: (*visit).learn,

		"GET /new":                 (*visit).chooseGame,
		"GET /games":               (*visit).home,
		"POST /games":              (*visit).startGame,
		"GET /games/{id}":          (*visit).showGame,
		"POST /games/{id}":         (*visit).move,
		"GET /games/{id}/review":   (*visit).review,
		"POST /games/{id}/retries": (*visit).retry,
		"POST /symbols":            (*visit).parseSymbols,

		"GET /progress":       (*visit).showProgress,
		"GET " + puzzlesPath:  (*visit).choosePuzzle,
		"POST " + puzzlesPath: (*visit).startPuzzle,
		"GET " + sheetPath:    (*visit).showSheet,
		"POST /drills":        (*visit).startDrill,

		"POST " + play.DailyPath + "/calendar": (*visit).openDay,
		"GET " + play.DailyPath:                (*visit).showDaily,
		"POST " + play.DailyPath:               (*visit).startDaily,

		"GET " + composePath:               forOthers((*visit).composeChallenge),
		"POST " + composePath:              forOthers((*visit).setChallenge),
		"GET " + newRoundPath:              forOthers((*visit).newRound),
		"POST " + newRoundPath:             forOthers((*visit).startRound),
		"GET " + newRoundPath + "/deleted": (*visit).challengeDeleted,
		"GET " + play.JoinPath:             forOthers((*visit).join),

		"GET /c/{id}":                  (*visit).showChallenge,
		"POST /c/{id}":                 (*visit).startChallenge,
		"GET /c/{id}/projector":        forMaker((*visit).projector),
		"GET /c/{id}/players/{number}": forMaker((*visit).showEntry),
		"GET /c/{id}/results.csv":      forMaker((*visit).downloadResults),
		"POST /c/{id}/delete":          forMaker((*visit).deleteChallenge),

		"GET " + matchPath:     (*visit).resumeMatch,
		"POST " + matchPath:    (*visit).moveInMatch,
		"GET " + newMatchPath:  (*visit).newMatch,
		"POST " + newMatchPath: (*visit).startMatch,

		"POST /account/sign-in":             withKeys((*visit).signIn),
		"POST /account/sign-out":            withKeys((*visit).signOut),
		"GET /account/key":                  withKeys((*visit).offerKey),
		"POST /account/key":                 withKeys((*visit).replaceKey),
		"POST /account/delete":              withKeys((*visit).deletePlayer),
		"POST /account/link":                withKeys((*visit).makeSignInLink),
		"GET " + signInLinkPath + "{token}": withKeys((*visit).openSignInLink),
		"POST /account/import":              (*visit).importGames,

		"/": (*visit).redirectToTrimmed,
	} {
		s.mux.Handle(pattern, s.handler(handle))
	}
	if !config.NoAssistant {
		s.mux.Handle("GET "+assistantPath, s.handler((*visit).assistant))
	}
	return s
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	setHeaders(w.Header())
	s.mux.ServeHTTP(w, r)
}

// setHeaders sets what every answer needs. Only an asset may loosen the caching.
func setHeaders(h http.Header) {
	h.Set("Content-Security-Policy", policy)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "same-origin")
	h.Set("Cache-Control", "private, no-store")
}

// handler makes a visit of each request, and a page of whatever error it ends in.
func (s *Site) handler(handle func(*visit) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := &visit{site: s, w: w, r: r, ctx: r.Context()}
		err := v.identify()
		if err == nil {
			err = handle(v)
		}
		if err == nil {
			return
		}
		status, message := api.Explain(err)
		if status >= http.StatusInternalServerError && !refused(err) && v.ctx.Err() == nil {
			s.config.Log.ErrorContext(v.ctx, "page failed", "route", r.Pattern, "error", err)
		}
		s.Refuse(w, r, status, message)
	}
}

type problemPage struct {
	Heading, Message string
	Again            bool // loading the same address later may work
	Closed           bool // no other page is known to work either
}

// Refuse answers with a page that gives the message and a way on.
func (s *Site) Refuse(w http.ResponseWriter, r *http.Request, status int, message string) {
	page := problemPage{Heading: "That did not work", Message: message}
	switch status {
	case http.StatusForbidden:
		page.Closed = true
	case http.StatusNotFound:
		page.Heading = "Nothing here"
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		page.Heading, page.Again = "One moment", r.Method == http.MethodGet
	}
	setHeaders(w.Header())
	if err := s.render(w, r, status, "problem", page); err != nil {
		http.Error(w, message, status)
	}
}
