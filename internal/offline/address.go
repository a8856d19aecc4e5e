package offline

import (
	"bytes"
	"net/url"
	"strings"
)

// A static host knows nothing of the site's paths, and the site knows nothing of its folder. So every page is given an
// address at the top of the folder, where the host has index.html for a forced reload or a first visit, and every link is relative.
//
//	a page    /games/7?hints=1    ./?/games/7&hints=1
//	a form    /games/7?hints=1    %2Fgames%2F7?hints=1    since a GET form replaces its action's query
//	an asset  /static/v/icon.svg  static/v/icon.svg

const assetPrefix = "/static/"

// pageAddress gives the address in the folder for one that the site wrote. The separator is "&", or "&amp;" in HTML.
func pageAddress(address, separator string) string {
	switch {
	case strings.HasPrefix(address, assetPrefix):
		return address[1:]
	case address == "/", strings.HasPrefix(address, "/#"):
		return "." + address
	default:
		return "./?" + strings.Replace(address, "?", separator, 1)
	}
}

// formAddress gives the action in the folder for one that the site wrote.
func formAddress(address string) string {
	end := strings.IndexAny(address+"?", "?#")
	return strings.ReplaceAll(address[:end], "/", "%2F") + address[end:]
}

// siteAddress undoes [pageAddress] and [formAddress], for a URL whose path is taken from the top of the folder.
func siteAddress(u *url.URL) (site *url.URL, isForm bool) {
	if path, ok := strings.CutPrefix(u.Path, "//"); ok {
		return &url.URL{Path: "/" + path, RawQuery: u.RawQuery}, true
	}
	if strings.HasPrefix(u.Path, assetPrefix) {
		return &url.URL{Path: u.Path}, false
	}
	// A chat may have escaped the path, added "=" to it, or put a query of its own on the welcome page's address.
	first, query, _ := strings.Cut(u.RawQuery, "&")
	if path, err := url.PathUnescape(strings.TrimSuffix(first, "=")); err == nil && strings.HasPrefix(path, "/") {
		return &url.URL{Path: path, RawQuery: query}, false
	}
	return &url.URL{Path: "/"}, false
}

// rewriteLinks puts addresses in the folder in place of the site's own, in a page that has a given path.
// A player's text cannot look like an attribute, since the templates escape its quotes.
func rewriteLinks(page []byte, path string) []byte {
	var out bytes.Buffer
	out.Grow(len(page) + len(page)/16)
	for {
		before, after, found := bytes.Cut(page, []byte(`="`))
		out.Write(before)
		if !found {
			return out.Bytes()
		}
		var value []byte
		value, page, _ = bytes.Cut(after, []byte(`"`))
		name := before[bytes.LastIndexAny(before, " \n")+1:]
		out.WriteString(`="` + rewriteAttribute(string(name), string(value), path) + `"`)
	}
}

func rewriteAttribute(name, value, path string) string {
	address := value
	if strings.HasPrefix(address, "?") {
		address = path + address
	}
	if !strings.HasPrefix(address, "/") {
		return value
	}
	switch name {
	case "href", "src":
		return pageAddress(address, "&amp;")
	case "action", "formaction", "data-parser":
		return formAddress(address)
	default:
		return value
	}
}
