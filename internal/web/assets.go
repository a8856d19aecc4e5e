package web

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
)

//go:embed static
var static embed.FS

// stylesheet is the name under which the files in static/css are served as one, in the order of their names.
const stylesheet = "site.css"

// assets are the site's styles, scripts and font. Their addresses change whenever one does, so browsers keep them for good.
type assets struct {
	version string
	files   map[string]asset
}

type asset struct {
	body       []byte
	compressed func() []byte
}

func loadAssets() assets {
	bodies, sum := map[string][]byte{}, sha256.New()
	for _, file := range append(must(fs.Glob(static, "static/*.svg")), must(fs.Glob(static, "static/*/*"))...) {
		name, body := strings.TrimPrefix(file, "static/"), must(static.ReadFile(file))
		if path.Ext(name) == ".css" {
			name = stylesheet
		}
		bodies[name] = append(bodies[name], body...)
		sum.Write(body)
	}
	a := assets{version: hex.EncodeToString(sum.Sum(nil)[:5]), files: map[string]asset{}}
	for name, body := range bodies {
		a.files[name] = asset{body, sync.OnceValue(func() []byte { return compress(body) })}
	}
	return a
}

func (a assets) url(name string) string { return "/static/" + a.version + "/" + name }

func (a assets) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	file, ok := a.files[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	if r.PathValue("version") == a.version { // during an upgrade, another server's page may ask under its own version
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	w.Header().Set("Content-Type", contentType(name))
	send(w, r, http.StatusOK, file.body, file.compressed)
}

// contentType does not ask the host, whose own table may be wrong.
func contentType(name string) string {
	switch path.Ext(name) {
	case ".css":
		return "text/css; charset=utf-8"
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".svg":
		return "image/svg+xml"
	case ".woff2":
		return "font/woff2"
	default:
		return "text/plain; charset=utf-8"
	}
}
