// Package server puts the pages and the API on the network: routing, limits, logs, metrics and shutdown.
package server

import (
	"cmp"
	"fmt"
	"io/fs"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"codebreaker.example/codebreaker.git/internal/api"
	"codebreaker.example/codebreaker.git/internal/ratelimit"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/web"
)

const (
	// DefaultRateLimit lets a hall of 300 behind one address play. Their pages' polling alone is 100 requests a second.
	DefaultRateLimit = 500
	// burstSeconds is how many seconds' worth of requests an address may send at once.
	burstSeconds = 5
)

// Config is what a host chooses. Its zero value is ready to use.
type Config struct {
	RateLimit      int            // requests a second for one client address; no limit where zero
	TrustedProxies []netip.Prefix // whose X-Forwarded headers are believed
	PublicURL      *url.URL       // the origin for links; each request's own where nil
	NetworkHost    string         // HOST:PORT at which other machines reach the site, for links shown to a visitor on this one
	NoAssistant    bool           // leave out the page that solves any board
	Log            *slog.Logger   // nothing is logged where nil
	Version        string
	Source         fs.FS // the project's source, for visitors to browse
}

// A Server answers every request to a site.
type Server struct {
	service *service.Service
	config  Config
	api     http.Handler
	pages   *web.Site
	origins *http.CrossOriginProtection
	limiter *ratelimit.Limiter
	metrics *metrics
}

// New serves the players of a service.
func New(svc *service.Service, config Config) *Server { return newServer(svc, config, web.Base{}) }

func newServer(svc *service.Service, config Config, base web.Base) *Server {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	s := &Server{
		service: svc,
		config:  config,
		api:     api.New(svc, config.Log),
		pages: web.New(svc, web.Config{
			Base: base, Version: config.Version, Log: config.Log, NoAssistant: config.NoAssistant,
			Source: config.Source, Reference: sync.OnceValue(describeAPI), Minify: Minify,
		}),
		origins: http.NewCrossOriginProtection(),
		limiter: ratelimit.New(rate.Limit(config.RateLimit), burstSeconds*config.RateLimit),
		metrics: newMetrics(),
	}
	if public := config.PublicURL; public != nil {
		_ = s.origins.AddTrustedOrigin(public.Scheme + "://" + public.Host) // a URL's own origin is well formed
	}
	return s
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	began, client := time.Now(), s.applyForwarded(r)
	r = r.WithContext(service.WithAddress(r.Context(), client))
	reply := &recorder{ResponseWriter: w}
	defer func() {
		if cause := recover(); cause != nil {
			s.config.Log.Error("request panicked", "cause", cause, "stack", string(debug.Stack()))
			s.refuse(reply, r, http.StatusInternalServerError, request.Failed)
		}
		s.observe(r, client, reply.status, time.Since(began))
	}()
	w.Header().Set("X-Content-Type-Options", "nosniff")
	s.route(reply, r, limitBody(w, r))
}

func (s *Server) route(w http.ResponseWriter, r *http.Request, maxBody int64) {
	switch path := r.URL.Path; {
	case path == "/healthz" || path == "/readyz":
		s.probe(w, r)
	case s.config.RateLimit > 0 && !strings.HasPrefix(path, web.AssetPrefix) && !s.limiter.Allow(service.Address(r.Context()), s.service.Now()):
		w.Header().Set("Retry-After", "1")
		s.refuse(w, r, http.StatusTooManyRequests,
			fmt.Sprintf("Too many requests from your address: the limit is %d a second. Try again in a moment.", s.config.RateLimit))
	case s.origins.Check(r) != nil:
		s.refuse(w, r, http.StatusForbidden, crossSite)
	case r.ContentLength > maxBody:
		s.refuse(w, r, http.StatusRequestEntityTooLarge, api.TooLarge(maxBody))
	case forAPI(r):
		s.api.ServeHTTP(w, r)
	default:
		s.pages.ServeHTTP(w, r)
	}
}

func forAPI(r *http.Request) bool { return strings.HasPrefix(r.URL.Path, "/api/") }

func (s *Server) refuse(w http.ResponseWriter, r *http.Request, status int, message string) {
	if forAPI(r) {
		api.Refuse(w, r, status, message)
	} else {
		s.pages.Refuse(w, r, status, message)
	}
}

// probe says whether the process is alive (/healthz), and whether its store can save a move too (/readyz).
func (s *Server) probe(w http.ResponseWriter, r *http.Request) {
	r.Pattern = r.URL.Path
	w.Header().Set("Cache-Control", "no-store")
	if r.URL.Path == "/readyz" {
		if err := s.service.Ready(r.Context()); err != nil {
			s.config.Log.Error("not ready", "error", err)
			http.Error(w, "the store cannot save moves", http.StatusServiceUnavailable)
			return
		}
	}
	fmt.Fprintln(w, "ok")
}

// crossSite refuses a request that another site made a browser send.
const crossSite = "That request came from another site, so it was refused."
