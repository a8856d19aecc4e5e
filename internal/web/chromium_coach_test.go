package web_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"codebreaker.example/codebreaker.git/internal/game"
)

func (b *tab) askForAllHints() {
	b.t.Helper()
	for step := 1; step <= 3; step++ {
		b.click("#hint")
		b.hear(fmt.Sprintf("Hint %d of 3", step))
	}
}

func TestHintsComeAStepAtATime(t *testing.T) {
	b := newSite(t).browser()
	b.openGame(practice(game.Classic(), "DAEC"), "AABB", "CCAD")
	advice := adviceOn(t, b.game().State)
	b.pick("F")

	for i, button := range []string{"#hint", "#advice", "#advice"} {
		b.tabTo(button)
		b.press(kb.Enter)
		b.hear(advice.Hints[i].Text)
		b.see(".coach", advice.Hints[i].Text)
		equal(t, "steps on show", b.count(".coach li"), i+1)
	}
	b.see("h1", "hinted")
	b.see(".remaining", "8 guesses left")
	b.wantDraft("F___")

	b.press(kb.Enter) // the focus has passed to "Use it"
	b.wantDraft(string(advice.Next))
	b.wantRows("AABB", "CCAD")
}

func TestAHintIsBesideThePaletteOnAPhone(t *testing.T) {
	b := newSite(t).browser()
	b.resize(smallPhone)
	b.openGame(practice(game.Classic(), "DAEC"), "AABB", "CCAD")
	advice := adviceOn(t, b.game().State)
	b.askForAllHints()
	b.see(".tray", advice.Hints[2].Text)
	b.click("#use-hint")
	b.wantDraft(string(advice.Next))
}

func TestTheAssistantBreaksACode(t *testing.T) {
	for _, rules := range []game.Rules{game.Classic(), game.Rainbow()} {
		b := newSite(t).browser()
		b.open("/assistant?mode=think&rules=" + rules.Name())
		secret := rules.CodeAt(1000)
		for row := 1; b.count("#outcome") == 0; row++ {
			if row > 6 {
				t.Fatalf("%s is not found in 6 guesses", secret)
			}
			guess := game.Code(b.text(".current .code"))
			feedback := rules.Feedback(secret, guess)
			if !rules.Positions {
				b.click(fmt.Sprint("#exact-", feedback.Exact))
			}
			for place := range rules.Pegs {
				if rules.Positions && guess[place] == secret[place] {
					b.click(fmt.Sprint("#place-", place+1))
				}
			}
			b.click(fmt.Sprint("#near-", feedback.Near))
			b.click("#submit")
			b.awaitRow(string(guess))
		}
		b.see("#outcome", "The code is "+secret.Spaced())
		equal(t, "the visitor's key", b.key(), "")
	}
}

func TestTheAssistantMendsAMisScoredRow(t *testing.T) {
	b := newSite(t).browser()
	b.open("/assistant")
	add := func(code string, exact, near int) {
		b.pick(code)
		b.click(fmt.Sprint("#exact-", exact))
		b.click(fmt.Sprint("#near-", near))
		b.click("#submit")
	}
	add("AABB", 0, 0)
	b.see("#candidates", "256 codes fit")
	add("ABCD", 3, 1) // which no code could answer
	b.see(".refusal", "")
	b.wantDraft("ABCD")
	b.click("#near-0")
	b.click("#submit")
	b.see("#conflict", "")
	equal(t, "rows under suspicion", b.count(".suspect"), 2)

	b.reload()
	b.follow(".mend")
	b.see("#candidates", "fit")
	equal(t, "rows", b.count("[data-guess]"), 2)
	b.follow("#undo")
	equal(t, "rows", b.count("[data-guess]"), 1)
}

func TestTheAssistantTakesTypedFeedbackAndAssumesNone(t *testing.T) {
	b := newSite(t).browser()
	b.open("/assistant")
	b.press("aabb" + kb.Enter)
	b.see(".refusal", "Choose the answer that AABB got")
	b.press("03" + kb.Enter)
	b.see("#candidates", "16 codes fit")

	b.open("/assistant?rules=bulls")
	b.press("012340" + kb.Enter)
	b.see("#outcome", "The code is 0 1 2 3")

	b.open("/assistant?mode=think")
	b.press("40" + kb.Enter)
	b.see("#outcome", "Cracked in 1!")
}
