package web_test

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

func TestADailyAcrossMidnight(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	call(b, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "America/New_York"})
	b.setClock("2027-01-15T23:59:00-05:00") // the 16th in UTC
	b.open("/daily")
	b.see(".invitation", "Friday 15 January Daily #46")
	b.follow("#play")
	first := b.game()
	b.guess(misses(first, 1)[0])
	equal(t, "standings before the end", b.count("#standings"), 0)

	b.setClock("2027-01-16T00:01:00-05:00")
	b.guess(string(first.Secret))
	b.see("#share-text", "daily #46: 2/10")
	b.see("#standings .you", "Won in 2")
	b.see("#next-daily", "streak: 1 day")

	b.see("#skill", "out of 100")
	b.see("#next-daily", "Today's daily is open")
	b.finish(b.key(), b.startGame(b.key(), play.Setup{Daily: "2027-01-16"}), 1)
	b.reload()
	b.see("#next-daily", "23 hours 59 minutes")

	b.setClock("2027-01-17T08:00:00-05:00")
	eval[chromedp.Void](b, `document.dispatchEvent(new Event("visibilitychange"))`) // the player comes back to the tab
	b.see("#next-daily", "Today's daily is open")
}

func TestSharingFallsBackToTheClipboardAndThenToASelection(t *testing.T) {
	t.Parallel()
	for _, device := range []struct{ name, sheet, clipboard, handed, label string }{
		{"share sheet", `async ({text}) => window.sheet = text`, `undefined`, `window.sheet`, "Share"},
		{"clipboard", `async () => { throw new TypeError() }`, `{writeText: async text => window.clip = text}`, `window.clip`, "Copied"},
		{"neither", `undefined`, `undefined`, `getSelection().toString()`, "Copied"},
	} {
		t.Run(device.name, func(t *testing.T) {
			b := newSite(t).browser()
			b.resize(phone)
			b.openGame(practice(game.Classic(), "ABCD"), "ACDF", "ABCD")
			eval[chromedp.Void](b, `void Object.defineProperties(navigator, {share: {value: `+device.sheet+`}, clipboard: {value: `+device.clipboard+`}})`)
			b.see("#skill", "out of 100") // the lesson comes above the button
			b.click("#share")
			b.await(device.handed + script(`?.startsWith(%s)`, "Codebreaker classic practice: 2/10\n●○○·\n●●●●\nI took 2. Can you do better?\n"+b.URL+"/with/CB1"))
			b.see("#share", device.label)
		})
	}
}
