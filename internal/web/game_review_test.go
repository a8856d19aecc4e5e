package web_test

import (
	"fmt"
	"math"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

func TestAReviewShowsEveryMoveAndItsSumComesOut(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), practice(game.Classic(), "DAEC"), "AABB", "CCDD", "BBEF", "ADCE", "DAEC")
	review := reviewOf(t, v.storedGame(v.key(), board))
	p := v.get(board+"/review").want(http.StatusOK, "Won in 5.", review.Takeaway.String(), "Codes left: 1,296, then 256, then 24, then 4, then 1, then 1")
	for i, move := range review.Moves {
		card := page{t, p.address, p.status, nil, p.all(fmt.Sprintf(`(?s)id="move-%d">(.*?)</button>`, i+1))[0]}
		played, best := words.Outlooks(coach.Review{}, move)
		card.want(http.StatusOK, review.Notes[i].String(), string(move.Best), played, best)
		equal(t, "the verdict", strings.ToLower(card.all(`class="verdict">(\w+) `)[0]), string(move.Verdict))
	}

	sum := 0.0
	for _, term := range p.all(`<dd>([^<]*\.\d\d)</dd>`) {
		sum += must(strconv.ParseFloat(strings.NewReplacer("−", "-", " ", "").Replace(term), 64))
	}
	if math.Abs(sum-5) > 1e-9 {
		t.Errorf("perfect play, what was given away and luck come to %.2f, want the 5 guesses taken", sum)
	}
}

func TestALossShowsHowFarTheCluesWent(t *testing.T) {
	v := newSite(t).player()
	for end, guesses := range map[string][]string{
		"So the code is BBFA.":                               {"AABB", "CCDD", "ABCE", "ABAB"},
		"That is as far as the clues go: 8 codes still fit.": {"AABB", "CCDD"},
	} {
		board := v.startGame(v.key(), practice(game.Classic(), "BBFA"), guesses...)
		v.post(board, "give-up=")
		v.get(board+"/review").want(http.StatusOK, words.SolutionTitle, "/learn#no-match", end)
	}
}

func TestAGameGivenUpAtOnceHasAReview(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), practice(game.Classic(), "ABCD"))
	equal(t, "where an early review leads", v.get(board+"/review").address, board)
	v.post(board, "give-up=")
	v.get(board+"/review").want(http.StatusOK, "Given up", "Try again from the start").lacks("NaN")
	v.post(board+"/retries", "from=1").want(http.StatusOK, "Classic practice", "10 guesses left")
}

func TestTryingAgainKeepsTheEarlierClues(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), practice(game.Rainbow(), "RGIV"), "ROYG", "BBIB", "RGIV")
	equal(t, "the rows", v.post(board+"/retries", "from=3").want(http.StatusOK, "Rainbow practice", "6 guesses left").guesses(), "ROYG BBIB")
	for _, from := range []string{"0", "4", "x"} {
		v.post(board+"/retries", "from="+from).want(http.StatusUnprocessableEntity, "guess")
	}
}

func reviewOf(t *testing.T, g game.Game) play.Review {
	return words.Review(play.Game{State: g.State}, must(coach.Grade(t.Context(), g.State, 0)))
}

func TestTheReviewOfARetryCountsOnlyItsOwnGuesses(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), practice(game.Classic(), "DAEC"), "AAAA", "BBBB", "ADCE", "DEAC", "CAED", "DAEC")
	retry := v.finish(v.key(), v.post(board+"/retries", "from=6").address, 1)
	p := v.get(retry+"/review").want(http.StatusOK, "Perfect", "Won in 6 guesses (5 given).", "Your choices+ 0.00", "Your guesses= 1").
		lacks("judged blunder", "judged mistake")
	equal(t, "the guesses gone over", strings.Join(p.all(`id="move-(\d)"`), " "), "6")
}
