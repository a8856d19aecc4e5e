package web_test

import (
	"net/http"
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
