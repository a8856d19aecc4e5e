package web_test

import (
	"net/http"
	"path"
	"strconv"
	"testing"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
)

// playBest makes the coach's guesses in a game until it is over, without asking for a hint.
func (v *visitor) playBest(board string) page {
	for g := v.storedGame(v.key(), board); !g.Over(); g = v.storedGame(v.key(), board) {
		v.post(board, "code="+string(must(coach.Hint(v.t.Context(), g.State)).Next))
	}
	return v.get(board + "?debrief")
}

func TestClimbingTheLadder(t *testing.T) {
	v := newSite(t).visitor()
	v.get("/ladder").want(http.StatusOK, "never lies", "Play rung 1").lacks("Won")
	board := v.post("/ladder", "rung=1").want(http.StatusOK, "Ladder, rung 1", "64 codes left").lacks("Hidden code", "at stake", "Check my guess").address
	v.post(board, "code=AAA").want(http.StatusOK, "27 codes left", "27 left")
	equal(t, "the try that the ladder leads back to", v.post("/ladder", "rung=1").address, board)
	v.playBest(board).want(http.StatusOK, "Rung 1 won!", "You beat all 64 codes", "Next rung").lacks("0 points", "Skill")
	v.get("/ladder").want(http.StatusOK, "Play rung 2", "Won")

	hinted := v.post(board, "next=").want(http.StatusOK, "rung 2").address
	v.post(hinted, "hint=confirm").want(http.StatusOK, "With a hint, this try wins no rung.").lacks("hinted")
	v.post(hinted, "hint=3").want(http.StatusOK, "it leaves at most 46 of these 256 codes").lacks("may win", "chance")
	v.playBest(hinted).want(http.StatusOK, "wins no rung")
	v.get("/ladder").want(http.StatusOK, "Play rung 2")

	for _, rung := range game.Rungs()[1:] {
		result := v.playBest(v.post("/ladder", "rung="+strconv.Itoa(rung.Number)).address)
		if rung.Top() {
			result.want(http.StatusOK, "You reached the top!", "Nobody can be sure of finding every code in fewer than 5.", "See how far")
		}
	}
	v.get("/ladder").want(http.StatusOK, "You have won every rung").lacks("Play rung")
	v.post("/ladder", "rung=13").want(http.StatusUnprocessableEntity, "rungs 1 to 12")
	equal(t, "games in the statistics", must(v.account(v.key()).Stats(t.Context(), game.Custom)).Games(), 0)
}

func TestALostRungNamesTheGuessThatLostTheSureWin(t *testing.T) {
	v := newSite(t).visitor()
	board := v.post("/ladder", "rung=11").address
	for _, code := range []string{"AABC", "FFFF", "EEEE", "DDDD", "CCCC"} {
		v.post(board, "code="+code)
	}
	v.get(board+"?debrief").want(http.StatusOK, "Out of guesses.", "left", "Take lesson 7", "Start again").lacks("It was")
	v.get(board+"/review").want(http.StatusOK, "Before guess 2 you could still be sure to win", "which 3 more guesses cannot be sure", "Try guess 2 again").
		lacks("lucky", "Luck", "or luck", "on average", "Hidden code")

	v.get("/games").lacks("0 points", `class="peg`)

	retry := v.post(board+"/retries", "from=2").want(http.StatusOK, "Ladder practice, rung 11").address
	equal(t, "the retry's guesses", v.get(retry).guesses(), "AABC")
	v.playBest(retry).want(http.StatusOK, "That was practice")
	v.get("/ladder").want(http.StatusOK).lacks("Won")

	sure := v.post("/ladder", "rung=11").address
	v.post(sure, "code=AABC")
	v.post(sure, "give-up=")
	review := must(v.account(v.key()).Review(t.Context(), path.Base(sure)))
	if row, found := review.Costliest(); found {
		t.Errorf("guess %d is blamed, though the win was still sure", row+1)
	}
}

func TestSkilfulPlayLeadsToTheLadder(t *testing.T) {
	v := newSite(t).visitor()
	for played := 1; played <= 3; played++ {
		result := v.playBest(v.post("/games", "").address)
		if played < 3 {
			result.lacks("Ready for something harder?")
		} else {
			result.want(http.StatusOK, "Ready for something harder?")
		}
	}
}
