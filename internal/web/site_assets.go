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

// path is where the site serves a file. A name that no file has is a panic, so that a page with a wrong one fails its tests.
func (a assets) path(name string) string {
	if _, ok := a.files[name]; !ok {
		panic("there is no asset " + name)
	}
	if path.Ext(name) == ".webmanifest" {
		return AssetPrefix + fixedVersion + "/" + name
	}
	return AssetPrefix + a.version + "/" + name
}

// Assets lists every address at which a page or the manifest may ask for a file.
func (s *Site) Assets() (addresses []string) {
	for name := range s.assets.files {
		addresses = append(addresses, s.assets.path(name))
		if strings.HasPrefix(name, "icon") {
			addresses = append(addresses, AssetPrefix+fixedVersion+"/"+name)
		}
	}
	return addresses
}

// stylesheet links static/css/NAME.css.
func (s *Site) stylesheet(name string) template.HTML {
	return s.assetTag(`<link rel="stylesheet" href="%s">`, "css/"+name+".css")
}

// script loads static/js/NAME.js as a module.
func (s *Site) script(name string) template.HTML {
	return s.assetTag(`<script type="module" src="%s"></script>`, "js/"+name+".js")
}

func (s *Site) assetURL(name string) string { return s.config.Base.URL(s.assets.path(name)) }

func (s *Site) assetTag(format, name string) template.HTML {
	return template.HTML(fmt.Sprintf(format, s.assetURL(name))) //nolint:gosec // the address is that of an embedded file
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
	w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
	send(w, r, http.StatusOK, file.body(), file.compressed)
}

// contentTypes stand in for the host's own table, which may be wrong.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".txt":         "text/plain; charset=utf-8",
	".svg":         "image/svg+xml",
	".png":         "image/png",
	".webmanifest": "application/manifest+json",
	".woff2":       "font/woff2",
}
