// Package web is the game in a browser: pages rendered on the server, which a little script makes quicker.
package web

import (
	"io/fs"
	"log/slog"
	"net/http"

	"codebreaker.example/codebreaker.git/internal/play"
)

// Config is what a [Site] takes from outside.
type Config struct {
	Version string
	Source  fs.FS        // the source of the running build, to browse
	Log     *slog.Logger // for failures; [slog.Default] where nil
}

// A Site serves the pages.
type Site struct {
	service *play.Service
	config  Config
}

// New makes the site of a service.
func New(service *play.Service, config Config) *Site {
	return &Site{service: service, config: config}
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.Refuse(w, r, http.StatusNotFound, "There is no page at this address.")
}

// Refuse answers with a page that gives the message and a way on.
func (*Site) Refuse(w http.ResponseWriter, _ *http.Request, status int, message string) {
	http.Error(w, message, status)
}
