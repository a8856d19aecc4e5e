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

func TestAHintGivesOnlyTheStepsAskedFor(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), practice(game.Classic(), "DAEC"), "AABB", "CCAD")
	var steps []string
	for _, hint := range adviceOn(t, v.storedGame(v.key(), board).State).Hints {
		steps = append(steps, hint.Text)
	}
	v.get(board).lacks("hinted").lacks(steps...)
	for asked, told := range map[string]int{"1": 1, "2": 2, "3": 3, "4": 3, "-1": 1, "": 1} {
		v.post(board, "hint="+asked).want(http.StatusOK, steps[:told]...).want(http.StatusOK, "hinted", "8 guesses left").lacks(steps[told:]...)
	}
	v.post(board, "code=DAEC").want(http.StatusOK, "3/10, hinted")
	v.get(board+"/review").want(http.StatusOK, "hinted")
}

func TestPastTheSolversLimitTheGameGoesOn(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), practice(largest(), "ABCDEFGH"))
	_, tooLarge := coach.Hint(t.Context(), game.State{Rules: largest()})
	v.post(board, "hint=1").want(http.StatusUnprocessableEntity, tooLarge.Error(), `id="submit"`).lacks("hinted")
	v.post(board, "code=ABCDEFGH").want(http.StatusOK, "Cracked in 1!")
	v.get(board+"/review").want(http.StatusUnprocessableEntity, tooLarge.Error())
	v.get("/assistant?pegs=8&colors=10").want(http.StatusUnprocessableEntity, tooLarge.Error(), "Custom board")
}

func TestAReviewShowsEveryMoveAndItsSumComesOut(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), practice(game.Classic(), "DAEC"), "AABB", "CCDD", "BBEF", "ADCE", "DAEC")
	review := reviewOf(t, v.storedGame(v.key(), board))
	p := v.get(board+"/review").want(http.StatusOK, review.Summary, review.Lesson, "Codes left: 1,296, then 256, then 24, then 4, then 1, then 1")
	for i, move := range review.Moves {
		card := page{t, p.address, p.status, nil, p.all(fmt.Sprintf(`(?s)id="move-%d">(.*?)</button>`, i+1))[0]}
		card.want(http.StatusOK, review.Notes[i], string(move.Best), fmt.Sprintf("%.2f", move.Expected), fmt.Sprintf("%.2f", move.BestExpected))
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
	equal(t, "the rows", v.post(board+"/retries", "from=3").want(http.StatusOK, "Rainbow practice", "6 lives").guesses(), "ROYG BBIB")
	for _, from := range []string{"0", "4", "x"} {
		v.post(board+"/retries", "from="+from).want(http.StatusUnprocessableEntity, "guess")
	}
}

func TestTheAssistantKeepsItsRowsInItsAddress(t *testing.T) {
	v := newSite(t).visitor()
	p := v.get("/assistant?code=aabb&exact=0&near=3").want(http.StatusOK, "16 codes fit")
	equal(t, "the rows", v.get(p.address+"&code=ACAD&exact=0&near=2").want(http.StatusOK).guesses(), "AABB ACAD")
	v.get("/assistant?rules=rainbow&code=ROYG&place=1&near=1").want(http.StatusOK, "red (exact), orange")

	refused := v.get(p.address+"&code=ABC&exact=1&near=2").want(http.StatusUnprocessableEntity, "3 pegs", `value="ABC"`, `id="near-2" checked`)
	equal(t, "the rows after a refusal", refused.guesses(), "AABB")
	v.get("/assistant?"+strings.Repeat("clue=AABB=0,3&", 31)).want(http.StatusUnprocessableEntity, "30 rows")
}

func TestEveryMendThatTheAssistantOffersWorks(t *testing.T) {
	v := newSite(t).visitor()
	p := v.get("/assistant?clue=AABB=0,0&clue=CCDD=1,0&clue=ABCD=2,1").want(http.StatusOK, `id="conflict"`)
	equal(t, "the rows under suspicion", strings.Join(p.all(`suspect" data-guess="(\w+)"`), " "), "AABB ABCD")
	mends := p.all(`class="row mend" href="([^"]+)"`)
	if len(mends) == 0 {
		t.Fatal("no mend is offered")
	}
	for _, mend := range mends {
		equal(t, "the rows", v.get(mend).want(http.StatusOK, `id="candidates"`).guesses(), "AABB CCDD ABCD")
	}
}

func adviceOn(t *testing.T, state game.State) play.Advice {
	return words.Advice(state.Rules, state.Clues, must(coach.Hint(t.Context(), state)))
}

func reviewOf(t *testing.T, g game.Game) play.Review {
	return words.Review(play.Game{State: g.State}, must(coach.Grade(t.Context(), g.State, 0)))
}
