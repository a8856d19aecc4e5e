package web_test

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
)

func TestStartingEachKindOfBoard(t *testing.T) {
	custom := must(game.Options{
		Preset: "rainbow", Pegs: new(3), Colors: new(5), MaxGuesses: new(4), Repeats: new(false), Positions: new(false), Hard: new(true),
	}.Rules())
	for form, want := range map[string]game.Rules{
		"":              game.Classic(),
		"rules=rainbow": game.Rainbow(),
		"rules=SUPER":   game.Super(),
		"rules=bulls":   game.Bulls(),
		"rules=rainbow&pegs=3&colors=5&max_guesses=4&repeats=false&positions=false&hard=true": custom,
		"pegs=8&colors=10&max_guesses=30&repeats=true&repeats=false":                          largest(), // a ticked box, and its twin
	} {
		v := newSite(t).visitor()
		board := v.post("/games", form).want(http.StatusOK, "100 at stake")
		equal(t, "the rules of "+form, v.storedGame(v.key(), board.address).Rules, want)
		equal(t, "the palette", strings.Join(board.all(`data-symbol="(.)"`), ""), want.Symbols())
		equal(t, "places", len(board.all(`(data-slot)`)), want.Pegs)

		v.post(board.address, "give-up=").want(http.StatusOK, "You gave up")
		equal(t, "the rules of Play again", v.storedGame(v.key(), v.post(board.address, "next=").address).Rules, want)
	}
}

func TestAnImpossibleBoardIsRefusedInItsForm(t *testing.T) {
	v := newSite(t).visitor()
	v.post("/games", "pegs=8&colors=4&repeats=false").want(http.StatusUnprocessableEntity, "8 pegs", `name="colors" value="4"`)
	v.post("/games", "pegs=many").want(http.StatusUnprocessableEntity, "pegs must be a whole number")
	equal(t, "the visitor's key", v.key(), "")
}

func TestNewGameTakesUpAnUntouchedOne(t *testing.T) {
	v := newSite(t).visitor()
	first := v.post("/games", "").address
	equal(t, "after a double click", v.post("/games", "").address, first)
	v.post(first, "code="+misses(v.storedGame(v.key(), first), 1)[0])
	if v.post("/games", "").address == first {
		t.Error("New game resumed a game that had a guess")
	}
}

func TestARefusedGuessIsKeptAndCostsNothing(t *testing.T) {
	v := newSite(t).player()
	hard := game.Classic()
	hard.Hard = true
	board := v.startGame(v.key(), practice(hard, "ABCD"), "ACDF")
	for entry, cause := range map[string]string{
		"abc":                     "3 pegs",
		"ABCZ":                    `"Z" is not one of ABCDEF`,
		"a c d f":                 "was already guess 1",
		"EEEE":                    "Guess 1 (ACDF)",
		strings.Repeat("A", 2000): "too long",
	} {
		v.post(board, "code="+url.QueryEscape(entry)).want(http.StatusUnprocessableEntity, cause, `value="`+entry+`"`, "9 guesses left")
	}
	v.post(board, "code="+url.QueryEscape("［a, b, c, d］")).want(http.StatusOK, "Cracked in 2!")
}

func TestCheckMyGuessStopsAGuessThatBreaksAClue(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), practice(game.Classic(), "CDEF"), "AABB")
	checked := func() bool { return must(v.account(v.key()).Help(t.Context(), path.Base(board))).Checked }
	v.post(board, "code=AAAA").want(http.StatusOK, "8 guesses left", `aria-checked="false"`)

	v.post(board, "check=on").want(http.StatusOK, `aria-checked="true"`)
	v.post(board, "code=CCDD").want(http.StatusOK, "7 guesses left")
	equal(t, "checked while every guess fitted", checked(), false)
	stopped := v.post(board, "code=c+d+e+b").want(http.StatusUnprocessableEntity,
		"Guess 1 (AABB) got 0 exact and 0 near, so there is no B.", `value="c d e b"`, `name="anyway" value="CDEB"`, "7 guesses left")
	equal(t, "the row that is marked", strings.Join(stopped.all(`suspect" data-guess="(\w+)"`), " "), "AABB")
	equal(t, "checked once a guess was stopped", checked(), true)

	v.post(board, "code=CDEA&anyway=CDEB").want(http.StatusUnprocessableEntity, "there is no A")
	v.post(board, "code=AABB").want(http.StatusUnprocessableEntity, "was already guess 1").lacks("anyway")
	v.post(board, "code=c+d+e+b&anyway=CDEB").want(http.StatusOK, "6 guesses left").lacks("hinted")
	v.post(board, "check=off")
	v.post(board, "code=CDEA").want(http.StatusOK, "5 guesses left")
}

func TestCheckMyGuessIsOffWhereItWouldBeUnfair(t *testing.T) {
	v := newSite(t).player()
	if err := v.account(v.key()).SetCheck(t.Context(), true); err != nil {
		t.Fatal(err)
	}
	challenge := must(v.account(v.register()).SetChallenge(t.Context(), play.ChallengeSetup{Rules: game.Classic(), Secret: new("CDEF")}))
	for _, setup := range []play.Setup{{Daily: "2027-01-15"}, {Challenge: challenge.ID}, {Puzzle: &play.Puzzle{Level: 2}}} {
		board := v.startGame(v.key(), setup)
		if g := v.storedGame(v.key(), board); len(g.Clues) == 0 {
			v.post(board, "code="+misses(g, 1)[0])
		}
		v.get(board).lacks("Check my guess")
		g := v.storedGame(v.key(), board)
		wrong := slices.DeleteFunc(misses(g, 20)[1:], func(code string) bool { return g.CheckFits(game.Code(code)) == nil })
		v.post(board, "code="+wrong[0]).want(http.StatusOK)
	}
}

func TestAFormFromAnOldPageCostsNoGuess(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), practice(game.Classic(), "ABCD"))
	v.post(board, "seen=0&code=AABB").want(http.StatusOK)
	v.post(board, "seen=0&code=AABB").want(http.StatusOK, "9 guesses left")
	v.post(board, "seen=0&code=CCDD").want(http.StatusUnprocessableEntity, "moved on", `value="CCDD"`)
	v.post(board, "seen=1&code=ABCD").want(http.StatusOK, "Cracked in 2!")
	for _, late := range []string{"seen=1&code=FFFF", "give-up=", "hint=1"} {
		equal(t, "guesses after "+late, v.post(board, late).want(http.StatusOK, "Cracked in 2!").guesses(), "AABB ABCD")
	}
}

func TestRainbowShowsItsColoursAndPlaces(t *testing.T) {
	v := newSite(t).player()
	board := v.get(v.startGame(v.key(), practice(game.Rainbow(), "RGIV"), "ROYG", "BBIB")).
		want(http.StatusOK, "6 guesses left", `aria-label="red, hidden, indigo, hidden"`, `aria-label="red (exact), orange, yellow, green"`)
	equal(t, "the palette", strings.Join(board.all(`data-name.*class="peg (\w+)"`), " "), "red orange yellow green blue indigo violet")
}

func TestTheScoreAtStakeIsTheScoreWon(t *testing.T) {
	v := newSite(t).player()
	for _, rules := range game.Presets() {
		secret := rules.CodeAt(0)
		board := v.startGame(v.key(), practice(rules, string(secret)), misses(game.New(rules, secret), 3)...)
		v.get(board).want(http.StatusOK, fmt.Sprint(rules.Score(4), " at stake"))
		v.post(board, "code="+string(secret)).want(http.StatusOK, fmt.Sprint(rules.Score(4), " points"))
	}
}

func TestAnExpiredGameHasAWayOn(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), practice(game.Classic(), "ABCD"), "AABB")
	v.advanceClock(service.DefaultKeep + 1)
	for _, p := range []page{v.get(board), v.post(board, "code=ABCD"), v.get(board + "/review"), v.get("/games/nonsense")} {
		p.want(http.StatusNotFound, "expired", "30 days", `id="play"`)
	}
}
