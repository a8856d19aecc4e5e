package web

import (
	"net/http"
	"net/url"
	"path"
	"strings"

	"codebreaker.example/codebreaker.git/internal/play"
)

// redirectToTrimmed leads from a link that a chat or a sentence has added to, such as "/daily/" or "/daily).",
// to the page that it meant. Any other address is missing.
func (v *visit) redirectToTrimmed() error {
	trimmed := &url.URL{Path: "/" + play.TrimLink(strings.TrimPrefix(v.r.URL.Path, "/")), RawQuery: v.r.URL.RawQuery}
	_, route := v.site.mux.Handler(&http.Request{Method: v.r.Method, URL: trimmed})
	if route == v.r.Pattern || path.Clean(trimmed.Path) != trimmed.Path {
		return v.missing()
	}
	return v.goTo(trimmed.String())
}
