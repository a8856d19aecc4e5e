package offline

import (
	"net/url"
	"path"
	"strings"

	"codebreaker.example/codebreaker.git/internal/web"
)

// siteAddress undoes [web.Base.URL], for a URL whose path is taken from the top of the folder.
// The path is clean, or the router would redirect it out of the folder.
func siteAddress(u *url.URL) (site *url.URL, isForm bool) {
	if strings.HasPrefix(u.Path, "//") {
		return &url.URL{Path: path.Clean(u.Path), RawQuery: u.RawQuery}, true
	}
	if strings.HasPrefix(u.Path, web.AssetPrefix) {
		return &url.URL{Path: u.Path}, false
	}
	// A chat may have escaped the path, added "=" or "&" and more to it, or put a query of its own on the welcome page's.
	first, query := u.RawQuery, ""
	if end := strings.IndexAny(first, "?&"); end >= 0 {
		first, query = first[:end], first[end+1:]
	}
	if page, err := url.PathUnescape(strings.TrimSuffix(first, "=")); err == nil && strings.HasPrefix(page, "/") {
		return &url.URL{Path: path.Clean(page), RawQuery: query}, false
	}
	return &url.URL{Path: "/"}, false
}
