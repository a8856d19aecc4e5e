package web_test

import (
	"net/http"
	"path"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

func TestASlowCoachDoesNotHoldUpTheResult(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.openGame(practice(game.Classic(), "DAEC"), "AAAA", "BBBB")
	release := b.hold(func(r *http.Request) bool { return r.URL.Query().Has("debrief") })
	b.guess("DAEC")
	b.see("#outcome", "80 points")
	b.see("#skill", "The coach is looking")
	_, before := b.aim("#again")
	release()
	b.see("#skill", "out of 100")
	_, after := b.aim("#again")
	equal(t, "the place of Play again, once the coach has answered", after, before)
	b.see("#lesson", reviewOf(t, b.game()).Takeaway.String())
}

func TestTheWelcomePuzzleIsWalkedThroughAndLeadsToTheNext(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.resize(smallPhone)
	b.open("/")
	b.follow("#try-puzzle")
	hints := must(b.account(b.key()).Hint(t.Context(), path.Base(b.address()))).Hints
	for _, hint := range hints[:len(hints)-1] {
		b.click("#hint")
		b.readPart(hint.Reasoning[0].Parts[0])
	}
	b.click("#hint")
	b.click(".tray [data-fill]")
	b.click("#submit")
	b.see("#outcome", "Solved!")

	b.follow("#again")
	b.press(string(b.game().Secret) + kb.Enter)
	b.see("#outcome", "Solved!")
}

func TestShareIsInSightAfterADaily(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.resize(smallPhone)
	board := b.startGame(b.enroll(), play.Setup{Daily: "2027-01-15"})
	b.open(b.finish(b.key(), board, 9))
	b.see("#skill", "out of 100")
	b.await(`document.querySelector("#share-now").getBoundingClientRect().bottom <= innerHeight`)
}
