//go:build unix

package main

import (
	"strings"
	"testing"
)

// linkAt gives the link that an element shows for one host, as another host would have it.
func (t *tab) linkAt(selector string, from, to *host) string {
	t.tb.Helper()
	t.see(selector, from.folder+"?/with/")
	_, rest, _ := strings.Cut(eval[string](t, script(`page.document.querySelector(%s).textContent`, selector)), from.folder)
	return to.folder + rest
}

func TestALinkGoesToAnotherHostAndBack(t *testing.T) {
	here, there := newHost(t), newHost(t)
	b := launchChromium(here, newHome(t))
	b.install(here.folder)
	b.open(here.folder + "?/new")
	b.click("main button.primary")
	b.click("#give-up")
	b.see("#outcome", "It was")
	secret := strings.ReplaceAll(eval[string](b, `page.document.querySelector("#outcome [translate]").textContent`), " ", "")

	b.open(b.linkAt("#share-text", here, there) + "=&fbclid=1") // a first visit
	b.see("h1", "Can you do better?")
	b.click("#play")
	b.guess(secret)
	b.see("#comparison", "Won in 1, skill")
	eval[any](b, `page.document.querySelector("#name").value = "Zoë & Co"`)
	b.click("#add-name")
	b.see("#sender summary", "Zoë & Co")

	b.open(b.linkAt("#share-text", there, here))
	b.see(".comparison h2", "You")
	b.see(".comparison h2", "Zoë & Co")
	b.click("#another")
	b.see("h1", "Set a code for a friend")
	eval[any](b, typeGuess(secret))

	b.open(b.linkAt("#link", here, there))
	b.see("h1", "set you a code")
	b.click("#play")
	b.guess(secret)
	b.see("#share-now", "Send your reply")
}
