package server_test

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/server"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

// A localBrowser visits the site of "codebreaker web".
type localBrowser struct {
	*testing.T
	site, link, home string
	client           *http.Client
}

func serveLocal(t *testing.T, svc *service.Service) localBrowser {
	site := httptest.NewUnstartedServer(nil)
	local := server.NewLocal(svc, server.Config{}, site.Listener)
	site.Config.Handler = local
	site.Start()
	t.Cleanup(site.Close)
	return localBrowser{T: t, site: site.URL, link: local.Link(), home: local.Home()}.another()
}

func (b localBrowser) another() localBrowser {
	jar, _ := cookiejar.New(nil) // it never fails
	b.client = &http.Client{Jar: jar}
	return b
}

// want makes a request such as "GET /games" under the site's own path, or one for a whole URL,
// with pairs of headers, checks its status, and gives the reply.
func (b localBrowser) want(status int, request, form string, headers ...string) string {
	b.Helper()
	method, path, _ := strings.Cut(request, " ")
	if strings.HasPrefix(path, "/") {
		path = b.home + path[1:]
	}
	r, err := http.NewRequestWithContext(b.Context(), method, path, strings.NewReader(form))
	if err != nil {
		b.Fatal(err)
	}
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	r.Host = r.Header.Get("Host")
	reply, err := b.client.Do(r)
	if err != nil {
		b.Fatal(err)
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	if err != nil || reply.StatusCode != status {
		b.Errorf("%s %v: got %d (%v), want %d", request, headers, reply.StatusCode, err, status)
	}
	return string(body)
}

func TestTheLocalPlayersGamesGoOnInOneBrowser(t *testing.T) {
	svc := service.New(storetest.Open(t, storetest.SQLite(t)), service.Config{})
	g, _, err := svc.Local().Start(t.Context(), play.Setup{Rules: game.Classic(), Secret: new("ABCD")})
	if err != nil {
		t.Fatal(err)
	}
	owner, board := serveLocal(t, svc), "/games/"+g.ID
	stranger := owner.another()
	stranger.want(403, "GET "+owner.site+"/enter/guess", "")
	stranger.want(403, "HEAD "+owner.link, "")
	owner.want(200, "GET "+owner.link, "")
	owner.want(200, "GET /", "")
	for _, request := range []string{"GET " + owner.link, "GET /", "GET " + board, "POST /games", "GET /api/v1/me/export", "POST /api/v1/players"} {
		stranger.want(403, request, "")
	}

	owner.want(200, "POST "+board, "code=ABCD")
	if g, err := svc.Local().Game(t.Context(), g.ID); err != nil || g.Status() != game.Won || !g.ExpiresAt.IsZero() {
		t.Errorf("the terminal sees %+v (%v), want a win that never expires", g, err)
	}
	if home := owner.want(200, "GET /games", ""); strings.Contains(home, "30 days") || strings.Contains(home, "/account/delete") {
		t.Errorf("the player's page speaks of expiry or of deleting: %s", home)
	}
	owner.want(200, "GET /api/v1/me/export", "")
	owner.want(404, "POST /account/delete", "")
	owner.want(422, "DELETE /api/v1/me", "")
	owner.want(422, "POST /api/v1/players", "")

	next := serveLocal(t, svc)
	next.client = owner.client
	next.want(403, "GET "+board, "") // the session ended with its program
}

func TestTheLocalSiteIsClosedToOtherSites(t *testing.T) {
	owner := serveLocal(t, service.New(storetest.Open(t, storetest.SQLite(t)), service.Config{}))
	owner.want(403, "GET "+owner.link, "", "Host", "elsewhere.example")
	owner.want(200, "GET "+owner.link, "")
	owner.want(403, "GET /games", "", "Sec-Fetch-Site", "cross-site")
	owner.want(403, "GET /api/v1/me/export", "", "Sec-Fetch-Site", "same-site") // another port of this machine
	owner.want(403, "POST /games", "", "Origin", "http://elsewhere.example")
}

func TestTheExamplesForProgrammersCallAServerThatAnswersThem(t *testing.T) {
	b := serveLocal(t, service.New(storetest.Open(t, storetest.SQLite(t)), service.Config{}))
	b.want(http.StatusOK, "GET "+b.link, "")
	for _, path := range []string{"/geeks", "/geeks/api"} {
		page := b.want(http.StatusOK, "GET "+path, "")
		if !strings.Contains(page, "API=http://"+play.DefaultAddress) || !strings.Contains(page, "<code>codebreaker serve</code>") {
			t.Errorf("%s does not send its calls to serve", path)
		}
	}
}

func TestNothingThatReachesAnotherPortLetsAnyoneIn(t *testing.T) {
	owner := serveLocal(t, service.New(storetest.Open(t, storetest.SQLite(t)), service.Config{}))
	owner.want(200, "GET "+owner.link, "")
	otherPort := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, r.Header.Get("Cookie"))
	}))
	defer otherPort.Close()
	if cookies := owner.want(200, "GET "+otherPort.URL+"/games", ""); cookies != "" {
		t.Errorf("another port was sent %q", cookies)
	}
	secret := strings.TrimPrefix(owner.home, owner.site)
	for _, address := range []string{owner.site + "/", owner.link} {
		if page := owner.another().want(403, "GET "+address, ""); strings.Contains(page, secret) {
			t.Errorf("the refusal at %s shows the secret path", address)
		}
	}
}
