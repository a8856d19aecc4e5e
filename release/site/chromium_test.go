//go:build unix

package main

import (
	"database/sql"
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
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
	for _, first := range []string{"1,1", "0,2", "1,2", "0,3"} {
		for _, second := range []string{"0,2", "1,1", "1,2"} {
			addresses = append(addresses, "?/assistant&rules=super&clue=AABCD="+first+"&clue=EFGHA="+second)
		}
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
	})

	part("a full device says so, and can try again", func(*testing.T) {
		setQuota(new(1e6))
		b.open(h.folder)
		b.see("#installing.failed", "no room")
		setQuota(nil)
		b.install(h.folder)
	})

	var secret, wrong, game string
	part("a forced reload and a second tab show the same game", func(t *testing.T) {
		secret, wrong = b.startDaily(h.folder)
		game = eval[string](b, `page.leaving = true, page.location.href`)
		call(b, page.Reload, page.ReloadParams{IgnoreCache: new(true)})
		b.guess(wrong)
		other := chromiumTab(t, b.chromium)
		other.open(game)
		other.wantRows(wrong)
		b.toFront()
	})

	part("a guess that cannot be stored is not answered", func(t *testing.T) {
		b.kill() // a running Chromium remembers for a while how much room there was
		b = launchChromium(h, home)
		b.tb = t
		setQuota(new(1.0))
		b.open(game)
		eval[any](b, typeGuess(secret))
		b.see("#notice.refusal", "That was not saved. This device has no room")
		b.wantRows(wrong)
		b.open(game)
		b.wantRows(wrong)
		setQuota(nil)
		eval[any](b, typeGuess("")) // the guess is still in its row
		b.see("#outcome", "")
		b.wantRows(wrong + " " + secret)
	})

	part("a new game and a guess go ahead of the coach", func(t *testing.T) {
		b.open(h.folder)
		eval[any](b, `new MutationObserver(() => page.said ??= document.querySelector("#thinking")?.textContent).observe(document.body, {childList: true})`)
		eval[any](b, script(`void (page.hints = %s.map(address => page.fetch(address).then(r => r.text())))`, longHints()))
		first := eval[bool](b, `Promise.race([Promise.all(page.hints).then(() => false), page.fetch("%2Fgames", {method: "POST"})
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

	part("another copy has games of its own until a download is uploaded", func(t *testing.T) {
		downloads := t.TempDir()
		call(b, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: downloads})
		h.offline.Store(true)
		b.open(h.folder + "?/games")
		b.click("#download")
		var files []string
		b.eventually(func() error {
			if files, _ = filepath.Glob(filepath.Join(downloads, "*.json")); len(files) == 0 {
				return fmt.Errorf("the downloads are %v", must(os.ReadDir(downloads)))
			}
			return nil
		})
		h.offline.Store(false)

		b.install(h.nested)
		b.open(h.nested + "?/daily")
		b.see("#play", "")
		b.open(h.nested + "?/games")
		input := call(b, runtime.Evaluate, runtime.EvaluateParams{Expression: `document.getElementById("file")`})
		call(b, dom.SetFileInputFiles, dom.SetFileInputFilesParams{ObjectID: input.Result.ObjectID, Files: files})
		b.click("#upload")
		b.see("#account-notice", "")
		b.open(h.nested + "?/daily")
		b.see("main", "Your streak is 1 day")

		h.offline.Store(true)
		b.stopWorker()
		b.open(game)
		b.wantRows(wrong + " " + secret)
	})
}
