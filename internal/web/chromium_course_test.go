package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"codebreaker.example/codebreaker.git/internal/course"
	"codebreaker.example/codebreaker.git/internal/testenv"
)

// shown is the page as it stands in a tab.
func (b *tab) shown() page {
	b.await("true")
	return page{t: b.t, html: eval[string](b, `document.querySelector("main").outerHTML`)}
}

// pressAtOnce presses a button without waiting out the guards against a double tap, which would cost half a second at every step.
// It clicks, since the browser would count two quick touches as a double tap.
func (b *tab) pressAtOnce(selector string) {
	b.t.Helper()
	eval[bool](b, `document.documentElement.classList.remove("just-pressed", "just-opened"), document.getAnimations().forEach(a => a.cancel()), true`)
	x, y := b.aim(selector)
	run(b, chromedp.MouseClickXY(x, y))
}

// tapOn taps a button that changes the board, which must lie within the screen.
func (b *tab) tapOn(selector string) {
	b.t.Helper()
	before := eval[string](b, `document.getElementById("pegboard").dataset.progress`)
	if b.count(".lesson") > 0 && !eval[bool](b, `document.getElementById("pegboard").getBoundingClientRect().bottom + scrollY <= innerHeight`) {
		b.t.Errorf("the board is too tall: %s", b.shown().text())
	}
	b.pressAtOnce(selector)
	b.await(script(`document.getElementById("pegboard").dataset.progress !== %s`, before))
}

// answerOnScreen works out the answer to what the tab shows, and taps it in.
func (b *tab) answerOnScreen() {
	b.t.Helper()
	answer, button := readBoard(b.shown()).answer(), "#submit"
	switch {
	case answer.Has("code"):
		b.pick(answer.Get("code"))
	case answer.Has("exact"):
		b.click("#exact-" + answer.Get("exact"))
		b.click("#near-" + answer.Get("near"))
	case b.count(".crossing") > 0:
		for _, color := range answer["choice"] {
			b.click("#cross-" + color)
		}
	default:
		button = `.option[value="` + answer.Get("choice") + `"]`
	}
	b.tapOn(button)
}

func TestABeginnerWithAPhoneGoesFromTheWelcomePageToTheLastLesson(t *testing.T) {
	testenv.SkipUnlessCI(t)
	t.Parallel()
	b := newSite(t).browser()
	b.resize(screen{"beginner", 360, 640, true})
	b.open("/")
	b.follow("#learn")
	b.follow("#start")
	for range len(course.Lessons()) - 1 {
		for b.count(".medal") == 0 {
			if b.count("#next") > 0 {
				b.tapOn("#next")
			} else {
				b.answerOnScreen()
			}
			if p := b.shown(); strings.Contains(p.html, "Not quite") {
				t.Fatal(p.text())
			}
		}
		b.loading(func() { b.pressAtOnce("#next-lesson") })
	}
	b.see("#play", "Turn it off and play")
	for range 5 { // a win that is too quick does not count
		if b.count(".medal") > 0 {
			break
		}
		b.loading(func() { b.pressAtOnce("#play") })
		for b.count("#outcome") == 0 {
			b.answerOnScreen()
		}
		b.see("#suggested", "Back to the lesson")
		b.loading(func() { b.pressAtOnce("#suggested") })
	}
	b.see("#outcome", "Course complete")
}

func TestASecondTapDoesNotDismissTheReasonForAWrongAnswer(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.resize(screen{"beginner", 360, 640, true})
	for address, answer := range map[string]func() string{
		"/learn/build?exercise=2&seed=1":   func() string { b.pick(b.shown().guesses()); return "#submit" },
		"/learn/colours?exercise=3&seed=1": func() string { return `.option[value="4"]` },
	} {
		b.open(address)
		button := answer()
		x, y := b.aim(button)
		b.tapOn(button)
		b.see("#say", "Not quite")
		equal(t, "what a second tap lands on", eval[bool](b, script(`document.getElementById("say").contains(document.elementFromPoint(%s, %s))`, x, y)), true)
	}
}

func TestLessonsFitTheirScreenAndPassAxe(t *testing.T) {
	t.Parallel()
	tour(t,
		scene{"lesson-score", at("/learn/answers?exercise=1&seed=1")},
		scene{"lesson-build", at("/learn/build?exercise=3&seed=1")},
		scene{"lesson-tests", at("/learn/tests")},
	)
}
