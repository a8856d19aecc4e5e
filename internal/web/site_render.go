package web

import (
	"bytes"
	"compress/gzip"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"

	"codebreaker.example/codebreaker.git/internal/request"
)

//go:embed templates
var templates embed.FS

// loadPages gives each file in templates/pages the layout and the shared parts, on its first use.
func (s *Site) loadPages() map[string]func() *template.Template {
	ofSite := template.FuncMap{
		"url": s.config.Base.URL, "getFormURL": s.config.Base.getFormURL, "offline": s.config.Base.offline,
		"asset": s.assetURL, "stylesheet": s.stylesheet, "script": s.script,
		"hasReference": func() bool { return s.config.Reference != nil },
	}
	pages := map[string]func() *template.Template{}
	for _, file := range must(fs.Glob(templates, "templates/pages/*.html")) {
		pages[strings.TrimSuffix(path.Base(file), ".html")] = sync.OnceValue(func() *template.Template {
			return must(template.New("layout.html").Funcs(funcs).Funcs(ofSite).
				ParseFS(templates, "templates/layout.html", "templates/parts/*.html", file))
		})
	}
	return pages
}

// must is for what can fail only if the embedded files are wrong.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// render sends a whole page, or nothing if it fails.
func (s *Site) render(w http.ResponseWriter, r *http.Request, status int, name string, data any) error {
	var page bytes.Buffer
	frame := struct {
		Name, Path string
		Menu       []menuGroup
		Page       any
	}{name, r.URL.Path, s.menu(request.IsLocalPlayer(r.Context())), data}
	if err := s.pages[name]().Execute(&page, frame); err != nil {
		return fmt.Errorf("rendering the %s page: %w", name, err)
	}
	if status == http.StatusServiceUnavailable && w.Header().Get("Retry-After") == "" {
		w.Header().Set("Retry-After", "2")
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	send(w, r, status, page.Bytes(), func() []byte { return compress(page.Bytes()) })
	return nil
}

// send writes a body, compressed if the browser can take that.
func send(w http.ResponseWriter, r *http.Request, status int, body []byte, compressed func() []byte) {
	w.Header().Add("Vary", "Accept-Encoding")
	if acceptsGzip(r) {
		body = compressed()
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // it fails only when the browser has left
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(strings.ReplaceAll(r.Header.Get("Accept-Encoding"), " ", ""), ",") {
		if name, quality, weighed := strings.Cut(offer, ";q="); name == "gzip" {
			return !weighed || strings.Trim(quality, "0.") != ""
		}
	}
	return false
}

// compressors are reused, since each holds far more memory than a page does.
var compressors = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

func compress(body []byte) []byte {
	var out bytes.Buffer
	z := compressors.Get().(*gzip.Writer)
	defer compressors.Put(z)
	z.Reset(&out)
	_, _ = z.Write(body) // a buffer takes every write
	_ = z.Close()
	return out.Bytes()
}
