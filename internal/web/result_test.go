package web_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

func TestTheResultComesFirstAndTheDebriefWhenAsked(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), practice(game.Classic(), "DAEC"), "AAAA", "BBBB", "CCCC", "DAEC")
	link := v.get(board).want(http.StatusOK, "70 points").lacks("out of 100").all(`id="ask-debrief" href="([^"]+)"`)[0]
	v.get(link).want(http.StatusOK, "70 points", "out of 100", reviewOf(t, v.storedGame(v.key(), board)).Lesson.String()).lacks(words.SolutionTitle)
}

func TestALossScoresNothingAndOffersTheSolution(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), practice(game.Classic(), "DAEC"), "AABB", "CCAD", "ECDA", "FAEC")
	v.post(board, "give-up=").want(http.StatusOK, "It was D A E C. 0 points")
	v.get(board+"?debrief").want(http.StatusOK, words.SolutionTitle, "So the code is DAEC.")
}

func TestAGameSaysWhenItWillExpireIntoALoss(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), play.Setup{Rules: game.Classic()})
	v.post(board, "code="+misses(v.storedGame(v.key(), board), 1)[0]).
		want(http.StatusOK, "within 30 days", "an unfinished game counts as a loss").lacks("the game is saved")
}

func TestAWrongAnswerToAPuzzleShowsTheClueThatItBreaks(t *testing.T) {
	v := newSite(t).visitor()
	board := v.post("/welcome-puzzle", "").want(http.StatusOK, "puzzle", "One try").lacks("at stake").address
	equal(t, "after a double tap", v.post("/welcome-puzzle", "").address, board)

	p := v.post(board, "code=FECA").want(http.StatusOK, "Not this time.", "Guess 1 (AFBB)", words.SolutionTitle, "Next puzzle").lacks("points", "Share")
	equal(t, "the row that is marked", strings.Join(p.all(`suspect" data-guess="(\w+)"`), " "), "AFBB")
	next := v.post(board, "next=").want(http.StatusOK, "One try").address
	equal(t, "after a double tap on Next puzzle", v.post(board, "next=").address, next)
}

func TestADrillIsJudgedAtOnceAndKeepsItsSecret(t *testing.T) {
	v := newSite(t).player()
	var played, secret string
	for secret == "" || strings.Contains(secret, "A") || len(slices.Compact(slices.Sorted(slices.Values([]byte(secret))))) < 3 {
		played = v.startGame(v.key(), play.Setup{Rules: game.Classic()}) // until the secret is a good second guess
		secret = string(v.storedGame(v.key(), played).Secret)
	}
	v.post(played, "code=AAAA")
	v.post(played, "code="+secret)
	v.get(played + "?debrief")

	board := v.startGame(v.key(), play.Setup{Drill: &play.Drill{}})
	v.get(board).want(http.StatusOK, "Choose a good first guess", "One try", "Skip this drill").
		lacks("at stake", "Crack the code")
	v.post(board, "code=AABC").want(http.StatusOK, "The best guess!", "no guess is better", "will not come back", "Next drill").
		lacks("It was", "shield open")
	v.post(board, "next=").want(http.StatusNotFound, "no drills waiting", "no guess is better")
}
