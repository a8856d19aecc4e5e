package web_test

import (
	"encoding/json"
	"fmt"
	"testing"
)

func TestAGameAReviewAndAPuzzleInOtherBrowsers(t *testing.T) {
	t.Parallel()
	skipBrowserIfShort(t)
	for name, start := range map[string]func(*testing.T) driver{"WebKit": startWebKit, "Firefox": startFirefox} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			b := otherBrowser{t, start(t)}
			defer b.do("quit", object{})

			b.do("url", object{"url": s.URL})
			b.click("#try-puzzle")
			b.click("#hint")
			b.see(".row.lit", "Guess")
			b.point("#pick-F", "#slot-1")
			b.click("#pick-E")
			b.see(".slots", "FE")
			b.picture(name + "-puzzle")
			b.press("cd" + enterKey)
			b.see("#outcome", "Solved!")

			b.do("url", object{"url": s.URL + "/new"})
			b.click("#play-classic")
			b.see(".stake", "100")
			b.press("aabb" + enterKey)
			b.see(".played", "AABB")
			b.picture(name + "-game")
			if b.find("#outcome", "") != nil { // the guess was not the code
				b.click(".quit summary")
				b.click("#give-up")
			}
			b.see("#skill", "out of 100")
			b.picture(name + "-result")
			b.click("#review")
			b.see("#move-1", "AABB")
			b.picture(name + "-review")
		})
	}
}

// enterKey is Enter, in WebDriver's private characters.
const enterKey = "\uE007"

// An otherBrowser is used as a player would use it, through WebDriver.
type otherBrowser struct {
	t    *testing.T
	send driver
}

func (b otherBrowser) do(command string, params object) json.RawMessage {
	b.t.Helper()
	reply, err := b.send(command, params)
	if err != nil {
		b.t.Fatal(err)
	}
	return reply
}

// find gives an error unless the page has loaded, is not busy, and has an element with a phrase in it.
func (b otherBrowser) find(selector, phrase string) error {
	found, err := b.send("execute/sync", object{"args": []string{selector, phrase}, "script": `return document.readyState === "complete" &&
		!document.querySelector("[aria-busy]") && [...document.querySelectorAll(arguments[0])].some(e => e.textContent.includes(arguments[1]))`})
	if err == nil && string(found) != "true" {
		return fmt.Errorf("no %s has %q", selector, phrase)
	}
	return err
}

func (b otherBrowser) see(selector, phrase string) {
	b.t.Helper()
	eventually(b.t, func() error { return b.find(selector, phrase) })
}

func (b otherBrowser) click(selector string) {
	b.t.Helper()
	b.point(selector, selector)
}

// point presses the mouse's button on one element, and releases it on another.
func (b otherBrowser) point(from, to string) {
	b.t.Helper()
	moveTo := func(selector string) object {
		b.see("html:not(.just-opened, .just-pressed) "+selector, "")
		element := b.do("execute/sync", object{"args": []string{selector}, "script": `const e = document.querySelector(arguments[0]);
			e.scrollIntoView({block: "nearest"});
			return e`})
		return object{"type": "pointerMove", "origin": element, "x": 0, "y": 0}
	}
	actions := []object{moveTo(from), {"type": "pointerDown", "button": 0}, moveTo(to), {"type": "pointerUp", "button": 0}}
	b.do("actions", object{"actions": []object{{"id": "mouse", "type": "pointer", "actions": actions}}})
}

func (b otherBrowser) press(keys string) {
	b.t.Helper()
	var actions []object
	for _, key := range keys {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	b.do("actions", object{"actions": []object{{"id": "keyboard", "type": "key", "actions": actions}}})
}

// picture saves one where -screenshots asks for them.
func (b otherBrowser) picture(name string) {
	if *screenshots == "" {
		return
	}
	var png []byte
	if err := json.Unmarshal(b.do("screenshot", object{}), &png); err != nil {
		b.t.Fatal(err)
	}
	savePicture(b.t, name, png)
}
