//go:build unix

package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/testenv"
)

// startDaily starts today's daily, and gives its secret and a guess that is not the secret.
func (t *tab) startDaily(folder string) (secret, wrong string) {
	t.tb.Helper()
	t.open(folder + "?/daily")
	date := eval[string](t, `page.document.querySelector("[data-dated]").dataset.dated.slice(0, 10)`)
	t.click("#play")
	t.see("#submit", "")
	secret, wrong = string(play.DailyRules().SeededCode("codebreaker daily:"+date)), "AABB"
	if secret == wrong {
		wrong = "BBAA"
	}
	return secret, wrong
}

const updateWaits = `page.navigator.serviceWorker.ready.then(registration => registration.waiting !== null)`

func TestAGameOutlastsTheNetworkTheBrowserAndItsRelease(t *testing.T) {
	for name, launch := range map[string]launcher{"Chromium": launchChromium, "WebKit": launchWebKit, "Firefox": launchFirefox} {
		t.Run(name, func(t *testing.T) {
			if name != "Chromium" && !testenv.CI() {
				t.Skip("it runs where CI=true")
			}
			h, home := newHost(t), newHome(t)
			if *earlier != "" {
				h.release.Store(*earlier)
			}
			b := launch(h, home)
			b.open(h.folder)
			b.click("#try-puzzle") // it is held until the game has loaded
			b.click("#give-up")
			b.see("#outcome", "")
			if sent := h.sent.Load(); testenv.CI() && sent > 4_500_000 {
				t.Errorf("the first visit took %d bytes, want at most 4.5 MB", sent)
			} else if testenv.CI() {
				t.Log("bytes in the first visit:", sent)
			}

			h.offline.Store(true)
			if *earlier == "" {
				b.open(h.folder + "?/games")
				eval[any](b, `page.document.querySelector("#upload").form.submit()`)
				b.see("#problem", "")
				b.until(`page.location.search === "?/games"`) // and not the form's own address, which a reload would post to
			}
			secret, wrong := b.startDaily(h.folder)
			b.guess(wrong)
			if testenv.CI() {
				b.kill()
				b = launch(h, home)
			}
			b.open(h.folder)
			b.click("#daily")
			b.see("#submit", "")
			b.wantRows(wrong)
			game := eval[string](b, `page.location.href`)

			h.release.Store(releaseFolder("next"))
			h.offline.Store(false)
			b.open(game)
			b.until(updateWaits)
			h.offline.Store(true)
			b.open(game)
			b.see("footer", firstFooter)
			b.guess(secret)
			b.see("main", h.folder+"?/daily") // in the result to share

			b.click(".wordmark")
			b.see("footer", nextFooter)
			b.open(game)
			b.click("#review")
			b.see("#move-1", wrong)
			b.open(h.folder + "?/daily")
			b.see("main", "Your streak is 1 day")

			if kept := b.storedKeys("codebreaker /my%20games/ download", "pieces"); !slices.Equal(kept, piecesOf("next")) {
				t.Errorf("the browser keeps the pieces %v, want only the new release's", kept)
			}
			cached := eval[int](b, `page.caches.open("codebreaker /my%20games/").then(cache => cache.keys()).then(all => all.length)`)
			if cached != 2 {
				t.Errorf("the cache has %d files, want only the two of the new release", cached)
			}
			if len(b.storedKeys("codebreaker /my%20games/", "blocks")) == 0 {
				t.Error("the games are not where every release looks for them")
			}
		})
	}
}

func TestTheFolderHasItsNoticesAndIsAnApp(t *testing.T) {
	newHost(t)
	for file, phrases := range map[string][]string{
		"NOTICES.txt": {
			"==== Go: LICENSE", "==== fzstd: LICENSE", "sqlite-wasm: LICENSE", "Emscripten authors", "SIL OPEN FONT LICENSE", "boombuler/barcode: LICENSE",
		},
		"static/app/site.webmanifest": {`"standalone"`},
	} {
		text := string(must(os.ReadFile(filepath.Join(releaseFolder("first"), file))))
		for _, phrase := range phrases {
			if !strings.Contains(text, phrase) {
				t.Errorf("%s lacks %q", file, phrase)
			}
		}
	}
}
