package web_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

func TestTheGamePageSumsUpAndLists(t *testing.T) {
	v := newSite(t).player()
	v.finish(v.key(), v.startGame(v.key(), play.Setup{Rules: game.Classic()}), 3)
	v.advanceClock(24 * time.Hour)
	v.finish(v.key(), v.startGame(v.key(), play.Setup{Rules: game.Rainbow()}), 9)
	underway := v.startGame(v.key(), practice(game.Classic(), "ABCD"), "AABB")
	v.post(underway, "hint=1")

	v.get("/games").want(http.StatusOK,
		`id="finished">2<`, `id="win-rate">50%<`, `id="points">80<`, "Classic 1 100% 3.00", "Rainbow 1 0% -",
		"Classic yesterday Won in 3, 80 points", "Rainbow today Lost, 0 points", "it counts as a loss",
		"Classic practice today hinted 9 guesses left", `href="`+underway+`">Resume`).lacks(`id="guesses-to-win"`)
	v.get("/games?rules=classic").want(http.StatusOK, `id="guesses-to-win">3.00<`, "Won in 3: 1", "Daily streak")
	v.get("/games?rules=rainbow").want(http.StatusOK, `id="finished">1<`, `id="win-rate">0%<`, "Lost: 1").lacks("Daily streak")
	v.get("/").want(http.StatusOK, `id="resume" href="`+underway+`"`)
}

func TestACustomWinShowsAndSaysWhyItCountsApart(t *testing.T) {
	v := newSite(t).player()
	v.finish(v.key(), v.startGame(v.key(), play.Setup{Rules: must(game.Options{Pegs: new(3)}.Rules())}), 2)
	v.get("/games").want(http.StatusOK, "Custom 1 100% -", "Custom boards count apart").lacks(`id="finished"`)
}

func TestAnOldGameThatHasJustEndedIsListedFirst(t *testing.T) {
	v := newSite(t).player()
	old := v.startGame(v.key(), play.Setup{Rules: game.Classic()})
	for range 11 {
		v.finish(v.key(), v.startGame(v.key(), play.Setup{Rules: game.Classic()}), 1)
	}
	v.advanceClock(time.Minute)
	v.finish(v.key(), old, 1)
	equal(t, "the first past game", v.get("/games").all(`href="([^"]+)/review"`)[0], old)
}

func TestPastGamesComeAPageAtATime(t *testing.T) {
	v := newSite(t).player()
	var played, listed []string
	for range 23 {
		played = append(played, v.finish(v.key(), v.startGame(v.key(), play.Setup{Rules: game.Classic()}), 1))
	}
	for next := []string{"/games"}; len(next) > 0; {
		p := v.get(next[0]).want(http.StatusOK)
		listed, next = append(listed, p.all(`href="([^"]+)/review"`)...), p.all(`href="([^"]+)" rel="next"`)
	}
	slices.Reverse(played)
	equal(t, "the games listed", strings.Join(listed, " "), strings.Join(played, " "))
}

func TestPagesTellTheServersOwnKeep(t *testing.T) {
	s := unstartedSite(t, 48*time.Hour)
	s.Start()
	for _, address := range []string{"/games", "/about", "/challenge"} {
		s.visitor().get(address).want(http.StatusOK, " 2 days").lacks("30 days")
	}
}

func TestSigningInIsOfferedAtTheTopOfThePage(t *testing.T) {
	s := newSite(t)
	equal(t, "a visitor's first card", s.visitor().get("/games").all(`<h2>([^<]+)`)[0], "Played on another device?")
	s.player().get("/games").want(http.StatusOK, `href="#other-key"`, `id="other-key"`)
}
