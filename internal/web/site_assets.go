package web

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
)

//go:embed static
var static embed.FS

// The numbered stylesheets are served as one file, which every page loads. A page asks for any other in its "head" template.
const (
	sharedStyles   = "css/[0-9]-*.css"
	siteStylesheet = "css/site.css"
)

// AssetPrefix starts the path of every style, script, picture and font.
const AssetPrefix = "/static/"

// fixedVersion stands for the version in the addresses of the manifest and its icons. An installed app looks for them where they were.
const fixedVersion = "app"

// assets are the site's styles, scripts and font. Their addresses change whenever one does, so browsers keep them for good.
type assets struct {
	version string
	files   map[string]asset
}

// An asset is prepared on its first use, so that a command which serves nothing starts no slower.
type asset struct {
	body, compressed func() []byte
}

func loadAssets(minify func(name string, body []byte) ([]byte, error)) assets {
	bodies, sum := map[string][]byte{}, sha256.New()
	for _, file := range append(must(fs.Glob(static, "static/*.*")), must(fs.Glob(static, "static/*/*"))...) {
		name, body := strings.TrimPrefix(file, "static/"), must(static.ReadFile(file))
		if must(path.Match(sharedStyles, name)) {
			name = siteStylesheet
		}
		bodies[name] = append(bodies[name], body...)
		sum.Write(body)
	}
	a := assets{version: hex.EncodeToString(sum.Sum(nil)[:5]), files: map[string]asset{}}
	for name, body := range bodies {
		minified := sync.OnceValue(func() []byte {
			if minify == nil {
				return body
			}
			return must(minify(name, body))
		})
		a.files[name] = asset{minified, sync.OnceValue(func() []byte { return compress(minified()) })}
	}
	return a
}

// path is where the site serves a file. A name that no file has is an error, so that a page with a wrong one fails its tests.
func (a assets) path(name string) (string, error) {
	if _, ok := a.files[name]; !ok {
		return "", fmt.Errorf("there is no asset %q", name)
	}
	if path.Ext(name) == ".webmanifest" {
		return AssetPrefix + fixedVersion + "/" + name, nil
	}
	return AssetPrefix + a.version + "/" + name, nil
}

// Assets lists every address at which a page or the manifest may ask for a file.
func (s *Site) Assets() (addresses []string) {
	for name := range s.assets.files {
		addresses = append(addresses, must(s.assets.path(name)))
		if strings.HasPrefix(name, "icon") {
			addresses = append(addresses, AssetPrefix+fixedVersion+"/"+name)
		}
	}
	return addresses
}

// stylesheet links static/css/NAME.css.
func (s *Site) stylesheet(name string) (template.HTML, error) {
	return s.assetTag(`<link rel="stylesheet" href="%s">`, "css/"+name+".css")
}

// script loads static/js/NAME.js as a module.
func (s *Site) script(name string) (template.HTML, error) {
	return s.assetTag(`<script type="module" src="%s"></script>`, "js/"+name+".js")
}

func (s *Site) assetURL(name string) (string, error) {
	path, err := s.assets.path(name)
	return s.config.Base.URL(path), err
}

func (s *Site) assetTag(format, name string) (template.HTML, error) {
	url, err := s.assetURL(name)
	return template.HTML(fmt.Sprintf(format, url)), err //nolint:gosec // the address is that of an embedded file
}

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
	send(w, r, http.StatusOK, file.body(), file.compressed)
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
	case ".png":
		return "image/png"
	case ".webmanifest":
		return "application/manifest+json"
	case ".woff2":
		return "font/woff2"
	default:
		return "text/plain; charset=utf-8"
	}
}
