package web_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/words"
)

func TestTheAssistantBreaksACode(t *testing.T) {
	t.Parallel()
	rules := game.Rainbow()
	b := newSite(t).browser()
	b.open("/assistant?mode=think&rules=" + rules.Name())
	secret := rules.CodeAt(1000)
	for row := 1; b.count("#outcome") == 0; row++ {
		if row > 6 {
			t.Fatalf("%s is not found in 6 guesses", secret)
		}
		guess := game.Code(b.text(".current .code"))
		for place := range rules.Pegs {
			if guess[place] == secret[place] {
				b.click(fmt.Sprint("#place-", place+1))
			}
		}
		if guess != secret { // every peg exact is a whole answer
			b.click(fmt.Sprint("#near-", rules.Feedback(secret, guess).Near))
		}
		b.click("#submit")
		b.awaitRow(string(guess))
	}
	b.see("#outcome", "The code is "+secret.Spaced())
	equal(t, "the visitor's key", b.key(), "")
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
	b.click("#see-why")
	b.see("#advice", words.SolutionTitle)

	b.click("#use-hint")
	b.click("#exact-4")
	b.click("#submit")
	b.see("#outcome", "Cracked in 5!")
}
