package web_test

import (
	"net/http"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// note taps some notes, such as 2C, and the tools that have other ids.
func (b *tab) note(ids string) {
	b.t.Helper()
	for id := range strings.FieldsSeq(ids) {
		if len(id) == 2 {
			id = "note-" + id
		}
		b.click("#" + id)
	}
}

// wantNotes waits until the notes leave some symbols in each place, with a comma between places.
func (b *tab) wantNotes(places string) {
	b.t.Helper()
	b.await(script(`[...document.querySelectorAll(".notes .options")].map(
		place => [...place.querySelectorAll("[aria-pressed=false]")].map(note => note.textContent).join("")).join() === %s`, places))
}

func (b *tab) openPuzzle(level int) game.Game {
	b.t.Helper()
	b.openGame(play.Setup{Rules: game.Classic(), Puzzle: &play.Puzzle{Level: level}})
	return b.game()
}

func TestNotesByPlace(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.resize(beginnersPhone)
	b.openGame(practice(game.Classic(), "ABCD"))
	b.intercept.Store(new(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if path.Base(r.URL.Path) == "notes-panel.js" {
			time.Sleep(time.Second) // the styles come first, and a tap would be lost on notes that showed with them
		}
		server.ServeHTTP(w, r)
	}))
	b.note("notes 1A 2B 2B everywhere 3F settle 3C")
	b.intercept.Store(nil)
	b.wantNotes("BCDE,ABCDE,C,ABCDE")
	b.hear("Place 3: C")
	b.see(".palette .crossed", "F")

	b.note("pretend 1A settle 2E")
	b.wantNotes("ABCDE,E,C,ABCDE")
	equal(t, "notes drawn as pretend", b.count(".notes .out.pretend"), 4)
	b.reload()
	b.note("pretend")
	b.wantNotes("BCDE,ABCDE,C,ABCDE")
	b.note("undo-note")
	b.wantNotes("ABCDE,E,C,ABCDE")
	b.note("pretend everywhere 1F")
	b.wantNotes("BCDEF,ABCDEF,CF,ABCDEF")
	b.note("3F")

	b.wantDraft("____")
	b.click(`[aria-label="Place 3: empty. Your notes offer C"]`)
	b.wantDraft("__C_")
	b.pick("DAB")
	b.click("#submit")
	b.wantRows("ABCD")
}

func TestNotesByKeyboard(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.openGame(practice(game.Classic(), "ABCD"), "EEFF")
	b.await(`document.querySelector(".options[aria-label]") && getComputedStyle(document.querySelector(".note-tools")).display === "flex"`)
	b.tabTo("#notes")
	b.press(kb.Enter + "ef" + kb.ArrowRight + kb.ArrowUp + kb.Enter + kb.ArrowRight + " ")
	b.wantNotes("ABCD,ABCDF,ABCDF,ABCDEF")
	b.hear("Place 3: A, B, C, D, F")
	b.press("\t" + kb.Enter)
	b.hear("Pick what a place must be.")
	b.press("c")
	b.wantNotes("ABCD,ABCDF,C,ABCDEF")
	run(b, chromedp.KeyEvent("z", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	b.wantNotes("ABCD,ABCDF,ABCDF,ABCDEF")
	b.wantDraft("____")
	b.press(kb.Escape + "aabb" + kb.Enter)
	b.wantRows("EEFF", "AABB")
	b.wantNotes("ABCD,ABCDF,ABCDF,ABCDEF")
}

func TestNotesOfTheReleaseBeforeOpen(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.openGame(practice(game.Classic(), "ABCD"), "AFEE")
	b.wantNotes("ABCDEF,ABCDEF,ABCDEF,ABCDEF")
	const saved = `{"pegs":["A","","",""],"held":[true,false,false,false],"crossed":["E","F"],"noting":true,"cursor":1,"seen":1}`
	eval[chromedp.Void](b, script(`localStorage.setItem("draft:" + pegboard.dataset.draft, %s)`, saved))
	for range 2 {
		b.reload()
		b.wantNotes("A,ABCD,ABCD,ABCD")
		b.wantDraft("A___")
	}
}

func TestAPuzzleIsSolvedFromTheNotes(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.resize(beginnersPhone)
	g := b.openPuzzle(2)
	b.wantNotes("ABCDEF,ABCDEF,ABCDEF,ABCDEF")

	// The most clues that a classic puzzle can have are too rare to ask for.
	eval[chromedp.Void](b, `{
		const rows = document.querySelector(".rows");
		while (rows.children.length <= 8) rows.prepend(rows.firstElementChild.cloneNode(true));
		rows.style.setProperty("--row-count", 9);
	}`)
	equal(t, "out of view", b.coveredUp(".played, [data-slot], .notes button, [data-symbol], #submit"), "")
	for _, screen := range []screen{smallPhone, beginnersPhone} {
		b.resize(screen)
		equal(t, "small targets on the screen "+screen.name, eval[int](b, `[...document.querySelectorAll(".notes button")].
			map(e => e.getBoundingClientRect()).filter(({width, height}) => width < 24 || height < 24).length`), 0)
	}

	for place, symbol := range g.Secret {
		b.note("settle " + string(rune('1'+place)) + string(symbol))
	}
	b.click("#submit")
	b.see("#notice", "Your notes filled the row.")
	b.wantDraft(string(g.Secret))
	equal(t, "the game is over", b.game().Over(), false)
	b.click("#submit")
	b.see(".won", "")
	equal(t, "drafts kept", eval[int](b, `localStorage.length`), 0)
}

func TestAWrongNoteIsPointedOut(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.resize(beginnersPhone)
	g := b.openPuzzle(2)
	second, third := string(g.Secret[1]), string(g.Secret[2])
	b.note("2" + second + " pretend 3" + third + " hint")
	b.hear("First, check your notes. Place 2 can still be " + second + ".")
	b.see("#note-2"+second+".wrong", "")
	b.await(`!document.querySelector(".tray .hint").checkVisibility()`)
	b.note("see-hint")
	b.hear("Hint 1")
	b.reload()
	b.note("2" + second) // what was pretended is no mistake
	b.see(".tray .hint", "Hint 1")

	b.note("notes pretend")
	b.guess(misses(g, 1)[0])
	b.reload()
	b.see(".mistake", "Place 2 was "+second+" after all.")
	equal(t, "out of view", b.coveredUp(".mistake, .broken, #again"), "")
}

func TestWhatIsPossibleComesOnlyWithAHint(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), practice(game.Classic(), "ABCD"), "EEFF")
	v.get(board).want(http.StatusOK, "Your notes").lacks("data-possible")
	v.post(board, "hint=1").want(http.StatusOK, `data-possible="ABCD ABCD ABCD ABCD"`)
	must(v.account(v.key()).Guess(t.Context(), path.Base(board), "AABB"))
	v.get(board).lacks("data-possible")
}

func TestABoardTooLargeForNotesByPlaceCrossesOutAndHolds(t *testing.T) {
	t.Parallel()
	b := newSite(t).browser()
	b.openGame(practice(largest(), "ABCDEFGH"))
	b.press("aabbccdd")
	b.click("#slot-1", chromedp.ButtonRight)
	b.click("#notes")
	b.click("#slot-8")
	b.pick("F")
	b.click("#submit")
	b.wantRows("AABBCCDD")
	b.click(`#notes[aria-pressed="true"]`)
	b.reload()
	b.see(`.crossed[aria-label="F, crossed out"]`, "F")
	b.pick("B")
	b.wantDraft("AB_____D")
}
