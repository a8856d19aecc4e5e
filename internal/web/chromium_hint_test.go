package web_test

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// beginnersPhone is the screen on which every hint must be read without scrolling.
var beginnersPhone = screen{"beginner", 360, 640, true}

func (b *tab) askForAllHints() {
	b.t.Helper()
	for read := 1; read <= 3; read++ {
		b.click("#hint")
		b.see(".reasoning", fmt.Sprintf("Hint %d of 3", read))
	}
}

// coveredUp lists the elements that are off the screen, off the board or under another, once the page has been drawn.
func (b *tab) coveredUp(selector string) string {
	b.t.Helper()
	b.await(`!document.querySelector(".just-pressed, .just-opened")`)
	eval[chromedp.Void](b, `new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)))`)
	return eval[string](b, script(`[...document.querySelectorAll(%s)].filter(e => {
		const {x, top, bottom, width, right} = e.getBoundingClientRect();
		return scrollY > 0 || right > document.querySelector("#pegboard").getBoundingClientRect().right ||
			[top + 2, bottom - 2].some(y => !e.contains(document.elementFromPoint(x + width / 2, y)));
	}).map(e => e.id || e.className).join()`, selector))
}

// readPart checks that a part of a hint is beside the palette, with its picture, and with its rows lit and in view.
func (b *tab) readPart(part play.Part) {
	b.t.Helper()
	b.see(".tray .shown .says", part.Text.String())
	equal(b.t, "the rows lit for "+part.Text.String(),
		eval[string](b, `[...document.querySelectorAll(".rows .played")].flatMap((row, i) => row.matches(".lit") ? [i] : []).join(" ")`),
		strings.Trim(fmt.Sprint(slices.Sorted(slices.Values(part.Rows))), "[]"))
	equal(b.t, "pegs lit", b.count(".rows .peg.lit"), len(part.Pegs))
	equal(b.t, "marked as pretend", b.count(".tray .shown.pretend .tag") == 1, part.Pretend)
	equal(b.t, "the picture", eval[string](b, `[...document.querySelectorAll(".tray .shown .options")].map(
		place => [...place.querySelectorAll(":scope > .peg")].map(peg => peg.textContent).join("")).join()`), strings.Join(part.Known.Possible, ","))
	equal(b.t, "out of view", b.coveredUp(".row.lit, .tray .shown .pager, #submit"), "")
}

func TestHintsAreReadByKeyboard(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.openGame(practice(game.Classic(), "DAEC"), "AABB", "CCAD")
	advice := adviceOn(t, b.game().State)
	b.pick("F")

	b.tabTo("#hint")
	for _, hint := range advice.Hints {
		b.press(kb.Enter)
		b.hear(hintOpening(hint))
		b.see("#coach .shown", hintOpening(hint))
	}
	b.see("h1", "hinted")
	b.wantDraft("F___")

	b.tabTo("#coach [data-fill]")
	b.press(kb.Enter)
	b.wantDraft(string(advice.Next))
	b.wantRows("AABB", "CCAD")
}

func TestASuppositionGoesAPartToATap(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.resize(beginnersPhone)
	b.openGame(play.Setup{Puzzle: &play.Puzzle{Level: 5}})
	player := b.account(b.key())
	g := must(player.Game(t.Context(), path.Base(b.address())))
	steps := must(player.Hint(t.Context(), g.ID)).Reasoning
	supposing := slices.IndexFunc(steps, func(step play.Step) bool { return step.Parts[0].Pretend })
	if supposing < 0 {
		t.Fatal("the puzzle has no supposition")
	}
	if err := player.ReadHints(t.Context(), g, supposing); err != nil {
		t.Fatal(err)
	}
	b.reload()
	b.click("#hint")
	for i, part := range steps[supposing].Parts {
		if i > 0 {
			b.click(".tray .shown .next")
		}
		b.readPart(part)
	}
}

func TestRowsThatAreSpokenOfStayInView(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.resize(beginnersPhone)
	b.openGame(practice(game.Bulls(), "5678"), "0123", "1230", "2301", "3012", "0132", "1023", "2013", "4569")
	hint := adviceOn(t, b.game().State).Hints[1]
	b.click("#hint")
	b.click("#hint")
	if len(hint.Reasoning) == 0 {
		t.Fatal("the hint has no reasoning")
	}
	for i, part := range partsOf(hint.Reasoning) {
		if i > 0 || len(hint.Reasoning) > 1 {
			b.click(".tray .shown .next")
		}
		b.readPart(part)
	}

	b.click("#check")
	b.see(`#check[aria-checked="true"]`, "")
	b.press("0678")
	for _, screen := range []screen{beginnersPhone, {"small, sideways", 568, 320, true}} {
		b.resize(screen)
		eval[chromedp.Void](b, `scrollTo(0, 0)`)
		b.click("#submit")
		b.see(".refusal", "Guess 1 (0123) got 0 exact and 0 near, so there is no 0.")
		b.see(".broken", "0123")
		equal(t, "out of view on the screen "+screen.name, b.coveredUp(".broken, #notice, #anyway, #submit"), "")
	}
	b.click("#anyway")
	b.awaitRow("0678")
	b.wantDraft("____")
}

func partsOf(steps []play.Step) (parts []play.Part) {
	for _, step := range steps {
		parts = append(parts, step.Parts...)
	}
	return parts
}

func TestADoubleTapSpendsOneHint(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.resize(beginnersPhone)
	b.openGame(practice(game.Classic(), "DAEC"), "AABB")
	x, y := b.aim("#hint")
	eval[chromedp.Void](b, `void (window.setTimeout = () => 0)`) // so that the second tap is always in time
	run(b, chromedp.TapXY(x, y))
	b.hear("Hint 1 of 3")
	run(b, chromedp.TapXY(x, y))
	b.pick("A")
	b.wantDraft("A___")
	equal(t, "hints read", must(b.account(b.key()).Help(t.Context(), path.Base(b.address()))).HintsRead, 1)
	equal(t, "the button has moved", eval[bool](b,
		script(`(({top, bottom}) => Math.abs((top + bottom) / 2 - %s) > 1)(hint.getBoundingClientRect())`, y)), false)
}

func TestASlowHintSaysSoAndGivesWayToAGuess(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.openGame(practice(game.Classic(), "DAEC"))
	b.hold(func(r *http.Request) bool { return r.ContentLength == int64(len("seen=0&hint=1")) })
	b.click("#hint")
	b.until(`notice.textContent.includes("The coach is thinking")`)
	b.press("aabb" + kb.Enter)
	b.wantRows("AABB")
}
