package web_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"codebreaker.example/codebreaker.git/internal/game"
)

func TestTheAssistantBreaksACode(t *testing.T) {
	t.Parallel()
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
			if guess != secret { // every peg exact is a whole answer
				b.click(fmt.Sprint("#near-", feedback.Near))
			}
			b.click("#submit")
			b.awaitRow(string(guess))
		}
		b.see("#outcome", "The code is "+secret.Spaced())
		equal(t, "the visitor's key", b.key(), "")
	}
}

func TestTheAssistantCorrectsAMisScoredRow(t *testing.T) {
	t.Parallel()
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
	b.follow(".correction")
	b.see("#candidates", "fit")
	equal(t, "rows", b.count("[data-guess]"), 2)
	b.follow("#undo")
	equal(t, "rows", b.count("[data-guess]"), 1)
}

func TestTheAssistantTakesTypedFeedbackAndAssumesNone(t *testing.T) {
	t.Parallel()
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

	b.open("/assistant")
	b.press("red blue green yellow 2 white 1 black" + kb.Enter)
	b.see(`[data-guess="ABDC"]`, "1 exact, 2 near")

	b.open("/assistant")
	b.press("acad1" + kb.Backspace + "d21" + kb.Enter)
	b.see(".refusal", "Feedback is two numbers")
	equal(t, "rows after a slip of the keys", b.count("[data-guess]"), 0)
}

func TestARowOfTheAssistantIsChangedInPlace(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.resize(smallPhone)
	b.open("/assistant?clue=AABC=0,1&clue=BDDE=2,0&clue=CDEF=1,0&clue=BBEE=1,1")
	b.follow("#edit-2")
	b.wantDraft("BDDE")
	b.click("#exact-3")
	b.click("#submit")
	b.see("#solution", "So the code is BDDB.")

	b.click("#use-hint")
	b.click("#exact-4")
	b.click("#submit")
	b.see("#outcome", "Cracked in 5!")
}
