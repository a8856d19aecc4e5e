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

	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/service"
)

// policy lets a page use the site's own files and nothing else: no other host, and no inline script or style.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// Config is what a [Site] takes from outside.
type Config struct {
	Base    Base
	Version string
	Log     *slog.Logger // for failures; [slog.Default] where nil

	NoAssistant bool // leave the assistant out, as for a lesson

	// What only a host has. Without a Reference there are no pages for programmers.
	Reference func() Reference
	Source    fs.FS // of the running build, to browse
	Minify    func(name string, body []byte) ([]byte, error)
}

// A Site serves the pages.
type Site struct {
	service *service.Service
	config  Config
	assets  assets
	pages   map[string]func() *template.Template
	mux     *http.ServeMux
}

// New makes the site of a service.
func New(svc *service.Service, config Config) *Site {
	config.Log = cmp.Or(config.Log, slog.Default())
	s := &Site{service: svc, config: config, assets: loadAssets(config.Minify), mux: http.NewServeMux()}
	s.pages = s.loadPages()
	s.mux.Handle("GET "+AssetPrefix+"{version}/{name...}", s.assets)
	for pattern, handle := range routes(config) {
		s.mux.Handle(pattern, s.handler(handle))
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
func (s *Site) handler(handle handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := &visit{site: s, w: w, r: r, ctx: r.Context()}
		err := v.identify()
		if err == nil {
			err = handle(v)
		}
		if err == nil {
			return
		}
		status, message := request.Explain(err)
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
