package web_test

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/chromedp"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/server"
	"codebreaker.example/codebreaker.git/internal/testenv"
)

// An accountForm is one of the forms on the player's page. It is tried in a browser whose player has won one game.
type accountForm struct {
	name string
	// fill goes from the player's page to the form, fills it in and gives its button. The other key has won one game too.
	fill func(b *tab, otherKey string) (button string)
	// done checks the page and the browser once the form has been carried out.
	done func(b *tab, firstKey, otherKey string)
	// unanswered is what the player's page shows if the form was carried out but never answered.
	unanswered string
	// stale is what the form says if another tab has changed the browser's key.
	stale string
}

const didNothing = "so the button did nothing"

var accountForms = []accountForm{
	{
		name: "replace the key",
		fill: func(b *tab, _ string) string {
			b.click("#show-key summary")
			b.follow("#replace-key")
			return "#confirm-key"
		},
		done: func(b *tab, firstKey, _ string) {
			b.hear("You have a new key")
			equal(b.t, "the key on show", b.text("#key-text"), b.key())
			equal(b.t, "points under the old key and the new", [2]int{b.points(firstKey), b.points(b.key())}, [2]int{noPlayer, 90})
		},
		unanswered: "Won in 2", stale: didNothing,
	},
	{
		name: "sign out",
		fill: func(b *tab, _ string) string {
			b.click("#show-key summary")
			return "#sign-out"
		},
		done: func(b *tab, firstKey, _ string) {
			b.hear("You are signed out")
			equal(b.t, "the key", b.key(), "")
			equal(b.t, "points", b.points(firstKey), 90)
		},
		unanswered: "Won in 2", stale: didNothing,
	},
	{
		name: "delete",
		fill: func(b *tab, _ string) string {
			b.click("#delete-all summary")
			return "#delete"
		},
		done: func(b *tab, firstKey, _ string) {
			b.hear("have all been deleted")
			equal(b.t, "the key", b.key(), "")
			equal(b.t, "points", b.points(firstKey), noPlayer)
		},
		unanswered: "have all been deleted", stale: didNothing,
	},
	{
		name: "sign in",
		fill: func(b *tab, otherKey string) string { return b.fillSignIn(otherKey) },
		done: func(b *tab, firstKey, otherKey string) {
			b.hear("You are signed in on this device")
			equal(b.t, "the key", b.key(), otherKey)
			equal(b.t, "points", [2]int{b.points(firstKey), b.points(otherKey)}, [2]int{90, 90})
		},
		unanswered: "Won in 2", stale: "not signed in yet",
	},
	{
		name: "merge",
		fill: func(b *tab, otherKey string) string {
			button := b.fillSignIn(otherKey)
			b.click("#merge")
			return button
		},
		done: func(b *tab, firstKey, otherKey string) {
			b.hear("games came along")
			equal(b.t, "the key", b.key(), otherKey)
			equal(b.t, "points", [2]int{b.points(firstKey), b.points(otherKey)}, [2]int{noPlayer, 180})
		},
		unanswered: "were moved to another key", stale: "not signed in yet",
	},
	{
		name: "show a QR code",
		fill: func(b *tab, _ string) string {
			b.click("#other-device summary")
			return "#show-qr"
		},
		done: func(b *tab, firstKey, _ string) {
			mobile := b.visitor()
			mobile.submit(mobile.get(strings.TrimPrefix(b.text("#link-text"), b.URL)), "/account/sign-in", "")
			equal(b.t, "the key of the device that used the link", mobile.key(), firstKey)
		},
		unanswered: "Won in 2", stale: didNothing,
	},
	{
		name: "upload",
		fill: func(b *tab, _ string) string {
			elsewhere := newSite(b.t).player()
			elsewhere.setClock("2027-01-10T12:00:00Z")
			elsewhere.winOne(elsewhere.key())
			b.click("#files summary")
			b.chooseFile(elsewhere.get("/api/v1/me/export").html)
			return "#upload"
		},
		done: func(b *tab, firstKey, _ string) {
			b.hear("1 game was added")
			equal(b.t, "points", b.points(firstKey), 180)
		},
		unanswered: ">180<", stale: didNothing,
	},
}

// noPlayer stands for the points of a key that does not work.
const noPlayer = -1

func (s *site) points(key string) int {
	player, err := s.service.SignIn(s.t.Context(), key)
	if err != nil {
		return noPlayer
	}
	return must(player.Stats(s.t.Context(), "")).Points
}

// winner makes a player who has won one game.
func (s *site) winner() (key string) {
	key = s.register()
	s.winOne(key)
	return key
}

func (b *tab) fillSignIn(key string) (button string) {
	b.t.Helper()
	b.click("#switch-key summary")
	b.click("#other-key")
	eval[bool](b, script(`document.execCommand("insertText", false, %s)`, key))
	return "#sign-in"
}

func (b *tab) chooseFile(content string) {
	b.t.Helper()
	file := filepath.Join(b.t.TempDir(), "codebreaker.json")
	if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
		b.t.Fatal(err)
	}
	root := call(b, dom.GetDocument, dom.GetDocumentParams{}).Root.NodeID
	input := call(b, dom.QuerySelector, dom.QuerySelectorParams{NodeID: root, Selector: "#file"}).NodeID
	call(b, dom.SetFileInputFiles, dom.SetFileInputFilesParams{NodeID: input, Files: []string{file}})
}

// loseNextReply has the server carry out the next form, and a proxy answer in its place.
func (s *site) loseNextReply() {
	s.intercept.Store(new(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if r.Method != http.MethodPost {
			server.ServeHTTP(w, r)
			return
		}
		s.intercept.Store(nil)
		server.ServeHTTP(httptest.NewRecorder(), r)
		http.Error(w, "Bad Gateway", http.StatusBadGateway)
	}))
}

// tapTwice presses a button again once the server has carried out its form, and before the reply has arrived.
func (b *tab) tapTwice(button string) {
	b.t.Helper()
	var posts atomic.Int32
	carriedOut := make(chan struct{})
	b.intercept.Store(new(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		switch {
		case r.URL.Path == "/carried-out":
			<-carriedOut
		case r.Method == http.MethodPost && posts.Add(1) == 1:
			server.ServeHTTP(httptest.NewRecorder(), r)
			close(carriedOut)
			<-r.Context().Done()
		default:
			server.ServeHTTP(w, r)
		}
	}))
	b.loading(func() {
		eval[chromedp.Void](b, script(`{
			const button = document.querySelector(%s);
			fetch("/carried-out").then(() => button.click());
			button.click();
		}`, button))
	})
	equal(b.t, "forms sent", posts.Load(), 2)
}

func TestEachAccountFormSurvivesMishaps(t *testing.T) {
	testenv.SkipUnlessCI(t)
	t.Parallel()
	for _, form := range accountForms {
		t.Run(form.name, func(t *testing.T) {
			b := newSite(t).browser()
			b.open("/about")
			// begin gives the browser a new player, and fills in the form.
			begin := func() (button, firstKey, otherKey string) {
				firstKey, otherKey = b.winner(), b.winner()
				b.switchKey(firstKey)
				b.open("/games")
				return form.fill(b, otherKey), firstKey, otherKey
			}

			button, firstKey, otherKey := begin()
			b.tapTwice(button)
			form.done(b, firstKey, otherKey)

			button, firstKey, otherKey = begin()
			b.loseNextReply()
			b.follow(button)
			if home := eval[string](b, `fetch("/games").then(reply => reply.text())`); !strings.Contains(home, form.unanswered) {
				t.Errorf("after a lost reply, the player's page lacks %q: %s", form.unanswered, home)
			}
			b.reload()
			form.done(b, firstKey, otherKey)

			button, firstKey, otherKey = begin()
			thirdKey := b.winner()
			b.switchKey(thirdKey)
			b.follow(button)
			b.see("main", form.stale)
			equal(t, "the key after a stale form", b.key(), thirdKey)
			equal(t, "points after a stale form", [3]int{b.points(firstKey), b.points(otherKey), b.points(thirdKey)}, [3]int{90, 90, 90})
		})
	}
}

// switchKey signs the browser in from the page on show, as a form in any of its tabs would.
func (b *tab) switchKey(key string) {
	b.t.Helper()
	eval[chromedp.Void](b, script(`fetch("/account/sign-in", {method: "POST", body: new URLSearchParams({key: %s}), redirect: "manual"})`, key))
}

func TestTwoBrowsersMerge(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	laptop, mobile := s.browser(), s.browser()
	mobile.resize(phone)
	s.winOne(laptop.enroll())
	s.winOne(mobile.enroll())
	mobile.openGame(practice(game.Classic(), "ABCD"), "AABB")
	begun := mobile.address()

	laptop.open("/games")
	laptop.click("#other-device summary")
	laptop.follow("#show-qr")
	mobile.open(strings.TrimPrefix(laptop.text("#link-text"), s.URL))
	mobile.see("#holdings", "1 finished game (90 points) and 1 game in progress")
	equal(t, "boxes ticked beforehand", mobile.count("#merge:checked"), 0)
	mobile.click("#merge")
	mobile.follow("#sign-in")
	mobile.hear("games came along")
	mobile.see("#points", "180")

	laptop.open(begun)
	laptop.guess("ABCD")
	mobile.open(begun)
	mobile.wantRows("AABB", "ABCD")
}

func TestDeletingClearsTheDraftsAndIsToldOnce(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.intercept.Store(new(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		reply := httptest.NewRecorder()
		server.ServeHTTP(reply, r)
		reply.Header().Del("Clear-Site-Data") // a browser ignores it on plain HTTP, except from this machine
		maps.Copy(w.Header(), reply.Header())
		w.WriteHeader(reply.Code)
		_, _ = reply.Body.WriteTo(w)
	}))
	b.openGame(play.Setup{Rules: game.Classic()})
	b.pick("AB")
	b.await(`localStorage.length > 0`)
	b.open("/games")
	b.click("#delete-all summary")
	b.follow("#delete")
	b.hear("have all been deleted")
	b.await(`localStorage.length === 0`)

	b.follow("#play")
	b.back()
	b.see("#underway", "Resume")
	equal(t, "notices above a live game", b.count("#account-notice"), 0)
}

func TestAGameFromTheTerminalIsFinishedInTheBrowser(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	local := server.NewLocal(b.service, server.Config{}, b.Listener)
	b.intercept.Store(new(func(w http.ResponseWriter, r *http.Request, _ http.Handler) { local.ServeHTTP(w, r) }))
	g, _, err := b.service.Local().Start(t.Context(), practice(game.Classic(), "ABCD"))
	if err != nil {
		t.Fatal(err)
	}
	b.open("/games")
	b.see("#problem", "use the longer link")
	b.open(strings.TrimPrefix(local.Link(), b.URL))
	b.follow(`nav a[href$="/games"]`)
	b.follow("#underway a")
	b.guess("ABCD")
	equal(t, "the game in the terminal", must(b.service.Local().Game(t.Context(), g.ID)).Status(), game.Won)
}

func TestTheAccountPages(t *testing.T) {
	t.Parallel()
	tour(t, []scene{
		{"account-open", func(b *tab) {
			b.winOne(b.enroll())
			b.open("/games")
			eval[chromedp.Void](b, `document.querySelectorAll("#key details").forEach(fold => fold.open = true)`)
		}},
		{"account-new-key", func(b *tab) {
			b.enroll()
			b.open("/games")
			b.click("#show-key summary")
			b.follow("#replace-key")
		}},
		{"account-link", func(b *tab) {
			b.intercept.Store(new(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
				r.Host = "games.example" // one that a phone could reach
				server.ServeHTTP(w, r)
			}))
			b.winOne(b.enroll())
			b.open("/games")
			b.click("#other-device summary")
			b.follow("#show-qr")
			equal(b.t, "QR codes", b.count(".qr"), 1)
		}},
		{"account-linked", func(b *tab) {
			b.winOne(b.enroll())
			key := b.register()
			b.open("/account/link/" + must(b.account(key).NewSignInLink(b.t.Context(), key)))
		}},
	}...)
}
