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
		steps = append(steps, hintOpening(hint))
	}
	v.get(board).lacks("hinted").lacks(steps...)
	for i, asked := range []string{"", "-1", "1", "2", "3", "4"} {
		told := min(max(i-1, 1), 3)
		v.post(board, "hint="+asked).want(http.StatusOK, steps[:told]...).want(http.StatusOK, "hinted", "8 guesses left").lacks(steps[told:]...)
	}
	v.post(board, "code=DAEC").want(http.StatusOK, "3/10, hinted")
	v.get(board+"/review").want(http.StatusOK, "hinted")
}

func TestPastTheSolversLimitTheGameGoesOn(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), practice(largest(), "ABCDEFGH"))
	_, tooLarge := coach.Hint(t.Context(), game.State{Rules: largest()})
	v.get(board).want(http.StatusOK, "it has no hints").lacks(`id="hint"`)
	v.post(board, "hint=1").want(http.StatusUnprocessableEntity, tooLarge.Error(), `id="submit"`).lacks("hinted")
	v.post(board, "code=ABCDEFGH").want(http.StatusOK, "Cracked in 1!").lacks(`id="review"`)
	v.get("/assistant?pegs=8&colors=10").want(http.StatusUnprocessableEntity, tooLarge.Error(), "Custom board")
}

func TestHintsLastAsLongAsTheirPosition(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), practice(game.Classic(), "DAEC"), "AABB", "CCAD")
	v.post(board, "hint=2&seen=2")
	v.post(board, "hint=1&seen=2") // from a tab that has fallen behind
	v.get(board).want(http.StatusOK, "Hint 2 of 3").lacks("Hint 3 of 3")
	v.post(board, "code=AABB").want(http.StatusUnprocessableEntity, "was already guess 1", "Hint 2 of 3")

	v.post(board, "code=ECDA").want(http.StatusOK).lacks("The coach</h2>")
	v.post(board, "hint=3&seen=2").want(http.StatusOK, "Hint 1 of 3").lacks("Hint 2 of 3")
}

func TestAResumedPuzzleKeepsItsHints(t *testing.T) {
	v := newSite(t).player()
	board := v.post("/puzzles", "level=2").address
	read := v.post(board, "hint=3").want(http.StatusOK, `class="known"`)
	equal(t, "the puzzle, opened afresh", v.get(board).text(), read.text())
}

func TestAFirstHintInACompetitionSaysWhatItCosts(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), play.Setup{Daily: "2027-01-15"})
	asked := v.get(board).all(`id="hint" [^>]*value="(\w+)"`)[0]
	v.post(board, "hint="+asked).want(http.StatusOK, words.HintLeavesOut).lacks("hinted", "Hint 1 of 3")
	v.post(board, "hint=1").want(http.StatusOK, "hinted", "Hint 1 of 3").lacks(words.HintLeavesOut)
}

// hintOpening is the first thing that a page shows of a hint.
func hintOpening(hint play.Hint) string {
	if len(hint.Reasoning) == 1 {
		return hint.Reasoning[0].Parts[0].Text.String()
	}
	return hint.Text.String()
}

func adviceOn(t *testing.T, state game.State) play.Advice {
	return words.Advice(state.Rules, state.Clues, must(coach.Hint(t.Context(), state)))
}
