//go:build unix

package main

import (
	"database/sql"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/storage"

	"codebreaker.example/codebreaker.git/internal/offline"
)

// longHints are the addresses of positions that keep the coach busy, together for several times as long as it takes a page to say so.
func longHints() (addresses []string) {
	for _, second := range []string{"0145", "0245", "1045", "1032", "2301", "0156"} {
		addresses = append(addresses, "?/assistant&rules=bulls&clue=0123=0,1&clue="+second+"=0,1")
	}
	return addresses
}

// TestInChromium has what takes a browser's own controls. Its parts share one installation, and run in order.
func TestInChromium(t *testing.T) {
	h, home := newHost(t), newHome(t)
	b := launchChromium(h, home)
	// Without a size, this puts the real quota back.
	setQuota := func(bytes *float64) {
		call(b, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: h.origin, QuotaSize: bytes})
	}
	part := func(name string, run func(*testing.T)) {
		t.Run(name, func(t *testing.T) {
			b.tb = t
			run(t)
		})
	}

	part("a window with no workers says so", func(t *testing.T) {
		private := chromiumTab(t, b.chromium)
		call(private, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `delete Navigator.prototype.serviceWorker`})
		private.open(h.folder)
		private.click("#play")
		private.see("#installing.failed", "private window")
		private.close()
	})

	part("the wait says where it leads", func(t *testing.T) {
		h.ration.Store(0)
		for address, heading := range map[string]string{
			"?/with/T0KEN": "sent you a code", "?%2Fdaily=": "daily", "?/puzzles": "puzzles", "?/ladder": "ladder",
			"?/teachers": "teachers", "?/learn/3": "lessons", "?/constructor": "Your page",
		} {
			b.open(h.folder + address)
			b.see("#coming h1", heading)
			if !b.shows("#coming") || b.shows("#play") || strings.Contains(eval[string](b, `page.document.documentElement.outerHTML`), "T0KEN") {
				t.Errorf("%s shows %s", address, eval[string](b, `page.document.body.innerText`))
			}
		}
		b.see("#installing.failed", "")
	})

	part("a download that is cut off goes on from there, to the address that was shared", func(t *testing.T) {
		h.ration.Store(3)
		b.open(h.folder + "?/daily")
		b.see("#installing.failed", "could not be downloaded")
		if eval[bool](b, `page.navigator.serviceWorker.getRegistration().then(Boolean)`) {
			t.Error("a worker makes the download, and a browser ends one that is slow")
		}
		h.ration.Store(plenty)
		b.click("#installing a")
		b.see("h1", "Daily #")
		if sent, all := h.pieces.Load(), len(piecesOf("first")); int(sent) != all {
			t.Errorf("the host sent %d pieces, of %d", sent, all)
		}
	})

	part("a host that sends the home page for any address leads there", func(*testing.T) {
		h.catchAll.Store(true)
		defer h.catchAll.Store(false)
		for _, address := range []string{"daily", "games/7/review"} {
			b.open(h.folder + address)
			b.until(script(`page.location.href === %s && page.document.readyState === "complete" && !page.document.querySelector("#installing")`, h.folder))
		}
	})

	part("a frame offers a new tab", func(t *testing.T) {
		b.open(h.origin + "/school")
		link := eval[string](b, `[...page.frames[0].document.querySelectorAll("main :is(a, button), #installing")]
			.filter(e => e.checkVisibility()).map(e => e.target + " " + e.href).join()`)
		if want := "_blank " + h.folder + "?/daily"; link != want {
			t.Errorf("it offers %q, want %q", link, want)
		}
	})

	part("a refused upload can be reloaded by force", func(*testing.T) {
		b.open(h.folder + "?/games")
		b.upload("go.mod")
		b.see("#problem", "")
		b.forceReload()
		b.see("#upload", "")
	})

	var secret, wrong, game string
	part("a forced reload and a second tab show the same game", func(t *testing.T) {
		secret, wrong = b.startDaily(h.folder)
		game = eval[string](b, `page.location.href`)
		b.forceReload()
		b.guess(wrong)
		other := chromiumTab(t, b.chromium)
		other.open(game)
		other.wantRows(wrong)
		other.close()
		b.toFront()
	})

	part("another app may clear the cache", func(*testing.T) {
		h.offline.Store(true)
		defer h.offline.Store(false)
		eval[any](b, `page.caches.keys().then(names => Promise.all(names.map(name => page.caches.delete(name))))`)
		b.stopWorker()
		b.open(game)
		b.wantRows(wrong)
	})

	part("a guess that cannot be stored is not answered", func(t *testing.T) {
		b.kill() // a running Chromium remembers for a while how much room there was
		b = launchChromium(h, home)
		b.tb = t
		setQuota(new(1.0))
		b.open(h.nested)
		b.see("#installing.failed", "no room")
		b.open(game)
		eval[any](b, typeGuess(secret))
		b.see("#notice.refusal", "That was not saved. This device has no room")
		if notice := eval[string](b, `page.document.querySelector("#notice").textContent.trim()`); !strings.HasPrefix(notice, "That") {
			t.Errorf("the notice is %q", notice)
		}
		b.wantRows(wrong)
		b.open(game)
		b.wantRows(wrong)
		if b.shows("#keep") {
			t.Error("it offers to keep the games before one is finished")
		}
		setQuota(nil)
		eval[any](b, typeGuess("")) // the guess is still in its row
		b.see("#outcome", "")
		b.wantRows(wrong + " " + secret)
	})

	part("a finished game offers a download and installing, until that is answered", func(t *testing.T) {
		b.until(`page.document.querySelector("#keep-copy").checkVisibility()`)
		eval[any](b, `page.dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {prompt: () => page.prompted = true}))`)
		if !b.shows("#install") {
			t.Error("there is no way to install")
		}
		b.click("#install")
		b.until(`page.prompted`)
		b.open(game)
		if eval[any](b, `page.navigator.storage.persisted()`); b.shows("#keep") {
			t.Error("it is offered again")
		}
	})

	part("a new game and a guess go ahead of the coach", func(t *testing.T) {
		b.open(h.folder)
		eval[any](b, `new MutationObserver(() => page.said ??= document.querySelector("#thinking")?.textContent).observe(document.body, {childList: true})`)
		eval[any](b, script(`void (page.hints = %s.map(address => page.fetch(address).then(r => r.text())))`, longHints()))
		first := eval[bool](b, `Promise.race([Promise.all(page.hints).then(() => false), page.fetch("?/games", {method: "POST"})
			.then(started => page.fetch(started.url, {method: "POST", body: new URLSearchParams({code: "AABB"})}))
			.then(guessed => guessed.ok)])`)
		if !first {
			t.Error("they waited for the hints")
		}
		b.until(`page.said?.startsWith("The coach is thinking")`)

		db := must(sql.Open("sqlite", ":memory:"))
		defer db.Close()
		native := must(offline.Open(t.Context(), db, offline.Config{Folder: h.folder}))
		want := native.Answer(httptest.NewRequestWithContext(t.Context(), "GET", "/"+longHints()[0], nil)).Body.String()
		if got := eval[string](b, `page.hints[0]`); got != want {
			t.Errorf("the hint's page is\n%s\nwhere the program's is\n%s", got, want)
		}
		b.until(`Promise.all(page.hints).then(() => !page.document.querySelector("#thinking"))`)
	})

	part("an update goes on from where it was cut off", func(t *testing.T) {
		h.release.Store(releaseFolder("next"))
		h.pieces.Store(0)
		h.ration.Store(1)
		eval[any](b, `page.navigator.serviceWorker.ready.then(registration => registration.update()).then(() => {})`)
		b.until(`page.navigator.serviceWorker.ready.then(registration => registration.installing === null)`)
		h.ration.Store(plenty)
		b.open(game)
		b.until(updateWaits)
		fresh := slices.DeleteFunc(piecesOf("next"), func(piece string) bool { return slices.Contains(piecesOf("first"), piece) })
		if sent := h.pieces.Load(); int(sent) != len(fresh) {
			t.Errorf("the host sent %d pieces, of %d that are new", sent, len(fresh))
		}
	})

	var download string
	part("an update waits through a download", func(t *testing.T) {
		downloads := t.TempDir()
		call(b, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: downloads})
		h.offline.Store(true)
		defer h.offline.Store(false)
		b.open(h.folder + "?/games")
		b.click("#download")
		b.eventually(func() error {
			file, err := os.ReadFile(filepath.Join(downloads, "codebreaker.json"))
			download = string(file)
			return err
		})
		b.see("#download", "")
		b.until(updateWaits)
	})

	part("an update waits for a second tab to be closed", func(t *testing.T) {
		other := chromiumTab(t, b.chromium)
		other.open(h.folder)
		other.see("footer", firstFooter)
		b.until(updateWaits)
		other.close()
		b.toFront()
		b.click(".wordmark")
		b.see("footer", nextFooter)
	})

	part("another copy has games of its own until a download is uploaded", func(t *testing.T) {
		b.install(h.nested)
		b.open(h.nested + "?/daily")
		b.see("#play", "")
		file := filepath.Join(t.TempDir(), "codebreaker.json")
		must(0, os.WriteFile(file, []byte(download), 0o600))
		b.open(h.nested + "?/games")
		b.upload(file)
		b.see("#account-notice", "")
		b.open(h.nested + "?/daily")
		b.see("main", "Your streak is 1 day")
		b.open(game)
		b.wantRows(wrong + " " + secret)
	})

	part("games that were cleared are not called safe", func(t *testing.T) {
		b.open(h.folder)
		b.click("#play")
		b.see("#submit", "")
		call(b, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: h.origin, StorageTypes: "indexeddb"})
		eval[any](b, typeGuess("AABB"))
		b.see("#notice.refusal", "may have cleared your games")
		if notice := eval[string](b, `page.document.querySelector("#notice").textContent`); strings.Contains(notice, "safe") {
			t.Errorf("the notice is %q", notice)
		}
	})
}

// upload sends a file from the page of the player's games.
func (t *tab) upload(file string) {
	t.tb.Helper()
	input := call(t, runtime.Evaluate, runtime.EvaluateParams{Expression: `document.getElementById("file")`})
	call(t, dom.SetFileInputFiles, dom.SetFileInputFilesParams{ObjectID: input.Result.ObjectID, Files: []string{must(filepath.Abs(file))}})
	t.click("#upload")
}
