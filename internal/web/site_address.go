package web

import "strings"

// A Base is where a site is. Every address in a page or a redirect comes from it. The zero Base is the top of a host.
//
// A static host knows nothing of the site's paths. So there a page's path is the query of the folder's own address,
// where the host has index.html for a first visit or a forced reload.
//
//	              served                 in a folder
//	a page        /games/7?hints=1       ./?/games/7?hints=1
//	an asset      /static/v/icon.svg     static/v/icon.svg
//	a GET form    /assistant             %2Fassistant
type Base struct {
	Prefix string // before every path of a served site: "/abc"
	Folder string // of a site that runs in the browser itself, with its last slash: "https://example.org/game/"
}

func (b Base) offline() bool { return b.Folder != "" }

// URL gives the address of one of the site's paths. More of the path, a query or a fragment may be added to it.
func (b Base) URL(path string) string {
	switch {
	case !b.offline():
		return b.Prefix + path
	case strings.HasPrefix(path, AssetPrefix):
		return path[1:]
	case path == "/":
		return "./"
	default:
		return "./?" + path
	}
}

// getFormURL is [Base.URL] for the action of a GET form, whose fields replace any query.
func (b Base) getFormURL(path string) string {
	if b.offline() {
		return strings.ReplaceAll(path, "/", "%2F")
	}
	return b.URL(path)
}
