//go:build unix

package main

import (
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/play"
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

func TestAGameOutlastsTheNetworkTheBrowserAndItsRelease(t *testing.T) {
	for name, launch := range map[string]launcher{"Chromium": launchChromium, "WebKit": launchWebKit, "Firefox": launchFirefox} {
		t.Run(name, func(t *testing.T) {
			h, home := newHost(t), newHome(t)
			b := launch(h, home)
			b.open(h.folder)
			b.click("#try-puzzle") // it is held until the game has loaded
			b.click("#give-up")
			b.see("#outcome", "")
			if sent := h.sent.Load(); inCI && sent > 4_500_000 {
				t.Errorf("the first visit took %d bytes, want at most 4.5 MB", sent)
			}

			t.Log("bytes in the first visit:", h.sent.Load())

			h.offline.Store(true)
			secret, wrong := b.startDaily(h.folder)
			b.guess(wrong)
			b.kill()

			b = launch(h, home)
			b.open(h.folder)
			b.click("#resume")
			b.see("#submit", "")
			b.wantRows(wrong)
			game := eval[string](b, `page.location.href`)

			h.release.Store("next")
			h.offline.Store(false)
			b.open(game)
			b.until(`page.navigator.serviceWorker.ready.then(registration => registration.waiting !== null)`)
			h.offline.Store(true)
			b.open(game)
			b.see("footer", firstFooter)
			b.guess(secret)
			b.see("main", h.folder+"?/daily") // in the result to share

			b.click("#review")
			b.see("footer", nextFooter)
			b.see("#move-1", wrong)
			b.open(h.folder + "?/daily")
			b.see("main", "Your streak is 1 day")
			if kept := eval[[]string](b, `page.caches.keys().then(([name]) => page.caches.open(name)).then(cache => cache.keys()).then(all => all.map(r => r.url))`); len(kept) != 2 {
				t.Errorf("the browser keeps %s, want only the two files of the new release", strings.Join(kept, " "))
			}
		})
	}
}
