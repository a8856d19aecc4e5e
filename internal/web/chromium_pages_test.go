package web_test

import (
	"cmp"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/testenv"
)

var screenshots = flag.String("screenshots", "", "a `folder` for a picture of every page, at each size and in each theme, each checked by axe-core")

// A scene is a page in one of its states.
type scene struct {
	name string
	set  func(b *tab)
}

// A view is a way to look at a scene.
type view struct {
	screen
	theme string
}

func at(address string) func(*tab) { return func(b *tab) { b.open(address) } }

func largest() game.Rules {
	return must(game.Options{Pegs: new(game.MaxPegs), Colors: new(game.MaxColors), MaxGuesses: new(game.MaxGuesses)}.Rules())
}

func scenes() []scene {
	return []scene{
		{"welcome", at("/")},
		{"new-refused", at("/new?rules=bulls&pegs=8&colors=4")},
		{"games", func(b *tab) {
			key := b.enroll()
			for _, winOn := range []int{5, 4, 11, 6, 5} {
				b.finish(key, b.startGame(key, play.Setup{Rules: game.Classic()}), winOn)
			}
			b.finish(key, b.startGame(key, play.Setup{Daily: "2027-01-15"}), 4)
			b.startGame(key, practice(game.Rainbow(), "RGIV"), "ROYG")
			b.startGame(key, play.Setup{Rules: largest()})
			must(b.account(key).SetChallenge(b.t.Context(), play.ChallengeSetup{Rules: game.Super(), Secret: new("BADGE")}))
			b.open("/games")
			b.click("#key summary")
		}},
		{"board-notes", func(b *tab) {
			b.openGame(practice(game.Classic(), "DAEC"), "AABB", "CCAD", "ECDA")
			b.pick("DA")
			b.note("notes everywhere 1B settle 3E pretend 1A")
		}},
		{"board-reasons", func(b *tab) {
			b.openGame(practice(game.Classic(), "DBDD"), "AABB", "CCDD", "ABCE")
			b.click("#hint")
			b.click("#hint")
			b.hear("Hint 2 of 3")
		}},
		{"puzzle-missed", func(b *tab) {
			b.open("/")
			b.follow("#try-puzzle")
			b.note("settle 1F settle 2E")
			b.guess("FECA")
		}},
		{"drill", func(b *tab) {
			key := b.enroll()
			played := b.startGame(key, play.Setup{Rules: game.Classic()})
			b.open(b.finish(key, played, 11) + "?debrief")
			b.openGame(play.Setup{Drill: &play.Drill{}})
			b.guess("FFFF")
		}},
		{"menu", func(b *tab) {
			b.open("/new")
			b.click("#menu summary")
		}},
		{"board-refused", func(b *tab) {
			b.openGame(practice(game.Rainbow(), "RGIV"), "ROYG", "RBIB", "GGVV")
			b.pick("ROYG")
			b.click("#submit")
			b.see(".refusal", "was already guess 1")
		}},
		{"board-largest", func(b *tab) {
			b.openGame(practice(largest(), "ABCDEFGH"), "AABBCCDD", "JIHGFEDC", "ABCDHGFE")
			b.press("abcd")
			b.click("#notes")
			b.click("#slot-1")
			b.click("#slot-2")
		}},
		{"board-lost", func(b *tab) {
			b.open(b.finish(b.enroll(), b.startGame(b.enroll(), play.Setup{Rules: game.Classic()}), 11) + "?debrief")
		}},
		{"review", func(b *tab) {
			b.openGame(practice(game.Classic(), "DAEC"), "AABB", "CCDD", "BBEF", "ADCE", "DAEC")
			b.follow("#review")
			eval[chromedp.Void](b, `document.querySelectorAll("main details").forEach(fold => fold.open = true)`)
		}},
		{"daily-done", func(b *tab) {
			for _, winOn := range []int{3, 4, 4, 5, 5, 5, 6, 11} {
				other := b.register()
				b.finish(other, b.startGame(other, play.Setup{Daily: "2027-01-15"}), winOn)
			}
			b.open(b.finish(b.enroll(), b.startGame(b.enroll(), play.Setup{Daily: "2027-01-15"}), 4))
		}},
		{"compose", func(b *tab) {
			b.open("/challenge")
			b.pick("CA")
		}},
		{"challenge-mine", func(b *tab) {
			c, friend := must(b.account(b.enroll()).SetChallenge(b.t.Context(), play.ChallengeSetup{Rules: game.Classic(), Secret: new("CAFE")})), b.register()
			b.finish(friend, b.startGame(friend, play.Setup{Challenge: c.ID}), 5)
			b.open(play.ChallengePath + c.ID)
		}},
		{"assistant-thinking", at("/assistant?mode=think&rules=rainbow&clue=ROYG=R___,1")},
		{"assistant-solved", at("/assistant?rules=bulls&pegs=3&clue=682=1,0&clue=614=0,1&clue=206=0,2&clue=738=0,0&clue=780=0,1")},
		{"assistant-conflict", at("/assistant?clue=AABB=0,0&clue=CCDD=1,0&clue=ABCD=2,1")},
		{"learn", func(b *tab) {
			b.open(play.LearnPath + "#no-near")
			b.click("#no-near summary")
		}},
		{"about", at("/about")},
		{"geeks", at("/geeks")},
		{"reference", func(b *tab) {
			b.open("/geeks/api")
			b.click("main summary")
		}},
		{"source-file", at("/source/internal/game/game.go")},
		{"missing", at("/games/404")},
	}
}

func TestEveryPageFitsItsScreenAndPassesAxe(t *testing.T) {
	t.Parallel()
	tour(t, scenes()...)
}

// tour checks that each scene fits a small phone and a desktop, and passes axe-core.
// That is slow, so scenes take the two views in turn for it, unless pictures are asked for.
func tour(t *testing.T, scenes ...scene) {
	skipBrowserIfShort(t)
	checks, views := []func(*tab, string){checkFit}, []view{{smallPhone, "dark"}, {desktop, "light"}}
	var axe []byte
	t.Run("axe-core", func(t *testing.T) {
		var err error
		axe, err = os.ReadFile("../../node_modules/axe-core/axe.min.js")
		if err != nil {
			testenv.Missing(t, "axe-core is not installed, so accessibility is not checked: run npm ci")
		}
	})
	if *screenshots != "" {
		checks = append(checks, takePicture)
		views = append(views, view{smallPhone, "light"}, view{desktop, "dark"}, view{phone, "light"}, view{phone, "dark"})
	}
	for n, scene := range scenes {
		t.Run(scene.name, func(t *testing.T) {
			t.Parallel()
			b := newSite(t).browser()
			scene.set(b)
			for i, v := range views {
				b.resize(v.screen)
				b.prefer(v.theme, "reduce")
				eval[chromedp.Void](b, `scrollTo(0, 0), document.fonts.ready`)
				name := scene.name + "-" + v.name + "-" + v.theme
				for _, check := range checks {
					check(b, name)
				}
				if axe != nil && (i == n%2 || *screenshots != "") {
					checkAxe(b, name, string(axe))
				}
			}
		})
	}
}

func checkFit(b *tab, view string) {
	if over := eval[int](b, `document.documentElement.scrollWidth - document.documentElement.clientWidth`); over > 0 {
		b.t.Errorf("%s: the page is %d pixels too wide", view, over)
	}
}

func checkAxe(b *tab, view, source string) {
	if eval[bool](b, `!window.axe`) {
		eval[chromedp.Void](b, source)
	}
	for _, violation := range eval[[]string](b, `axe.run({preload: false, resultTypes: ["violations"], rules: {"target-size": {enabled: true}}})
		.then(({violations}) => violations.flatMap(v => v.nodes.map(node => v.id + " at " + node.target + ": " + node.failureSummary)))`) {
		b.t.Errorf("%s: %s", view, violation)
	}
}

func takePicture(b *tab, view string) { savePicture(b.t, view, run(b, chromedp.FullScreenshot(100))) }

func savePicture(t *testing.T, name string, png []byte) {
	if err := cmp.Or(os.MkdirAll(*screenshots, 0o755), os.WriteFile(filepath.Join(*screenshots, name+".png"), png, 0o644)); err != nil {
		t.Fatal(err)
	}
}

func TestTheMenuWorksOnASmallPhoneWithLargeText(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.resize(screen{width: smallPhone.width, height: smallPhone.height})
	b.open("/")
	for _, page := range []string{"/new", "/progress"} {
		eval[chromedp.Void](b, `void (document.documentElement.style.fontSize = "200%")`)
		b.click("#menu summary")
		equal(t, "the header fits", eval[bool](b, `(e => e.scrollWidth <= e.clientWidth)(document.querySelector(".site-header"))`), true)
		b.follow(`.menu [href="` + page + `"]`)
		equal(t, "the address", b.address(), page)
	}
}

func TestChoosingAPresetFillsInACustomBoard(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.open("/new")
	b.tabTo("select")
	b.press("b")
	b.follow("#play-custom")
	equal(t, "the rules", b.game().Rules, game.Bulls())
}

func TestAFirstVisitIsSmallAndStaysOnTheSite(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	var (
		lock      sync.Mutex
		addresses []string
		received  float64 // as it crossed the network, headers too
	)
	call(b, network.Enable, network.EnableParams{})
	if err := chromedp.Listen(b.ctx, func(event any) {
		lock.Lock()
		defer lock.Unlock()
		switch event := event.(type) {
		case *network.EventRequestWillBeSent:
			addresses = append(addresses, event.Request.URL)
		case *network.EventLoadingFinished:
			received += event.EncodedDataLength
		}
	}); err != nil {
		t.Fatal(err)
	}
	b.open("/")
	b.follow("#play")
	b.await(`document.fonts.status === "loaded"`)

	lock.Lock()
	defer lock.Unlock()
	t.Logf("the welcome page and the board took %.0f bytes in %d requests", received, len(addresses))
	if received < 10_000 || received > 50_000 {
		t.Errorf("a first visit took %.0f bytes, want 10,000 to 50,000", received)
	}
	for _, address := range addresses {
		if !strings.HasPrefix(address, b.URL+"/") {
			t.Errorf("a page asked for %s", address)
		}
	}
}

func TestAHabitIsDescribedAcrossItsCard(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.finish(b.enroll(), b.startGame(b.enroll(), play.Setup{Rules: game.Classic()}), 8)
	b.open("/progress")
	b.see(".habits", "")
	for _, width := range []int64{480, 900, 1280} {
		b.resize(screen{width: width, height: 800})
		equal(t, "habits in a narrow column", eval[int](b,
			`[...document.querySelectorAll(".habits .soft")].filter(e => e.offsetWidth < e.parentElement.offsetWidth * 0.9).length`), 0)
	}
}
