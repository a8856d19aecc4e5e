package web_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

func (b *tab) askForAllHints() {
	b.t.Helper()
	for step := 1; step <= 3; step++ {
		b.click("#hint")
		b.hear(fmt.Sprintf("Hint %d of 3", step))
	}
}

func TestHintsComeAStepAtATime(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.openGame(practice(game.Classic(), "DAEC"), "AABB", "CCAD")
	advice := adviceOn(t, b.game().State)
	b.pick("F")

	for i, button := range []string{"#hint", "#advice", "#advice"} {
		b.tabTo(button)
		b.press(kb.Enter)
		b.hear(advice.Hints[i].Text.String())
		b.see(".coach", advice.Hints[i].Text)
		equal(t, "steps on show", b.count(".hints > li"), i+1)
	}
	b.see("h1", "hinted")
	b.see(".remaining", "8 guesses left")
	b.wantDraft("F___")

	b.press(kb.Enter) // the focus has passed to "Use it"
	b.wantDraft(string(advice.Next))
	b.wantRows("AABB", "CCAD")
}

func TestAHintIsBesideThePaletteOnAPhone(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.resize(smallPhone)
	b.openGame(practice(game.Classic(), "DAEC"), "AABB", "CCAD")
	advice := adviceOn(t, b.game().State)
	b.askForAllHints()
	b.see(".tray", advice.Hints[2].Text)
	b.click("#use-hint")
	b.wantDraft(string(advice.Next))
}

// wantLit waits until the rows that are lit on the pegboard are those of a step.
func (b *tab) wantLit(step play.Step) {
	b.t.Helper()
	b.await(script(`[...document.querySelectorAll(".rows .played")].flatMap((row, i) => row.matches(".lit") ? [i] : []).join() === %s.join()`,
		append([]int{}, slices.Sorted(slices.Values(step.Rows))...)))
	equal(b.t, "pegs lit for "+step.Text, b.count(".rows .peg.lit"), len(step.Pegs))
}

func TestRowsLightUpAsAStepIsRead(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.openGame(practice(game.Classic(), "DBDD"), "AABB", "CCDD", "ABCE")
	steps := adviceOn(t, b.game().State).Hints[1].Reasoning
	if len(steps) < 2 {
		t.Fatalf("the hint has %d steps, and the test needs several", len(steps))
	}
	b.click("#hint")
	b.click("#hint")
	b.wantLit(steps[0])
	b.reload()
	b.click(".reasoning > li:last-child span")
	b.wantLit(steps[len(steps)-1])

	b.resize(smallPhone)
	b.reload()
	for _, step := range steps {
		b.click("#why")
		b.see("#hint-text", step.Text)
		b.wantLit(step)
	}
}

func TestMoreStartsAgainAfterAMoveInAnotherTab(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.openGame(practice(game.Classic(), "DAEC"), "AABB")
	b.click("#hint")
	b.hear("Hint 1 of 3")
	b.guessElsewhere("CCAD")
	b.click("#hint")
	b.wantRows("AABB", "CCAD")
	equal(t, "hints on show", b.count(".hints > li"), 1)
}

func TestAHintMovesNoButtonAndIsSaidOnce(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.resize(phone)
	b.open("/")
	b.follow("#try-puzzle")
	_, before := b.aim("#hint")
	for _, label := range []string{"Hint 1 of", "Hint 2 of"} {
		b.click("#hint")
		b.hear(label)
		_, after := b.aim("#hint")
		equal(t, "the button's place after "+label, after, before)
		b.await(`!document.querySelector("#latest-hint").checkVisibility() && !document.querySelector("#advice").checkVisibility()`)
	}
}
