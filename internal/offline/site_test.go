package offline_test

import (
	"database/sql"
	"errors"
	"html"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	_ "modernc.org/sqlite"

	"codebreaker.example/codebreaker.git/internal/offline"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store"
)

const folder = "https://example.org/games/codebreaker/"

// A player uses a site as the worker and the browser would, and fails the test at any address that the worker would not take.
type player struct {
	t    *testing.T
	site *offline.Site

	address *url.URL
	status  int
	page    string
}

func open(t *testing.T, file string, now time.Time) *player {
	t.Helper()
	db := must(sql.Open("sqlite", file))
	t.Cleanup(func() { db.Close() })
	site := must(offline.Open(t.Context(), db, offline.Config{Folder: folder, Service: service.Config{Now: func() time.Time { return now }}}))
	return &player{t: t, site: site, address: must(url.Parse(folder))}
}

func newPlayer(t *testing.T) *player { return open(t, ":memory:", time.Now()) }

var ownAddress = regexp.MustCompile(`^` + folder + `($|[?#]|%2F[^/?]*($|[?#])|static/)`)

// send follows a link or posts a form, and any redirect after it.
func (p *player) send(method, link, form string) *player {
	p.t.Helper()
	p.address = must(p.address.Parse(link))
	if !ownAddress.MatchString(p.address.String()) {
		p.t.Fatalf("%s leads to %s", link, p.address)
	}
	address, _, _ := strings.Cut(strings.TrimPrefix(p.address.String(), folder), "#")
	r := httptest.NewRequestWithContext(p.t.Context(), method, "/"+address, strings.NewReader(form))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	w := p.site.Answer(r)
	if location := w.Head.Get("Location"); location != "" {
		return p.get(location)
	}
	p.status, p.page = w.Status, w.Body.String()
	return p
}

func (p *player) get(link string) *player { p.t.Helper(); return p.send(http.MethodGet, link, "") }

// submit posts to the action of the form that holds an element.
func (p *player) submit(id, form string) *player {
	p.t.Helper()
	before, _, found := strings.Cut(p.page, ` id="`+id+`"`)
	if !found {
		p.t.Fatalf("%s has no #%s", p.address, id)
	}
	_, action, _ := strings.Cut(p.page[strings.LastIndex(before, "<form"):], `action="`)
	action, _, _ = strings.Cut(action, `"`)
	return p.send(http.MethodPost, html.UnescapeString(action), form)
}

func (p *player) startMatch() {
	p.get("?/match/new").submit("start", "name-0=Ada&name-1=Bo&board-0=classic&board-1=classic&turns=2")
}

func (p *player) want(phrase string) {
	p.t.Helper()
	if !strings.Contains(p.page, phrase) {
		p.t.Errorf("%s (status %d) does not have %q", p.address, p.status, phrase)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestEveryLinkWorksFromTheFolder(t *testing.T) {
	p := newPlayer(t)
	p.get("./").submit("play", "").submit("pegboard", "code=AABB").submit("pegboard", "give-up=")
	p.get("?/welcome").submit("try-puzzle", "")

	links := regexp.MustCompile(`\s(?:href|src)="([^"#]+)`)
	missed := regexp.MustCompile(`\s[a-z-]+="/[^"]*"|<form(?:\s+(?:[^a\s][a-z-]*|a[^c][a-z-]*)(?:="[^"]*")?)*>`) // a site path, or a form with no action
	seen := map[string]bool{}
	for queue := []string{"./"}; len(queue) > 0; queue = queue[1:] {
		if p.get(folder).get(queue[0]); p.status != http.StatusOK {
			t.Errorf("%s has the status %d", queue[0], p.status)
		}
		if !strings.HasPrefix(p.page, "<!doctype") {
			continue
		}
		if found := missed.FindString(strings.ReplaceAll(p.page, `data-progress="/`, "")); found != "" { // that one is only compared
			t.Errorf("%s has %s", queue[0], found)
		}
		for _, link := range links.FindAllStringSubmatch(p.page, -1) {
			path, _, _ := strings.Cut(strings.TrimPrefix(link[1], "./?"), "?") // some pages have endless queries
			if !seen[path] {
				seen[path] = true
				queue = append(queue, html.UnescapeString(link[1]))
			}
		}
	}
	if !seen["/games/1/review"] || !seen["/assistant"] {
		t.Errorf("the links led only to %v", seen)
	}
}

func TestAddressesAsChatsAndFormsWriteThem(t *testing.T) {
	for link, heading := range map[string]string{
		"?/daily": "Daily #", "?/daily&fbclid=x": "Daily #", "?%2Fdaily=&utm_source=x": "Daily #", "?/daily).": "Daily #",
		"?utm_source=x": "One is right", "?%zz": "One is right", "?//example.com": "Nothing here", "?/geeks": "Nothing here",
		"%2Fdaily?month=2026-12-01": "December 2026",
	} {
		newPlayer(t).get(link).want(heading)
	}
}

func TestAPlayersTextIsNoLink(t *testing.T) {
	p := newPlayer(t).get("./").submit("play", "").submit("pegboard", url.Values{"code": {`/ href="/x"`}}.Encode())
	p.want(`value="/ href=&#34;/x&#34;"`)
}

// These secrets are a promise: players on different hosts and releases compare their results.
func TestTheDailyDependsOnTheDateAlone(t *testing.T) {
	for date, secret := range map[string]string{"2026-12-27": "CCDF", "2027-03-01": "CEFE", "2040-02-29": "AEFC"} {
		p := open(t, ":memory:", must(time.Parse(time.DateOnly, date)))
		p.get("?/daily").submit("play", "").submit("pegboard", "code="+secret)
		p.want("1/10\n●●●●\n" + folder + "?/daily")
	}
}

func TestAMatchIsKeptWithoutTheBrowsersCookies(t *testing.T) {
	file := filepath.Join(t.TempDir(), "games.db")
	p := open(t, file, time.Now())
	p.startMatch()

	open(t, file, time.Now()).get("?/match").want("Ada")
	if p := open(t, file, time.Now().AddDate(2, 0, 0)).get("?/match"); strings.Contains(p.page, "Ada") {
		t.Error("the match's cookie did not expire")
	}
}

func TestAnEarlierFormatIsBroughtUpToDate(t *testing.T) {
	file := filepath.Join(t.TempDir(), "games.db")
	db := must(sql.Open("sqlite", file))
	must(0, errors.Join(store.SQLiteSchema.Migrate(t.Context(), db, 0, store.LatestFormat()-1), db.Close()))
	open(t, file, time.Now()).get("./").submit("play", "").submit("pegboard", "code=AABB").want(`data-guess="AABB"`)
}

func TestALaterReleasesGamesAreLeftAlone(t *testing.T) {
	db := must(sql.Open("sqlite", filepath.Join(t.TempDir(), "games.db")))
	defer db.Close()
	must(db.ExecContext(t.Context(), `PRAGMA user_version = 1000`))
	if _, err := offline.Open(t.Context(), db, offline.Config{}); err == nil || !strings.Contains(err.Error(), "newer release") {
		t.Errorf("it opened with the error %v", err)
	}
}

func TestAnUploadOverTheLimitIsRefused(t *testing.T) {
	r := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/%2Faccount%2Fimport", strings.NewReader(strings.Repeat(" ", request.MaxImport+1)))
	if w := newPlayer(t).site.Answer(r); !strings.Contains(w.Body.String(), "over the limit") {
		t.Errorf("the answer, of status %d, does not name the limit", w.Status)
	}
}
