package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
)

func TestTheCookieIsGuardedAndRenewed(t *testing.T) {
	for _, secure := range []bool{false, true} {
		s := unstartedSite(t, service.DefaultKeep)
		if secure {
			s.StartTLS()
		} else {
			s.Start()
		}
		v := s.visitor()
		v.post("/games", "")
		equal(t, "cookies sent again on the same day", v.get("/about").header.Get("Set-Cookie"), "")
		s.advanceClock(24 * time.Hour)
		cookie := must(http.ParseSetCookie(v.get("/about").header.Get("Set-Cookie")))
		equal(t, "the key", strings.Split(cookie.Value, ".")[0], v.key())
		equal(t, "HttpOnly", cookie.HttpOnly, true)
		equal(t, "SameSite", cookie.SameSite, http.SameSiteLaxMode)
		equal(t, "Secure", cookie.Secure, secure)
		equal(t, "days of life", cookie.MaxAge/(24*60*60), 400)
	}
}

func TestPagesAreNeverSharedAndAllowOnlyTheirOwnFiles(t *testing.T) {
	v := newSite(t).player()
	for _, address := range []string{"/", "/games", v.startGame(v.key(), play.Setup{Rules: game.Classic()}), "/nowhere"} {
		header := v.get(address).header
		equal(t, "the caching of "+address, header.Get("Cache-Control"), "private, no-store")
		policy := header.Get("Content-Security-Policy")
		if !strings.Contains(policy, "default-src 'none'") || !strings.Contains(policy, "frame-ancestors 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("the policy of %s is %q", address, policy)
		}
	}
}

func TestAWriteFromAnotherSiteIsRefused(t *testing.T) {
	for name, value := range map[string]string{"Sec-Fetch-Site": "cross-site", "Origin": "https://elsewhere.example"} {
		v := newSite(t).player()
		board := v.startGame(v.key(), play.Setup{Rules: game.Classic()})
		v.header.Set(name, value)
		for _, address := range []string{board, "/games", "/account/delete", "/account/sign-in"} {
			v.post(address, "give-up=").want(http.StatusForbidden, "another site")
		}
		v.get(board).want(http.StatusOK, "10 guesses left") // a link from elsewhere still works
	}
}

func TestSomeoneElsesGameLooksLikeNoGame(t *testing.T) {
	s := newSite(t)
	owner := s.player()
	open := s.startGame(owner.key(), play.Setup{Rules: game.Classic()})
	over := s.finish(owner.key(), s.startGame(owner.key(), play.Setup{Rules: game.Classic()}), 2)
	for _, v := range []*visitor{s.visitor(), s.player()} {
		nothing := v.get("/games/999").want(http.StatusNotFound).html
		for _, p := range []page{
			v.get(open), v.post(open, "code=AAAA"), v.post(open, "hint=1"), v.post(open, "give-up="),
			v.get(over), v.get(over + "/review"), v.post(over+"/retries", "from=1"),
		} {
			equal(t, "the page at "+p.address, p.html, nothing)
		}
	}
	owner.get(open).want(http.StatusOK, "10 guesses left").lacks("hinted")
}

func TestNoPageDependsOnTheSecretUntilTheEnd(t *testing.T) {
	// AABB gets the same answer from both.
	var seen [2][]string
	for i, secret := range []string{"CDEA", "FFAC"} {
		v := newSite(t).player()
		board := v.startGame(v.key(), practice(game.Classic(), secret))
		for _, p := range []page{
			v.get(board), v.post(board, "code=AABB"), v.post(board, "code=AABB"), v.post(board, "hint=3"),
			v.get(board + "/review"), v.post(board+"/retries", "from=1"), v.get("/games"), v.get("/"),
		} {
			seen[i] = append(seen[i], strings.NewReplacer(v.key(), "KEY", service.KeyID(v.key()), "ID").Replace(p.html))
		}
		v.post(board, "give-up=").want(http.StatusOK, "It was "+game.Code(secret).Spaced())
	}
	for i := range seen[0] {
		equal(t, "a page under another secret", seen[1][i], seen[0][i])
	}
}

func TestAPlayersTextStaysText(t *testing.T) {
	v := newSite(t).player()
	const markup = `"><img src=x>`
	text := url.QueryEscape(markup)
	for _, p := range []page{
		v.post(v.startGame(v.key(), play.Setup{Rules: game.Classic()}), "code="+text),
		v.post("/challenge", "code="+text),
		v.post("/games", "rules="+text+"&pegs="+text),
		v.post("/daily", "date="+text),
		v.post("/account/sign-in", "key="+text),
		v.get("/games?rules=" + text),
		v.get("/games?past=" + text),
		v.get("/assistant?code=" + text),
		v.get("/assistant?clue=" + text),
		v.get("/source/" + text),
	} {
		if p.status/100 != 4 || strings.Contains(p.html, "<img src=x") {
			t.Errorf("%s answered %d: %s", p.address, p.status, p.html)
		}
	}
}
