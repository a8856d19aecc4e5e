package web_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/course"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

func TestTheResultComesFirstAndTheDebriefWhenAsked(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), practice(game.Classic(), "DAEC"), "AAAA", "BBBB", "CCCC", "DAEC")
	link := v.get(board).want(http.StatusOK, "70 points").lacks("out of 100").all(`id="ask-debrief" href="([^"]+)"`)[0]
	v.get(link).want(http.StatusOK, "70 points", "out of 100", reviewOf(t, v.storedGame(v.key(), board)).Takeaway.String()).lacks(words.SolutionTitle)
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

	g := v.storedGame(v.key(), board)
	wrong := misses(g, 1)[0]
	broken := g.Clues[g.Rules.FirstBroken(game.Code(wrong), g.Clues)].Guess
	p := v.post(board, "code="+wrong).want(http.StatusOK, "Not this time.", "("+string(broken)+")", words.SolutionTitle, "Next puzzle").lacks("points")
	equal(t, "the row that is marked", strings.Join(p.all(`suspect" data-guess="(\w+)"`), " "), string(broken))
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
	v.get(board).want(http.StatusOK, "Choose a good guess", "One try", "Skip this drill").
		lacks("at stake", "Crack the code")
	v.post(board, "code=AABC").want(http.StatusOK, "The best guess!", "no guess is better", "will not come back", "New game").
		lacks("It was", "shield open", "Next drill")
	v.post(board, "next=").want(http.StatusOK, "10 guesses left")
}

func TestAGameEndsWithTheOneThingThatWouldHelpMost(t *testing.T) {
	v := newSite(t).player()
	careless := v.playCarelessly(v.key(), 1) + "?debrief"
	lesson, _ := course.ForHabit(coach.FewColors)
	v.get(careless).want(http.StatusOK, `id="suggested" href="`+lesson.Path())

	equal(t, "finishing the lesson", v.account(v.key()).FinishLesson(t.Context(), lesson), nil)
	v.get(careless).want(http.StatusOK, `id="suggested" form="drill" name="habit" value="few-colours"`)
	drill := v.post("/drills", "habit=few-colours").want(http.StatusOK, "Too few colours at once").address
	v.post(drill, "code=AAAA").want(http.StatusOK, "Next drill").lacks(`id="suggested"`)
	v.post(v.post(drill, "next=").address, "code=AABC").want(http.StatusOK, `id="suggested" href="/daily"`)

	v.finish(v.key(), v.post("/daily", "").address, 1)
	v.get(careless).want(http.StatusOK, "Play again").lacks(`id="suggested"`)
}

func TestAGameOfBrokenCluesLeadsToBuildingAGuess(t *testing.T) {
	v := newSite(t).player()
	board := v.startGame(v.key(), practice(game.Classic(), "FADB"), "AAAA", "AAAB", "AABB", "AACC", "FADB")
	v.get(board+"/review").want(http.StatusOK, "Too few colours at once")
	v.get(board+"?debrief").want(http.StatusOK, `id="suggested" href="/learn/build"`)
}

func TestTheSmallBoardKeepsItsName(t *testing.T) {
	v := newSite(t).player()
	v.post("/games", "pegs=3&colors=4").want(http.StatusOK, "<bdi>Small</bdi>")
}

func TestABoardTooLargeForTheCoachOffersNoHintAndNoReview(t *testing.T) {
	v := newSite(t).player()
	board := v.post("/games", "pegs=8&colors=10").want(http.StatusOK, "too large for the coach").lacks(`id="hint"`).address
	v.get(v.finish(v.key(), board, 1)+"/review").want(http.StatusOK, "Cracked in 1!").lacks("/review", "Given up", "How well")
	v.get("/games").want(http.StatusOK, "Won in 1").lacks("/review")
}

func TestAGameThatProgressLeavesOutShowsNoSkill(t *testing.T) {
	v := newSite(t).player()
	board := v.post("/games", "").address
	v.post(board, "hint=1")
	v.get(v.finish(v.key(), board, 3)+"?debrief").want(http.StatusOK, "no skill score").lacks("out of 100")
	v.get(board+"/review").want(http.StatusOK, "Won in 3").lacks("of 100")
}
