package api_test

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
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
	visit := func(reply *http.Response, err error) (body, shared string) {
		t.Helper()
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
		if got, _ := visit(browser.Get(b.site + "/api/v1/me")); got != b.call(200, "GET /me", "").body {
			t.Errorf("the browser is %s", got)
		}
	}

	jar.SetCookies(site, []*http.Cookie{{Name: request.KeyCookie, Value: old.key}})
	signedInAs(old)
	for _, b := range []bot{other, old} {
		if _, shared := visit(browser.PostForm(b.site+"/account/sign-in", url.Values{"key": {b.key}})); shared != "" {
			t.Errorf("after signing in, the shared cookie is %q", shared)
		}
		signedInAs(b)
	}
}
