// Package offline is the site of package web as it runs with no server: inside a browser, from any folder of a static host.
//
// It needs nothing of the browser itself. The folder worker has the program and the scripts that join the two.
package offline

import (
	"bytes"
	"context"
	"database/sql"
	"fmt"
	"net/http"
	"strings"

	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/web"
)

// dailyKey gives the whole world the same dailies. It must never change.
const dailyKey = "codebreaker daily"

// Config is what a [Site] takes from outside.
type Config struct {
	Folder  string                                         // the address of the folder, with its last slash: "https://example.org/game/"
	Service service.Config                                 // its DailyKey is ignored
	Minify  func(name string, body []byte) ([]byte, error) // as in [web.Config]
}

// A Site is the pages of one player, whose games never expire.
type Site struct {
	pages   *web.Site
	service *service.Service
	engine  *engine
	base    web.Base
}

// Open makes the site of a SQLite database, which it creates or brings up to this release's format as needed.
func Open(ctx context.Context, db *sql.DB, config Config) (*Site, error) {
	e, err := openEngine(ctx, db)
	if err != nil {
		return nil, err
	}
	config.Service.DailyKey = dailyKey
	svc := service.New(store.New("in this browser", e), config.Service)
	base := web.Base{Folder: config.Folder}
	pages := web.New(svc, web.Config{Base: base, Minify: config.Minify})
	return &Site{pages: pages, service: svc, engine: e, base: base}, nil
}

// Assets lists the addresses of the site's styles, scripts and pictures.
func (s *Site) Assets() []string { return s.pages.Assets() }

// A Response is a whole answer.
type Response struct {
	Status int
	Head   http.Header
	Body   bytes.Buffer
}

func newResponse() *Response { return &Response{Status: http.StatusOK, Head: http.Header{}} }

// Header implements [http.ResponseWriter].
func (w *Response) Header() http.Header { return w.Head }

// WriteHeader implements [http.ResponseWriter].
func (w *Response) WriteHeader(status int) { w.Status = status }

// Write implements [http.ResponseWriter].
func (w *Response) Write(data []byte) (int, error) { return w.Body.Write(data) }

// Answer serves a request whose path is taken from the top of the folder. Whatever the request changed is durable by then.
func (s *Site) Answer(r *http.Request) *Response {
	r = r.Clone(request.WithLocalPlayer(r.Context()))
	address, isForm := siteAddress(r.URL)
	if isForm && r.Method == http.MethodGet {
		return &Response{Status: http.StatusSeeOther, Head: http.Header{"Location": {s.base.URL(address.RequestURI())}}}
	}
	r.URL = address
	return s.serve(r)
}

// serve does with cookies what a browser would.
func (s *Site) serve(r *http.Request) *Response {
	w := newResponse()
	if strings.HasPrefix(r.URL.Path, web.AssetPrefix) {
		s.pages.ServeHTTP(w, r)
		return w
	}
	if r.ContentLength > request.MaxImport {
		s.pages.Refuse(w, r, http.StatusRequestEntityTooLarge, fmt.Sprintf("That file is over the limit of %d MiB.", request.MaxImport>>20))
		return w
	}
	err := s.engine.addCookies(r, s.service.Now())
	if err == nil {
		s.pages.ServeHTTP(w, r)
		err = s.engine.saveCookies(r.Context(), w.Head, s.service.Now())
	}
	if err != nil {
		w = newResponse()
		status, message := request.Explain(err)
		s.pages.Refuse(w, r, status, message)
	}
	return w
}
