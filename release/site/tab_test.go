//go:build unix

package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/serviceworker"
	"github.com/chromedp/chromedp"
)

// A tab is a page in any of the browsers.
type tab struct {
	tb       testing.TB
	evaluate func(expression string) (json.RawMessage, error) // in which "page" is the tab's window
	kill     func()                                           // the whole browser
	chromium context.Context                                  // nil in any other
}

// script puts arguments into JavaScript, as JSON.
func script(format string, args ...any) string {
	written := make([]any, len(args))
	for i, arg := range args {
		written[i] = must(json.Marshal(arg))
	}
	return fmt.Sprintf(format, written...)
}

func eval[T any](t *tab, expression string) (value T) {
	t.tb.Helper()
	reply, err := t.evaluate(expression)
	if err == nil {
		err = json.Unmarshal(reply, &value)
	}
	if err != nil {
		t.tb.Fatalf("%s: %v", expression, err)
	}
	return value
}

// eventually tries something until it works.
func (t *tab) eventually(try func() error) {
	t.tb.Helper()
	for deadline := time.Now().Add(timeout); ; time.Sleep(20 * time.Millisecond) {
		err := try()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.tb.Fatalf("%v\n%s", err, eval[string](t, `page.location.href + "\n" + page.document.body.innerText.replace(/\s+/g, " ")`))
		}
	}
}

func (t *tab) until(condition string) {
	t.tb.Helper()
	t.eventually(func() error {
		if met, err := t.evaluate(condition); string(met) != "true" { // it fails between two pages
			return errors.Join(fmt.Errorf("waiting for %s", condition), err)
		}
		return nil
	})
}

// see waits until the page has loaded, has no form on its way, and has an element with a phrase in it.
func (t *tab) see(selector, phrase string) {
	t.tb.Helper()
	t.until(script(`page.document.readyState === "complete" && !page.leaving && !page.document.querySelector("[aria-busy]") &&
		[...page.document.querySelectorAll(%s)].some(e => e.textContent.includes(%s))`, selector, phrase))
}

func (t *tab) open(address string) {
	t.tb.Helper()
	eval[any](t, script(`(page.leaving = true, page.location.href = %s)`, address))
	t.see("main, #problem", "")
}

func (t *tab) click(selector string) {
	t.tb.Helper()
	t.see(selector, "")
	eval[any](t, script(`page.document.querySelector(%s).click()`, selector))
}

// install opens a copy of the game, and waits until it has loaded.
func (t *tab) install(folder string) {
	t.tb.Helper()
	t.open(folder)
	t.see("#installing", "Ready to play")
}

// typeGuess is the script that types a code and presses Enter.
func typeGuess(code string) string {
	return script(`[...%s, "Enter"].forEach(key => page.document.body.dispatchEvent(new page.KeyboardEvent("keydown", {key, bubbles: true})))`, code)
}

func (t *tab) guess(code string) {
	t.tb.Helper()
	t.see("#submit", "")
	eval[any](t, typeGuess(code))
	t.see(`[data-guess="`+code+`"]`, "")
}

func (t *tab) wantRows(guesses string) {
	t.tb.Helper()
	t.see("#pegboard", "")
	if rows := eval[string](t, `[...page.document.querySelectorAll("[data-guess]")].map(row => row.dataset.guess).join(" ")`); rows != guesses {
		t.tb.Fatalf("the rows are %q, want %q", rows, guesses)
	}
}

// shows reports whether an element can be seen.
func (t *tab) shows(selector string) bool {
	t.tb.Helper()
	return eval[bool](t, script(`page.document.querySelector(%s).checkVisibility()`, selector))
}

// storedKeys lists what a store of IndexedDB has.
func (t *tab) storedKeys(database, store string) []string {
	t.tb.Helper()
	return eval[[]string](t, script(`new Promise(resolve => page.indexedDB.open(%s).onsuccess = ({target: {result: db}}) => {
		db.transaction(%[2]s).objectStore(%[2]s).getAllKeys().onsuccess = ({target}) => resolve(target.result.map(String));
		db.close();
	})`, database, store))
}

// call sends Chromium a command of its DevTools protocol.
func call[P, R any](t *tab, command cdp.Command[P, R], params P) R {
	t.tb.Helper()
	result, err := chromedp.Run(t.chromium, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
	if err != nil {
		t.tb.Fatal(err)
	}
	return result
}

// stopWorker does in Chromium what any browser does to a worker that is idle.
func (t *tab) stopWorker() {
	t.tb.Helper()
	call(t, serviceworker.Enable, cdp.Empty{})
	call(t, serviceworker.StopAllWorkers, cdp.Empty{})
}

// forceReload is a reload that goes round the worker, in Chromium.
func (t *tab) forceReload() {
	t.tb.Helper()
	eval[any](t, `page.leaving = true`)
	call(t, page.Reload, page.ReloadParams{IgnoreCache: new(true)})
}

// close ends a tab of Chromium.
func (t *tab) close() {
	t.tb.Helper()
	must(0, chromedp.Cancel(t.chromium))
}

func (t *tab) toFront() {
	t.tb.Helper()
	call(t, page.BringToFront, cdp.Empty{})
}
