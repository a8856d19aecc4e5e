package web_test

import (
	"net/http"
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

func TestHintsLastAsLongAsTheirPosition(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), practice(game.Classic(), "DAEC"), "AABB", "CCAD")
	v.get(board+"?hints=3&turn=3").want(http.StatusOK).lacks("hinted", "The coach")

	second := v.post(board, "hint=2&seen=2").address
	v.get(second).want(http.StatusOK, "Hint 2 of 3", `class="steps reasoning"`)
	v.post(second, "code=AABB").want(http.StatusUnprocessableEntity, "was already guess 1", `class="steps reasoning"`)

	v.post(board, "code=ECDA")
	v.get(second).want(http.StatusOK).lacks("The coach")
	v.post(board, "hint=3&seen=2").want(http.StatusOK, "Hint 1 of 3")
}

func TestAFirstHintInACompetitionSaysWhatItCosts(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), play.Setup{Daily: "2027-01-15"})
	asked := v.get(board).all(`id="hint" [^>]*value="(\w+)"`)[0]
	v.post(board, "hint="+asked).want(http.StatusOK, words.HintLeavesOut).lacks("hinted", "The coach")
	v.post(board, "hint=1").want(http.StatusOK, "hinted", "Hint 1 of 3").lacks(words.HintLeavesOut)
}

func adviceOn(t *testing.T, state game.State) play.Advice {
	return words.Advice(state.Rules, state.Clues, must(coach.Hint(t.Context(), state)))
}
