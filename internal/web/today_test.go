package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// solve names the code of a puzzle or a game.
func (v *visitor) solve(board string) page {
	return v.post(board, "code="+string(v.storedGame(v.key(), board).Secret))
}

func TestTheHomePageBecomesTheDaysTasks(t *testing.T) {
	v := newSite(t).player()
	v.get("/").want(http.StatusOK, "One is right")
	board := v.post("/games", "").address
	v.post(board, "code="+misses(v.storedGame(v.key(), board), 1)[0])
	v.get("/").want(http.StatusOK, "Friday 15 January", "Resume your game", "Medium: not tried yet", "The ladder, rung 1").
		lacks("One is right", "Done")
	v.get("/welcome").want(http.StatusOK, "One is right", "How to play")
	v.post(board, "give-up=")

	v.solve(v.post("/daily", "").address)
	v.solve(v.post("/daily/puzzle", "").address)
	v.get("/").want(http.StatusOK, "You won in 1. Your streak is 1 day.", "Medium: solved").lacks("All done", "Resume")
	rung := v.post("/ladder?rung=1", "").address
	v.get("/").lacks("Resume")
	v.playBest(rung)
	v.get("/").want(http.StatusOK, "All done for today", "You have won 1 rung.", "New game")

	v.advanceClock(24 * time.Hour)
	v.get("/").want(http.StatusOK, "Win today to make it 2", "Hard: not tried yet", "The ladder, rung 2").lacks("Done")
	v.setCookie("codebreaker_lesson", "small")
	v.get("/").want(http.StatusOK, "Lesson ").lacks("rung 2")
}

func TestTheDailyPuzzleHasOneTryAndGetsHarderThroughTheWeek(t *testing.T) {
	s := newSite(t)
	v, other := s.player(), newSite(t).player()
	var levels []string
	for day := 4; day <= 10; day++ { // Monday to Sunday
		form := fmt.Sprintf("date=2027-01-%02d", day)
		puzzle := v.post("/daily/puzzle", form).want(http.StatusOK, "Daily puzzle #")
		equal(t, "another site's clues", other.post("/daily/puzzle", form).guesses(), puzzle.guesses())
		levels = append(levels, fmt.Sprint(must(v.account(v.key()).Game(t.Context(), strings.TrimPrefix(puzzle.address, "/games/"))).Puzzle.Level))
		v.post(puzzle.address, "give-up=")
		equal(t, "a second try", v.post("/daily/puzzle", form).want(http.StatusOK, "Here is the answer").address, puzzle.address)
	}
	equal(t, "the week's levels", strings.Join(levels, ""), "1223345")
	v.solve(v.post("/daily/puzzle", "").address)
	v.get("/daily/puzzle").want(http.StatusOK, "and solved it", "10 January: missed", "15 January: solved", "14 January: not tried yet")
	v.get("/daily").want(http.StatusOK, "15 January: not played")
	for _, date := range []string{"2027-01-17", "2026-11-30", "soon"} {
		v.post("/daily/puzzle", "date="+date).want(http.StatusUnprocessableEntity)
	}

	phone := s.player()
	open := phone.post("/daily/puzzle", "").address
	if err := phone.account(phone.key()).Merge(t.Context(), v.key()); err != nil {
		t.Fatal(err)
	}
	phone.get(open).want(http.StatusNotFound)
	phone.post("/daily/puzzle", "").want(http.StatusOK, "Solved!")
}

func TestPuzzlesKeepCount(t *testing.T) {
	v := newSite(t).player()
	solve := func(level string) page { return v.solve(v.post("/puzzles", "level="+level).address) }
	first := solve("1").want(http.StatusOK, "Your first at level 1, Starter!")
	solve("1").want(http.StatusOK, "That is 2 in a row: your best run!")
	solve("2").want(http.StatusOK, "Your first at level 2")
	v.get(first.address).lacks("Your first", "in a row")
	v.get("/puzzles").want(http.StatusOK, "Starter 2 solved", "Easy 1 solved", "Solved in a row: 3")

	hinted := v.post("/puzzles", "level=3").address
	v.post(hinted, "hint=1")
	v.solve(hinted).lacks("Your first")
	solve("1").lacks("in a row")
	solve("1").want(http.StatusOK, "That is 2 in a row.")
	v.get("/puzzles").want(http.StatusOK, "Solved in a row: 2. Your best run: 3.").lacks("Medium 1")
}

func TestDrillsStayOffTheListOfGames(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), play.Setup{Rules: game.Classic()}, "AAAA")
	v.playBest(board)
	for range 11 {
		v.post(v.post("/drills", "").want(http.StatusOK, "drill").address, "give-up=")
	}
	v.get("/games").want(http.StatusOK, "Won in").lacks("Skipped", "Older games", "What costs you most")
}

func TestOneDrillIsEnoughForADay(t *testing.T) {
	v := newSite(t).player()
	v.playCarelessly(v.key(), 3)
	v.get("/").want(http.StatusOK, "A drill").lacks("Done")
	v.playBest(v.post("/drills", "").address)
	v.get("/").want(http.StatusOK, "A drill Done")
}
