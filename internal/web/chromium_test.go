package web_test

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os/exec"
	"path"
	"regexp"
	goruntime "runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	cdplog "github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/testenv"
)

// timeout is how long a page may take to do anything, on the slowest of machines.
const timeout = 30 * time.Second

func skipBrowserIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it runs a browser")
	}
}

var stopChromium = func() {}

func TestMain(m *testing.M) {
	defer func() { stopChromium() }()
	// A test in a browser spends much of its time waiting, such as for a double tap to be over. The command line may still say otherwise.
	_ = flag.Set("test.parallel", strconv.Itoa(min(2*goruntime.GOMAXPROCS(0), 12)))
	m.Run()
}

// unusedFeatures would each start a process or a frame for every window or page, and no test sees them.
const unusedFeatures = "Translate,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup," +
	"PreloadTopChromeWebUI,SpareRendererForSitePerProcess," +
	"RenderDocument,BackForwardCache,ProactivelySwapBrowsingInstance,PaintHolding,OriginKeyedProcessesByDefault"

var browsers = flag.String("chromium", "chromium-headless-shell chromium chromium-browser google-chrome", "the `programs` to try, in order")

// chromium starts the one process that all the tests share. It gives nil where none is installed.
var chromium = sync.OnceValues(func() (context.Context, error) {
	for name := range strings.FieldsSeq(*browsers) {
		if program, err := exec.LookPath(name); err == nil {
			options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.NoSandbox, chromedp.DisableGPU,
				chromedp.Flag("no-proxy-server", true),
				chromedp.Flag("host-resolver-rules", "MAP classroom.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
				chromedp.Flag("disable-features", unusedFeatures),
				chromedp.Flag("blink-settings", "primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4")) // a mouse
			ctx, release := chromedp.NewExecAllocator(context.Background(), options...)
			ctx, _ = chromedp.NewContext(ctx)
			stopChromium = func() {
				_ = chromedp.Cancel(ctx) // release ends it anyway
				release()
			}
			return ctx, chromedp.Do(ctx)
		}
	}
	return nil, nil
})

// A screen is a size of window.
type screen struct {
	name          string
	width, height int64
	touched       bool
}

var (
	smallPhone = screen{"small", 320, 568, true}
	phone      = screen{"phone", 390, 844, true}
	sideways   = screen{"sideways", 667, 331, true}
	desktop    = screen{"desktop", 1280, 800, false}
)

// A tab is used as a player would use it: by the pointer and the keys. A script error or a breach of policy fails its test.
type tab struct {
	*site
	ctx     context.Context
	window  *window
	touched bool
}

// A window is a tab of Chromium's. To open one costs more than most tests do, so a test that passes hands its own on.
type window struct {
	ctx     context.Context
	close   func()
	altered bool // by a command whose effect would outlast the test
}

var spareWindows = make(chan *window, 16)

// passingCommands leave nothing behind that the next test does not clear or set.
var passingCommands = regexp.MustCompile(`^(Input\.|DOM\.|Storage\.|Network\..*Cookie|Emulation\.setEmulatedMedia|Page\.bringToFront)`)

// browser gives a tab with cookies and storage of its own.
func (s *site) browser() *tab {
	s.t.Helper()
	skipBrowserIfShort(s.t)
	root, err := chromium()
	if err != nil {
		s.t.Fatalf("starting Chromium: %v", err)
	}
	if root == nil {
		testenv.Missing(s.t, "Chromium is not installed")
	}
	var w *window
	select {
	case w = <-spareWindows:
	default:
		w = s.openWindow(root, chromedp.WithNewBrowserContext())
	}
	s.t.Cleanup(func() {
		s.intercept.Store(nil)
		leave := chromedp.Navigate(s.URL + "/robots.txt") // about:blank would cost the window its process
		if s.t.Failed() || w.altered || len(spareWindows) == cap(spareWindows) || chromedp.Do(w.ctx, leave) != nil {
			w.close()
			return
		}
		spareWindows <- w
	})
	b := s.tabIn(w)
	call(b, network.ClearBrowserCookies, struct{}{})
	call(b, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: s.URL, StorageTypes: "local_storage"}) // a port may come round again
	return b
}

// another opens a second tab in the same browser.
func (b *tab) another() *tab {
	w := b.openWindow(b.ctx)
	b.t.Cleanup(w.close)
	return b.tabIn(w)
}

func (s *site) openWindow(parent context.Context, options ...chromedp.ContextOption) *window {
	s.t.Helper()
	ctx, closeWindow := chromedp.NewContext(parent, options...)
	if err := chromedp.Do(ctx); err != nil {
		s.t.Fatal(err)
	}
	for _, domain := range []string{"Network", "CSS", "DOM"} { // to report every request and style is much of the work of a page load
		must(cdp.Call(ctx, chromedp.FromContext(ctx).Target, cdp.Command[cdp.Empty, cdp.Empty]{Method: domain + ".disable"}, cdp.Empty{}))
	}
	return &window{ctx: ctx, close: closeWindow}
}

func (s *site) tabIn(w *window) *tab {
	s.t.Helper()
	var faults sync.Map
	ctx, stopListening := context.WithCancel(w.ctx)
	s.t.Cleanup(func() {
		stopListening()
		for fault := range faults.Range {
			s.t.Errorf("in the browser: %v", fault)
		}
	})
	if err := chromedp.Listen(ctx, func(event any) {
		switch event := event.(type) {
		case *runtime.EventExceptionThrown:
			faults.Store(&chromedp.ExceptionError{ExceptionDetails: event.ExceptionDetails}, true)
		case *cdplog.EventEntryAdded:
			if event.Entry.Source == cdplog.EntrySourceSecurity {
				faults.Store(event.Entry.Text, true)
			}
		}
	}); err != nil {
		s.t.Fatal(err)
	}
	b := &tab{site: s, ctx: ctx, window: w}
	b.resize(desktop)
	b.prefer("light", "reduce")
	return b
}

func run[T any](b *tab, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, timeout)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatal(err)
	}
	return value
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	b.window.altered = b.window.altered || !passingCommands.MatchString(command.Method)
	return run(b, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

// script puts arguments into JavaScript, as JSON.
func script(format string, args ...any) string {
	written := make([]any, len(args))
	for i, arg := range args {
		written[i] = must(json.Marshal(arg))
	}
	return fmt.Sprintf(format, written...)
}

func eval[T any](b *tab, expression string) T {
	b.t.Helper()
	return run(b, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// await waits until a page is loaded, has no form on its way, and meets a condition.
func (b *tab) await(condition string) {
	b.t.Helper()
	b.until(`document.readyState === "complete" && !document.querySelector("[aria-busy]") && (` + condition + `)`)
}

func (b *tab) until(condition string) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, timeout)
	defer cancel()
	test := `Boolean(` + condition + `)`
	for pause := 5 * time.Millisecond; ; pause = min(2*pause, 80*time.Millisecond) { // to ask more often would slow the page down
		met, err := chromedp.Run(ctx, chromedp.Evaluate[bool](test)) // it fails between two pages
		if met {
			return
		}
		if ctx.Err() != nil {
			b.t.Fatalf("waiting for %s: %v\n%s", condition, err, eval[string](b, `location.href + "\n" + document.body.innerText`))
		}
		time.Sleep(pause)
	}
}

// see waits until an element is on show and has a phrase in it.
func (b *tab) see(selector, phrase string) {
	b.t.Helper()
	b.await(script(`[...document.querySelectorAll(%s)].some(e => e.checkVisibility() && e.textContent.replace(/\s+/g, " ").includes(%s))`,
		selector, phrase))
}

// hear waits until a screen reader has been given a phrase.
func (b *tab) hear(phrase string) {
	b.t.Helper()
	b.see("[role=status]", phrase)
}

func (b *tab) count(selector string) int {
	b.t.Helper()
	return eval[int](b, script(`document.querySelectorAll(%s).length`, selector))
}

func (b *tab) text(selector string) string {
	b.t.Helper()
	b.see(selector, "")
	return eval[string](b, script(`document.querySelector(%s).textContent`, selector))
}

// loading does something that leads to another page, and waits for that page.
func (b *tab) loading(do func()) {
	b.t.Helper()
	began := b.loadedAt()
	do()
	b.await(script(`performance.timeOrigin !== %s`, began))
}

func (b *tab) loadedAt() float64 { return eval[float64](b, `performance.timeOrigin`) }

func (b *tab) open(address string) {
	b.t.Helper()
	run(b, chromedp.Navigate(b.URL+address))
	b.await("true")
}

func (b *tab) reload() {
	b.t.Helper()
	b.loading(func() { run(b, chromedp.Reload()) })
}

func (b *tab) back() {
	b.t.Helper()
	b.loading(func() { eval[chromedp.Void](b, `history.back()`) })
}

func (b *tab) address() string { return eval[string](b, `location.pathname`) }

// aim scrolls to an element and gives its centre, once nothing else lies over that.
func (b *tab) aim(selector string) (x, y float64) {
	b.t.Helper()
	b.await(script(`(e => {
		e?.scrollIntoView({block: "nearest"});
		const box = e?.getClientRects()[0];
		window.centre = box && [box.x + box.width / 2, box.y + box.height / 2];
		return box && e.contains(document.elementFromPoint(...centre));
	})(document.querySelector(%s))`, selector))
	centre := eval[[]float64](b, `centre`)
	return centre[0], centre[1]
}

// click clicks on an element, or taps it on a phone.
func (b *tab) click(selector string, options ...chromedp.MouseOption) {
	b.t.Helper()
	if x, y := b.aim(selector); b.touched {
		run(b, chromedp.TapXY(x, y))
	} else {
		run(b, chromedp.MouseClickXY(x, y, options...))
	}
}

// follow clicks on something that loads a page.
func (b *tab) follow(selector string) {
	b.t.Helper()
	b.loading(func() { b.click(selector) })
}

func (b *tab) press(keys string) {
	b.t.Helper()
	run(b, chromedp.KeyEvent(keys))
}

// tabTo presses Tab until an element has the focus.
func (b *tab) tabTo(selector string) {
	b.t.Helper()
	for range 100 {
		if b.count(selector+":focus") > 0 {
			return
		}
		b.press("\t")
	}
	b.t.Fatalf("Tab never reaches %s", selector)
}

func (b *tab) resize(s screen) {
	b.t.Helper()
	var options []chromedp.EmulateViewportOption
	b.touched = s.touched
	if b.touched {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	run(b, chromedp.EmulateViewport(s.width, s.height, options...))
}

func (b *tab) prefer(scheme, motion string) {
	b.t.Helper()
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: motion},
	}})
}

func (b *tab) disableScripts() {
	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
}

func (b *tab) key() string {
	b.t.Helper()
	for _, cookie := range call(b, network.GetCookies, network.GetCookiesParams{URLs: []string{b.URL}}).Cookies {
		if cookie.Name == request.KeyCookie || cookie.Name == request.KeyCookie+"_"+must(b.service.StoreID(b.t.Context())) {
			key, _, _ := strings.Cut(cookie.Value, ".")
			return key
		}
	}
	return ""
}

// enroll gives the browser a key if it has none.
func (b *tab) enroll() (key string) {
	b.t.Helper()
	key = b.key()
	if key == "" {
		key = b.register()
		call(b, network.SetCookie, network.SetCookieParams{Name: request.KeyCookie, Value: key, URL: b.URL})
	}
	return key
}

// openGame opens the board of a game in which some guesses have been made.
func (b *tab) openGame(setup play.Setup, guesses ...string) {
	b.t.Helper()
	b.open(b.startGame(b.enroll(), setup, guesses...))
}

// game is what the store holds of the game on show.
func (b *tab) game() game.Game { return b.storedGame(b.key(), b.address()) }

func (b *tab) pick(symbols string) {
	b.t.Helper()
	for _, symbol := range symbols {
		b.click("#pick-" + string(symbol))
	}
}

// guess plays a code by the pointer, and waits for its row.
func (b *tab) guess(code string) {
	b.t.Helper()
	b.pick(code)
	b.click("#submit")
	b.awaitRow(code)
}

// guessElsewhere plays a code in the game on show, as another device would.
func (b *tab) guessElsewhere(code string) {
	must(b.account(b.key()).Guess(b.t.Context(), path.Base(b.address()), code))
}

func (b *tab) awaitRow(code string) {
	b.t.Helper()
	b.see(`[data-guess="`+strings.ToUpper(code)+`"]`, "")
}

// wantDraft waits until the row being filled shows some pegs, with _ for an empty place.
func (b *tab) wantDraft(pegs string) {
	b.t.Helper()
	b.await(script(`[...document.querySelectorAll("[data-slot]")].map(slot => slot.textContent || "_").join("") === %s`, pegs))
}

// wantRows checks the guesses on the page, and that the store has no others.
func (b *tab) wantRows(guesses ...string) {
	b.t.Helper()
	b.await(script(`[...document.querySelectorAll("[data-guess]")].map(row => row.dataset.guess).join() === %s`, strings.Join(guesses, ",")))
	equal(b.t, "guesses in the store", len(b.game().Clues), len(guesses))
}
