package web_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/testenv"
)

func TestWinningAndLosing(t *testing.T) {
	t.Parallel()
	for _, way := range []struct {
		name    string
		prepare func(b *tab)
		choose  func(b *tab, selector string) // something that loads a page
		guess   func(b *tab, code string)
		loads   bool // whether a guess loads a page
	}{
		{name: "touch", prepare: func(b *tab) { b.resize(phone) }, choose: (*tab).follow, guess: (*tab).guess},
		{
			name: "keyboard", prepare: func(*tab) {},
			choose: func(b *tab, selector string) {
				b.tabTo(selector)
				b.loading(func() { b.press(kb.Enter) })
			},
			guess: func(b *tab, code string) {
				b.press(strings.ToLower(code) + kb.Enter)
				b.awaitRow(code)
			},
		},
		{
			name: "no script", prepare: (*tab).disableScripts, choose: (*tab).follow, loads: true,
			guess: func(b *tab, code string) {
				b.await(`document.activeElement.name === "code"`)
				b.loading(func() { b.press(strings.ToLower(code) + kb.Enter) })
			},
		},
	} {
		t.Run(way.name, func(t *testing.T) {
			b := newSite(t).browser()
			way.prepare(b)
			b.open("/")
			way.choose(b, "#play")

			g, loaded := b.game(), b.loadedAt()
			way.guess(b, misses(g, 1)[0])
			b.see(".stake", "90 at stake")
			way.guess(b, string(g.Secret))
			b.see("#outcome", "Cracked in 2! 90 points")
			equal(t, "a page was loaded", b.loadedAt() != loaded, way.loads)

			way.choose(b, "#again")
			g = b.game()
			wrong := misses(g, 10)
			for _, miss := range wrong[:9] {
				b.guessElsewhere(miss)
			}
			b.reload()
			equal(t, "covered pegs", b.count(".shield .covered"), 4)
			way.guess(b, wrong[9])
			b.see("#outcome", "It was "+g.Secret.Spaced())
			b.see(".shield", string(g.Secret))

			b.open("/games")
			b.see("#win-rate", "50%")
			b.see("#points", "90")
		})
	}
}

func TestTheGameWorksWhereScriptsAreBlocked(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.intercept.Store(new(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if strings.HasSuffix(r.URL.Path, ".js") {
			panic(http.ErrAbortHandler)
		}
		server.ServeHTTP(w, r)
	}))
	b.openGame(practice(game.Classic(), "ABCD"))
	b.click(".entry")
	b.press("acdf")
	b.follow("#submit")
	b.follow("#hint")
	b.see(".coach", "")
	b.wantRows("ACDF")
}

func TestEditingARowWithThePointer(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.openGame(practice(game.Classic(), "ABCD"), "FFEE")

	b.pick("ABC")
	b.click("#erase")
	b.wantDraft("AB__")
	b.click("#submit")
	b.see(".refusal", "Place 3 is empty")
	b.pick("DEF")
	b.see("#notice", "The row is full")
	b.click("#slot-2")
	b.pick("C")
	b.wantDraft("ACDE")
	b.see("#notice", "None of those is in the code")
	b.wantRows("FFEE") // a full row waits

	b.click("#copy-1")
	b.wantDraft("FFEE")
}

func TestEditingARowWithTheKeys(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.openGame(practice(game.Classic(), "ABCD"), "FFEE")

	b.press("abc" + kb.Backspace)
	b.wantDraft("AB__")
	b.press(kb.ArrowLeft + kb.ArrowLeft + "F")
	b.wantDraft("FB__")
	b.hear("Place 1: F")
	b.press(kb.Escape)
	b.wantDraft("____")
	b.await(`scrollTo(0, 40), scrollY > 0`)
	b.press(kb.ArrowUp)
	b.wantDraft("FFEE")
	b.press(kb.Escape)

	for _, symbol := range "ACDF" { // as with a screen reader, which keeps the letters for itself
		b.tabTo("#pick-" + string(symbol))
		b.press(kb.Enter)
	}
	b.tabTo("#submit")
	b.press(kb.Enter)
	b.hear("Guess 2: 1 exact, 2 near. 8 guesses left.")
	equal(t, "Submit keeps the focus", b.count("#submit:focus"), 1)
}

// drag moves the mouse, or a finger on a phone, from one element to another.
func (b *tab) drag(from, to string) {
	b.t.Helper()
	toX, toY := b.aim(to)
	x, y := b.aim(from)
	if b.touched {
		for _, touch := range []input.DispatchTouchEventParams{
			{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: x, Y: y}}},
			{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: toX, Y: toY}}},
			{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
		} {
			call(b, input.DispatchTouchEvent, touch)
		}
		return
	}
	run(b, chromedp.Steps(
		chromedp.MouseEvent("mousePressed", x, y, chromedp.ButtonLeft),
		chromedp.MouseEvent("mouseMoved", toX, toY, chromedp.ButtonLeft),
		chromedp.MouseEvent("mouseReleased", toX, toY, chromedp.ButtonLeft)))
}

func TestDraggingPegs(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	for _, screen := range []screen{desktop, phone} {
		b.resize(screen)
		b.openGame(practice(game.Classic(), "ABCD"))
		b.drag("#pick-C", "#slot-3")
		b.drag("#pick-A", "#slot-1")
		b.wantDraft("A_C_")
		b.drag("#slot-1", "#slot-3")
		b.wantDraft("C_A_")
		b.drag("#slot-1", "#submit")
		b.wantDraft("__A_")
		equal(t, "refusals", b.count(".refusal"), 0)
	}

	// A second finger comes and goes while the first is dragging.
	at := func(finger float64, selector string) *input.TouchPoint {
		x, y := b.aim(selector)
		return &input.TouchPoint{ID: &finger, X: x, Y: y}
	}
	start, midway, end, second := at(1, "#pick-E"), at(1, "#slot-1"), at(1, "#slot-4"), at(2, ".status")
	for _, touch := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{start}},
		{Type: "touchMove", TouchPoints: []*input.TouchPoint{midway}},
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{midway, second}},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{second}},
		{Type: "touchMove", TouchPoints: []*input.TouchPoint{end}},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		call(b, input.DispatchTouchEvent, touch)
	}
	b.wantDraft("__AE")
}

func TestTypingAgreesWithTheRulesReader(t *testing.T) {
	t.Parallel()
	var tests []struct{ Rules, Typed, Code string }
	if err := json.Unmarshal(must(os.ReadFile("../game/testdata/typed_codes.json")), &tests); err != nil {
		t.Fatal(err)
	}
	b := newSite(t).browser()
	var rules game.Rules
	for _, test := range tests {
		if test.Rules != rules.Name() {
			rules = must(game.Preset(test.Rules))
			b.openGame(play.Setup{Rules: rules})
			eval[chromedp.Void](b, `pegboard.addEventListener("submit", event => {
				window.sent = event.defaultPrevented ? "" : pegboard.code.value;
				event.preventDefault();
			})`)
		}
		sent := eval[string](b, script(`for (const key of ["Escape", ...%s, "Enter"]) {
			document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
		}
		sent`, test.Typed))
		played, _ := rules.ParseCode(sent) // the server may yet refuse what is sent
		equal(t, test.Rules+" plays for "+test.Typed, string(played), test.Code)
	}
}

func TestPegsAreTypedOnAnyKeyboard(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.openGame(practice(game.Classic(), "ABCD"))
	for want, keys := range map[string][][2]string{
		"AC__": {{"ф", "KeyA"}, {"ؤ", "KeyC"}},     // Russian and Arabic
		"BE__": {{"é", "Digit2"}, {"(", "Digit5"}}, // AZERTY
	} {
		b.press(kb.Escape)
		for _, key := range keys {
			call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: key[0], Code: key[1]})
		}
		b.wantDraft(want)
	}
}

func TestOnlyWhatWasTypedIsPlayed(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.openGame(practice(game.Rainbow(), "RGIV"))
	for keys, refusal := range map[string]string{"rxoyg": `"X" is not one of ROYGBIV`, "roygb": "The row was full, so B was left out"} {
		b.press(keys + kb.Enter)
		b.see(".refusal", refusal)
		b.wantRows()
		b.press(kb.Escape)
	}
	b.press("r2yg")
	b.wantDraft("R___")
	b.see("#notice", `"2" is not one of ROYGBIV, so 2YG was left out.`)
	b.press(kb.Escape + "green blue, orange violet")
	b.wantDraft("GBOV")
	equal(t, "a space may scroll", eval[bool](b,
		`document.body.dispatchEvent(new KeyboardEvent("keydown", {key: " ", bubbles: true, cancelable: true}))`), false)
	b.press(kb.Escape + "rx" + kb.Backspace + "oygb" + kb.Backspace + kb.Enter)
	b.wantRows("ROYG")
}

func TestKeysTypedWhileTheScriptLoadsAreKept(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	board := b.startGame(b.enroll(), practice(game.Classic(), "ABCD"))
	release := b.hold(func(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "editor.js") })
	eval[chromedp.Void](b, script(`void (location.href = %s)`, b.URL+board))
	b.until(`document.querySelector("#pegboard")`)
	b.press("ac")
	release()
	b.wantDraft("AC__")
}

func TestPasting(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.openGame(practice(game.Rainbow(), "RGIV"))
	paste := func(text string) {
		eval[chromedp.Void](b, script(`{
			const clipboardData = new DataTransfer();
			clipboardData.setData("text", %s);
			document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
		}`, text))
	}
	paste("r, o")
	b.wantDraft("RO__")
	paste("red green indigo violet\r\n")
	b.wantDraft("RGIV")
	paste("ROYGB")
	b.see(".refusal", "5 pegs")
	paste("RGXV")
	b.see(".refusal", `"X" is not one of ROYGBIV`)
	b.wantDraft("RGIV")
	b.wantRows()
}

func TestARefusalKeepsTheRowAndTheHint(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.openGame(practice(game.Rainbow(), "RGIV"), "ROYG")
	b.click("#hint")
	b.hear("Hint 1 of 3")
	b.press("royg" + kb.Enter)
	b.see(".refusal", "ROYG was already guess 1")
	b.hear("ROYG was already guess 1")
	b.wantDraft("ROYG")
	b.see(".remaining", "7 guesses left")
	equal(t, "hints on show", b.count("#coach .step"), 1)

	b.press(kb.Backspace)
	b.await(`!document.querySelector(".refusal")`)
	b.press("v" + kb.Enter)
	b.hear("Guess 2: 2 exact, 0 near. Place 1 is red. Place 4 is violet. 6 guesses left.")
	b.see(".shield", "R??V")

	b.press("royv" + kb.Enter)
	b.see(".refusal", "was already guess 2")
	b.press("bbbb" + kb.Enter) // a refused row is typed over
	b.wantRows("ROYG", "ROYV", "BBBB")
}

func TestASubmitCountsOnce(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.openGame(practice(game.Classic(), "ABCD"))
	b.pick("AABB")
	b.press(kb.Enter)
	b.wantRows("AABB")
	b.wantDraft("____") // Enter did not press the last peg again

	// On a quick server, the second half of a double click lands on the next state of the board.
	doubleClick := func(code string) {
		b.pick(code)
		x, y := b.aim("#submit")
		run(b, chromedp.MouseClickXY(x, y))
		b.awaitRow(code)
		run(b, chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	}
	doubleClick("CCDD")
	equal(t, "refusals", b.count(".refusal"), 0)
	eval[chromedp.Void](b, `addEventListener("submit", ({target}) => sessionStorage.submitted = target.id)`)
	doubleClick("ABCD")
	equal(t, "the last form submitted", eval[string](b, `sessionStorage.submitted`), "pegboard")
}

// hold keeps some requests from the server until the function that it gives is called.
func (s *site) hold(match func(*http.Request) bool) (release func()) {
	released := make(chan struct{})
	s.intercept.Store(new(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if match(r) {
			select {
			case <-released:
			case <-s.t.Context().Done():
			}
		}
		server.ServeHTTP(w, r)
	}))
	return func() { close(released) }
}

func (s *site) holdPosts() (release func()) {
	return s.hold(func(r *http.Request) bool { return r.Method == http.MethodPost })
}

func TestASlowServerLosesNoKeysOrTaps(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.openGame(practice(game.Classic(), "ABCD"))

	release := b.holdPosts()
	b.press("aabb" + kb.Enter + kb.Enter + "c")
	eval[chromedp.Void](b, `document.querySelector("#pick-D").click()`) // click would wait for the reply
	b.until(`notice.textContent === "One moment…"`)
	release()
	b.wantRows("AABB")
	b.wantDraft("CD__")

	release = b.holdPosts()
	b.click("#hint")
	b.press("e")
	release()
	b.hear("Hint 1 of 3")
	b.wantDraft("CDE_")
	b.click(`#coach .shown [name="hint"]`)
	b.hear("Hint 2 of 3")
}

func TestReloadAndBackLoseNothing(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.openGame(practice(game.Classic(), "ABCD"))
	b.guess("AABB")
	b.pick("CD")
	b.reload()
	b.wantRows("AABB")
	b.wantDraft("CD__")

	b.press("ef" + kb.Enter)
	b.awaitRow("CDEF")
	b.pick("F")
	b.follow(`.site-header [href="/games"]`)
	b.back()
	b.wantRows("AABB", "CDEF")
	b.wantDraft("F___")
}

func TestTwoTabsCostNoGuess(t *testing.T) {
	t.Parallel()
	first := newSite(t).browser()
	first.openGame(practice(game.Classic(), "ABCD"))
	second := first.another()
	second.open(first.address())

	second.pick("CCDD")
	first.wantDraft("CCDD")
	first.guessElsewhere("AABB")
	second.click("#submit")
	second.see(".refusal", "moved on elsewhere")
	second.wantRows("AABB")
	second.wantDraft("CCDD")
	second.click("#submit")
	second.wantRows("AABB", "CCDD")

	eval[chromedp.Void](first, `document.dispatchEvent(new Event("visibilitychange"))`) // the player comes back to it
	first.wantRows("AABB", "CCDD")

	first.click("#pick-F", chromedp.ButtonRight)
	second.see(".crossed", "F")
	second.click("#pick-E", chromedp.ButtonRight)
	first.await(`document.querySelectorAll(".crossed").length === 2`)
}

func TestADroppedConnectionCostsNoGuess(t *testing.T) {
	t.Parallel()
	for name, drop := range map[string]func(http.ResponseWriter, *http.Request, http.Handler){
		"before the guess arrives": func(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) },
		"after the guess is played": func(_ http.ResponseWriter, r *http.Request, server http.Handler) {
			server.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		},
		"at a proxy": func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { w.WriteHeader(http.StatusBadGateway) },
	} {
		t.Run(name, func(t *testing.T) {
			b := newSite(t).browser()
			b.openGame(practice(game.Classic(), "ABCD"))
			b.intercept.Store(&drop)
			b.press("aabb" + kb.Enter)
			b.see(".refusal", "Nothing is lost")
			b.wantDraft("AABB")

			b.intercept.Store(nil)
			b.press(kb.Enter)
			b.wantRows("AABB")
			b.wantDraft("____")
			equal(t, "refusals", b.count(".refusal"), 0)
		})
	}
}

func TestTheBossKey(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.openGame(practice(game.Rainbow(), "RGIV"))
	b.press("ro0")
	b.await(`!document.body.checkVisibility() && document.title === "New tab"`)
	b.press("yg" + kb.Enter + "0")
	b.await(`document.body.checkVisibility() && document.title.startsWith("Rainbow")`)
	b.wantDraft("RO__")

	b.openGame(practice(game.Bulls(), "4071"))
	b.press("0")
	b.wantDraft("0___")
}

func TestTheLastGuessIsInReachOnASmallPhone(t *testing.T) {
	testenv.SkipUnlessCI(t)
	t.Parallel()
	t.Run("upright", func(t *testing.T) { testTheLastGuessIsInReach(t, smallPhone, game.Super(), game.Bulls(), largest()) })
	t.Run("sideways", func(t *testing.T) { testTheLastGuessIsInReach(t, sideways, game.Super(), largest()) })
}

func testTheLastGuessIsInReach(t *testing.T, screen screen, boards ...game.Rules) {
	b := newSite(t).browser()
	b.resize(screen)
	for _, rules := range boards {
		secret := rules.CodeAt(0)
		earlier := misses(game.New(rules, secret), rules.MaxGuesses-1)
		b.openGame(practice(rules, string(secret)), earlier...)
		inReach := func(state, row string) {
			equal(t, fmt.Sprintf("out of reach in %s %s", rules.Title(), state), b.coveredUp("[data-slot], [data-symbol], #submit, "+row), "")
		}
		inReach("at first", ".played:not(:has(+ .played))")
		if rules != largest() { // which is past the solver's limit
			b.askForAllHints()
		}
		b.press(earlier[0])
		b.click("#submit")
		b.see(".refusal", "was already guess 1")
		inReach("with a hint and a refusal", ".broken")
	}
}

func TestLargeTextLeavesRoomForThePegsAndStaysOnTheScreen(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.resize(smallPhone)
	call(b, cdppage.SetFontSizes, cdppage.SetFontSizesParams{FontSizes: &cdppage.FontSizes{Standard: 32}})
	b.finish(b.enroll(), b.startGame(b.enroll(), play.Setup{Rules: game.Classic()}), 3)
	b.openGame(practice(game.Bulls(), "4071"), "0123", "4567")
	if size := eval[float64](b, `parseFloat(getComputedStyle(document.querySelector(".tally")).fontSize)`); size < 22 {
		t.Errorf("a clue's words are %.0f px high, want twice the usual 11", size)
	}
	b.askForAllHints()
	equal(t, "out of reach", b.coveredUp("[data-slot], [data-symbol], #submit"), "")
	for _, address := range []string{b.address(), "/", "/games", "/about", "/learn/tests", "/learn/answers", "/assistant?clue=AABB=0,1"} {
		b.open(address)
		if width := eval[float64](b, `document.querySelector(".played .peg")?.offsetWidth ?? 20`); width < 20 {
			t.Errorf("a peg on %s is %.0f px wide, want at least 20", address, width)
		}
		// The page's width alone would miss what leaves the board, and is rounded: builds of Chromium measure a word a fraction of a pixel apart.
		equal(t, "what leaves its board on "+address, eval[string](b, `[...document.querySelectorAll(".pegboard :is(.button, .tally)")].
			filter(e => e.getBoundingClientRect().right > e.closest(".pegboard").getBoundingClientRect().right).map(e => e.textContent).join()`), "")
		equal(t, "the text's size", eval[string](b, `getComputedStyle(document.body).fontSize`), "32px")
		equal(t, "the width of "+address, eval[int64](b, `document.documentElement.scrollWidth`), smallPhone.width)
	}
}

func TestWithoutTheScriptTheLatestRowIsAboveTheField(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.resize(smallPhone)
	b.disableScripts()
	b.openGame(practice(largest(), "ABCDEFGH"), misses(game.New(largest(), "ABCDEFGH"), 20)...)
	b.await(`(row => {
		const {x, y, width, height} = row.getBoundingClientRect();
		return row.contains(document.elementFromPoint(x + width / 2, y + height / 2));
	})(document.querySelector(".played:not(:has(+ .played))"))`)
}

func TestTheSecondHalfOfADoubleTapDoesNothing(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.resize(phone)
	stopTimers := `void (window.setTimeout = () => 0)` // so that the second tap is always in time
	b.openGame(practice(game.Classic(), "FFFF"))
	eval[chromedp.Void](b, stopTimers)
	b.press("abcde")
	x, y := b.aim("#submit")
	run(b, chromedp.TapXY(x, y))
	b.see(".refusal", "left out")
	run(b, chromedp.TapXY(x, y))
	b.wantRows()

	x, y = b.aim("#pick-D")
	b.open("/new")
	call(b, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: stopTimers})
	b.follow("#play-classic")
	run(b, chromedp.TapXY(x, y))
	b.press("a")
	b.wantDraft("A___")
}

func TestADoubleTapIsTwoPegsAndNoZoom(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.resize(smallPhone)
	b.openGame(play.Setup{Rules: game.Classic()})
	x, y := b.aim("#pick-B")
	run(b, chromedp.Steps(chromedp.TapXY(x, y), chromedp.TapXY(x, y)))
	b.wantDraft("BB__")
	equal(t, "zoom", eval[float64](b, `visualViewport.scale`), 1)
	// Safari goes by each element's own style, which scrolling parts do not take from the page.
	equal(t, "elements that a double tap may zoom", eval[int](b,
		`[...document.querySelectorAll("#pegboard, #pegboard button")].filter(e => getComputedStyle(e).touchAction === "auto").length`), 0)
}

func TestMotionIsOnlyForThoseWhoWantIt(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	for motion, want := range map[string]bool{"no-preference": true, "reduce": false} {
		b.prefer("light", motion)
		b.openGame(practice(game.Classic(), "ABCD"))
		b.guess("ABCD")
		equal(t, "animated under "+motion, eval[bool](b,
			`[...document.querySelectorAll(".peg, .key")].some(e => getComputedStyle(e).animationName !== "none")`), want)
	}
}
