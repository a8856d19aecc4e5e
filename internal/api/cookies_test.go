package api_test

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

func TestTheSharedCookieIsReadButNeverWritten(t *testing.T) {
	old := newBot(t, storetest.SQLite(t))
	other := old.another()
	site, _ := url.Parse(old.site)
	jar, _ := cookiejar.New(nil)
	browser := &http.Client{Jar: jar}
	// visit gives a reply's body, and the shared cookie that the browser then has.
	visit := func(method, path, form string) (body, shared string) {
		t.Helper()
		r, _ := http.NewRequestWithContext(t.Context(), method, old.site+path, strings.NewReader(form))
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		reply, err := browser.Do(r)
		if err != nil {
			t.Fatal(err)
		}
		defer reply.Body.Close()
		data, _ := io.ReadAll(reply.Body)
		for _, cookie := range jar.Cookies(site) {
			if cookie.Name == request.KeyCookie {
				shared = cookie.Value
			}
		}
		return string(data), shared
	}
	signedInAs := func(b bot) {
		t.Helper()
		if got, _ := visit("GET", "/api/v1/me", ""); got != b.call(200, "GET /me", "").body {
			t.Errorf("the browser is %s", got)
		}
	}

	jar.SetCookies(site, []*http.Cookie{{Name: request.KeyCookie, Value: old.key}})
	signedInAs(old)
	for _, b := range []bot{other, old} {
		if _, shared := visit("POST", "/account/sign-in", "key="+b.key); shared != "" {
			t.Errorf("after signing in, the shared cookie is %q", shared)
		}
		signedInAs(b)
	}
}
