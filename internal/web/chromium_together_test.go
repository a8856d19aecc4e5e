package web_test

import (
	"net/http"
	"path"
	"strings"
	"testing"
	"time"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/server"
	"codebreaker.example/codebreaker.git/internal/testenv"
	"codebreaker.example/codebreaker.git/internal/web"
)

func (b *tab) fillIn(selector, text string) {
	b.t.Helper()
	b.click(selector)
	b.press(text)
}

// startMatch starts a match of two turns in which Ben has the easy board.
func (b *tab) startMatch() {
	b.open("/match")
	b.fillIn("#name-0", "Ann")
	b.fillIn("#name-1", "Ben")
	b.press("\tE\t2")
	b.follow("#start")
}

// setCode sets a code in a match, and hands over.
func (b *tab) setCode(code string) {
	b.pick(code)
	b.click("#submit")
	b.see("#outcome", "Hand over")
	b.carryOn("break the code")
}

// carryOn goes on with a match, and waits for its next heading.
func (b *tab) carryOn(heading string) {
	b.click("#continue")
	b.see("h1", heading)
}

func TestAMatchInOneBrowser(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.startMatch()
	b.pick("CAB")
	const looks = `new Set([...document.querySelectorAll(".slot .peg")].map(getComputedStyle).
		map(s => s.fontSize === "0px" ? s.backgroundImage : Math.random())).size`
	equal(t, "different looks among the hidden pegs", eval[int](b, looks), 1)
	b.click("#peek")
	equal(t, "different looks after a peek", eval[int](b, looks), 3)
	equal(t, "drafts that hold the code", eval[int](b, `localStorage.length`), 0)
	b.click("#submit")
	b.see("#outcome", "Hand over to Ben")
	b.carryOn("Ben, break the code")
	b.wantDraft("___")
	b.guess("AAA")

	b.reload()
	b.awaitRow("AAA")
	b.click("#notes")
	b.note("everywhere 1D")
	b.guess("CAB")
	b.see("#outcome h2", "Ben cracked it in 2!")
	b.carryOn("Ben, set a code")
	b.setCode("FACE")
	equal(t, "notes left from the other player", b.count(".crossed"), 0)
	b.guess("FACE")
	b.see("#outcome", "Ann wins, 2 to 1!")
	const rematchAfter = `(ms => {
		document.getAnimations().forEach(a => { a.pause(); a.currentTime = ms });
		return document.getElementById("continue").checkVisibility({visibilityProperty: true});
	})(%s)`
	equal(t, "whether a tap a second later can reach Rematch", eval[bool](b, script(rematchAfter, 1000)), false)
	equal(t, "whether one can after that", eval[bool](b, script(rematchAfter, 2000)), true)
	equal(t, "a key after a match", b.key(), "")
}

func TestWithoutTheScriptAMatchHidesItsCodeAndResultsReload(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.disableScripts()
	b.startMatch()
	equal(t, "how the code is drawn", eval[string](b, `getComputedStyle(document.querySelector(".entry")).webkitTextSecurity`), "disc")
	b.open(b.makeRound(0))
	equal(t, "instructions to reload", b.count("meta[http-equiv=refresh]"), 1)
}

// poll has a live page ask for news now.
func (b *tab) poll() { eval[chromedp.Void](b, `document.dispatchEvent(new Event("visibilitychange"))`) }

// TestTwoRoundsWithThreePupilsOnASlowLink uses a host name, as a class does: such a page has no clipboard and no share sheet.
func TestTwoRoundsWithThreePupilsOnASlowLink(t *testing.T) {
	testenv.SkipUnlessCI(t)
	t.Parallel()
	s := newSite(t)
	s.URL = strings.Replace(s.URL, "127.0.0.1", "classroom.test", 1)
	slow := new(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if !strings.HasPrefix(r.URL.Path, "/static/") {
			time.Sleep(200 * time.Millisecond)
		}
		server.ServeHTTP(w, r)
	})
	teacher := s.browser()
	teacher.open("/round")
	equal(t, "a secure context", eval[bool](teacher, `isSecureContext`), false)
	teacher.fillIn("#title", "Year 7")
	teacher.click("#choose summary")
	teacher.fillIn("#code", "face")
	teacher.tapTwice("#start")
	s.intercept.Store(slow)
	round, loaded := teacher.address(), teacher.loadedAt()
	equal(t, "rounds made", len(must(s.account(teacher.key()).Challenges(t.Context()))), 1)
	teacher.click("#share")
	teacher.await(script(`/Copied/.test(share.textContent) || getSelection().toString() === %s`, s.URL+round))

	projector := teacher.another()
	projector.open(round + "/projector")
	equal(t, "the address", "http://"+projector.text("#address"), s.URL+"/join")
	join := func(name string) *tab {
		b := s.browser()
		b.open("/join/" + strings.ToLower(projector.text("#join-code")))
		b.fillIn("#name", name)
		b.tapTwice("#play")
		s.intercept.Store(slow)
		return b
	}
	zoe, sam, ben := join("Zoë"), join("Sa"), join("Ben")
	zoe.guess("AAAA")
	zoe.guess("FACE")
	sam.click("#correction summary")
	sam.fillIn("#name", "m")
	sam.follow("#correct")
	sam.guess("CCCC")
	projector.see("#turnout", "3 joined: 2 playing, 1 finished.")

	teacher.bringToFront()
	teacher.see("#players tr", "Zoë Solved")
	teacher.fillIn("#find input", "sam")
	teacher.await(`document.querySelectorAll("#players tbody tr").length === 1`)
	equal(t, "when the teacher's page was loaded", teacher.loadedAt(), loaded)
	teacher.follow("#player-2")
	sam.guess("AABB")
	teacher.awaitRow("AABB")

	projector.bringToFront()
	projector.follow("#reveal")
	equal(t, "codes on show before closing", projector.count("#secret"), 0)
	projector.follow("#close")
	projector.see("#secret", "The code was")
	ben.see("#round-note", "This round is closed.")
	equal(t, "ways to guess once it is closed", ben.count("#submit"), 0)
	zoe.see("#standings", "3 players")
	sam.see("#round-note", "This round is closed.")
	sam.follow("#review")
	equal(t, "the heading of a game that was cut short", sam.text("h1"), "Stopped")
	projector.follow("#lesson")
	projector.see("main", "seen in 2 of 2 games")
	projector.follow("#next-round")

	for name, pupil := range map[string]*tab{"Zoë": zoe, "Sam": sam, "Ben": ben} {
		pupil.see("#round-note", "Round 2 is ready")
		equal(t, "the name filled in", eval[string](pupil, `document.getElementById("name").value`), name)
		pupil.follow("#play")
		pupil.guess(string(pupil.game().Secret))
	}
	projector.see("#turnout", "3 joined: 0 playing, 3 finished.")

	teacher.bringToFront()
	teacher.open(path.Dir(projector.address()))
	teacher.click("#deletion summary")
	teacher.follow("#delete")
	zoe.poll()
	zoe.see("#round-note", "has been deleted")
	projector.bringToFront()
	projector.see("#problem", "has been deleted")
}

func TestChoosingARoundsBoardKeepsTheRestOfTheForm(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.open("/round")
	b.fillIn("#title", "Year 7")
	b.click("#hints")
	const customShown = `document.querySelector(".custom-board").checkVisibility()`
	b.click("#board-custom")
	equal(t, "a custom board's fields, when it is chosen", eval[bool](b, customShown), true)
	b.click("#board-rainbow")
	equal(t, "a custom board's fields, when it is not", eval[bool](b, customShown), false)
	b.follow("#start")
	for _, kept := range []string{"Year 7", "7 colours", "Hints are off"} {
		b.see("main", kept)
	}
}

func TestTheLocalSiteSaysThatRoundsNeedAServer(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	local := server.NewLocal(b.service, server.Config{}, b.Listener)
	b.intercept.Store(new(func(w http.ResponseWriter, r *http.Request, _ http.Handler) { local.ServeHTTP(w, r) }))
	b.open(strings.TrimPrefix(local.Link(), b.URL))
	home := b.address()
	for _, page := range []string{"challenge", "round", "join?code=KQ7M3X"} {
		b.open(home + page)
		b.see("#problem", "run codebreaker serve")
	}
}

func TestAClosedProjectorFitsALaptopAndFollowsToTheNextRound(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	maker := s.visitor()
	round := maker.startRound()
	for _, guesses := range []int{3, 10, 11} {
		pupil, board := s.joinAs(round, "Sam")
		s.finish(pupil.key(), board, guesses)
	}
	hinted, board := s.joinAs(round, "Kit")
	hinted.post(board, "hint=1")
	s.joinAs(round, "Slow")
	maker.post(round+"/close", "")

	late, projector := s.browser(), s.browser()
	late.open(round)
	projector.open("/about")
	eval[string](projector, script(`document.cookie = %s`, request.KeyCookie+"="+maker.key()))
	projector.resize(screen{width: 1366, height: 650})
	projector.open(round + "/projector?reveal")
	projector.see(".wall-chart", "1 player who took a hint")
	equal(t, "whether the buttons are in view", eval[bool](projector, `controls.getBoundingClientRect().bottom <= innerHeight`), true)

	maker.post(round+"/next", "")
	projector.poll()
	projector.see("h1", "Year 7, round 2")
	late.bringToFront()
	late.poll()
	late.see("#invitation", "Round 2 is ready")
}

func TestAPasteOverTheLimitStaysInItsField(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.open("/teachers")
	const paste = `replies.value = "é".repeat(%s); replies.dispatchEvent(new Event("input")); replies.form.checkValidity()`
	equal(t, "whether a paste over the limit is sent", eval[bool](b, script(paste, web.MaxPaste/2+1)), false)
	equal(t, "whether one at the limit is", eval[bool](b, script(paste, web.MaxPaste/2)), true)
}

func (b *tab) bringToFront() {
	call(b, cdppage.BringToFront, struct{}{})
}

func TestALivePageSaysWhenItIsBehindAndCatchesUp(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	round := b.makeRound(0)
	b.open(round)
	b.intercept.Store(new(func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { w.WriteHeader(http.StatusBadGateway) }))
	b.poll()
	b.see("#offline", "out of reach")
	b.intercept.Store(nil)
	b.startGame(b.register(), play.Setup{Challenge: round, Name: "Ann"})
	b.poll()
	b.see("#players", "Ann")
	equal(t, "the warning", b.count("#offline[hidden]"), 1)
}

// makeRound makes the browser the maker of a round in which some have played, and gives its address.
func (b *tab) makeRound(players int) string {
	c := must(b.account(b.enroll()).SetChallenge(b.t.Context(), play.ChallengeSetup{
		Round: play.Round{Title: "Year 7 maths", Names: true}, Rules: game.Classic(), Secret: new("FACE"),
	}))
	names := []string{"Zoë", "Sam", "محمد", "李明", strings.Repeat("W", play.MaxName), "Sam"}
	for i := range players {
		key := b.register()
		board := b.startGame(key, play.Setup{Challenge: c.ID, Name: names[i%len(names)]})
		if i%5 == 1 {
			must(b.account(key).Hint(b.t.Context(), path.Base(board)))
		}
		if i%4 != 3 {
			b.finish(key, board, 3+i%9)
		}
	}
	return play.ChallengePath + c.ID
}

func TestThePagesForPlayingTogetherFitAndPassAxe(t *testing.T) {
	t.Parallel()
	tour(t,
		scene{"round", at("/round")},
		scene{"round-results", func(b *tab) { b.open(b.makeRound(20)) }},
		scene{"round-projector", func(b *tab) { b.open(b.makeRound(0) + "/projector") }},
		scene{"round-lesson", func(b *tab) {
			b.open(b.makeRound(5) + "/projector?reveal")
			b.follow("#close")
			b.follow("#lesson")
		}},
		scene{"round-player", func(b *tab) { b.open(b.makeRound(5) + "/players/5") }},
		scene{"round-invitation", func(b *tab) {
			round := play.Round{Title: "Year 7 maths", Names: true, NoHints: true}
			b.open(play.ChallengePath + must(b.account(b.register()).SetChallenge(b.t.Context(), play.ChallengeSetup{Round: round, Rules: game.Classic()})).ID)
		}},
		scene{"teachers", at("/teachers")},
		scene{"teachers-link", at("/teachers?class=" + faceLink().Token())},
		scene{"teachers-results", func(b *tab) {
			b.open("/teachers")
			reply := replyTo(faceLink(), strings.Repeat("W", play.MaxName), "BBDD", "DDAB", "FACE")
			eval[string](b, script(`replies.value = %s`, reply+reply))
			b.follow("#show-results")
			b.see("#why", "Step 1")
		}},
		scene{"match-new", at("/match")},
		scene{"match-setting", func(b *tab) {
			b.startMatch()
			b.pick("CA")
		}},
		scene{"match-over", func(b *tab) {
			b.startMatch()
			b.setCode("CAB")
			b.guess("CAB")
			b.carryOn("set a code")
			b.setCode("FACE")
			b.guess("AABB")
			b.guess("FACE")
		}},
	)
}
