package web_test

import (
	"net/http"
	"path"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/play"
)

func (p page) hidden(name string) string { return p.all(`name="` + name + `" value="([^"]*)"`)[0] }

func TestTheCodeIsShownOnlyOnceTheRoundIsClosed(t *testing.T) {
	s := newSite(t)
	maker := s.visitor()
	round := maker.startRound()
	ann, board := s.joinAs(round, "Ann")
	ann.post(board, "code=AAAA")
	ann.get("/games").want(http.StatusOK, "Year 7")

	maker.get(round+"/projector?reveal").want(http.StatusOK, "Close the round and show the code?", "ends 1 game").lacks("F, A, C, E")
	maker.get(round+"/lesson").want(http.StatusConflict, "Close the round first")
	maker.post(round+"/close", "then=reveal").want(http.StatusOK, "F, A, C, E", "is closed", "Lost: 0 Stopped: 1").lacks(`class="qr"`)
	maker.get(round).want(http.StatusOK, "Stopped", "Next round").lacks("Gave up", `id="link"`)
	maker.get(round+"/results.csv").want(http.StatusOK, "1,Ann,stopped,false,1,\r\n")
	ann.post(board, "code=FACE").want(http.StatusOK, "This round is closed").lacks("gave up", "Cracked", "Not you?")

	late := s.visitor()
	late.get("/join?code="+path.Base(round)[:play.JoinCodeLength]).want(http.StatusOK, "is closed").lacks(`id="name"`)
	late.post(round, "name=Late").want(http.StatusConflict, "is closed")
	equal(t, "a late visitor's key", late.key(), "")

	maker.get(round+"/lesson").want(http.StatusOK, "Too few colours at once", "1 of 1 game", "AAAA tests only 1 colour").lacks("Ann")
	maker.get(round+"/players/1").want(http.StatusOK, "AAAA tests only 1 colour")

	next := maker.post(round+"/next", "").want(http.StatusOK, "Year 7", "Nobody has joined").address
	equal(t, "the round from a second tap", maker.post(round+"/next", "").address, next)
	ann.get(board).want(http.StatusOK, `action="`+next+`"`, `value="Ann"`)
	late.get(round).want(http.StatusOK, `action="`+next+`"`)
}

func TestAPlayerAndTheMakerCanPutANameRight(t *testing.T) {
	s := newSite(t)
	maker := s.visitor()
	round := maker.startRound()
	ann, board := s.joinAs(round, "Nan")
	ben, _ := s.joinAs(round, "Ben")
	long := strings.Repeat("x", play.MaxName+1)

	ann.post(round, "name="+long).want(http.StatusUnprocessableEntity, long)
	equal(t, "the game after a correction", ann.post(round, "name=Ann").want(http.StatusOK, "player 1, Ann").address, board)
	maker.post(round+"/players/1", "name="+long).want(http.StatusUnprocessableEntity, long, "that one has 41")
	equal(t, "names after a renaming", maker.post(round+"/players/1", "name=Ann+B").names(), "Ann B Ben")
	ann.post(round, "name=Nan").want(http.StatusOK, "player 1, Ann B", "chose that name").lacks("Correct your name")
	for range 2 {
		equal(t, "names after a removal", maker.post(round+"/players/2/remove", "").want(http.StatusOK, "1 joined").names(), "Ann B")
	}
	ben.post(round, "name=Ben").want(http.StatusOK, "removed a player on this device").lacks(`id="name"`)
}

func TestARemovedPlayerSeesTheCodeOnlyOnceTheRoundIsClosed(t *testing.T) {
	s := newSite(t)
	maker := s.visitor()
	round := maker.startRound()
	ben, board := s.joinAs(round, "Ben")
	ben.post(board, "code=FAEC")
	ben.post(board, "code=AFCE")
	maker.post(round+"/players/1/remove", "")
	ben.header.Set("Authorization", "Bearer "+ben.key())

	code := []string{"FACE", "F A C E", "F, A, C, E", `"secret"`}
	ben.get(board).want(http.StatusOK, "player 1's game", "taken it out").lacks(code...).lacks(`id="review"`)
	for _, address := range []string{
		board + "?debrief", board + "/review", "/games", "/account/export", "/api/v1" + board, "/api/v1/games", "/api/v1/me/export",
	} {
		ben.get(address).want(http.StatusOK).lacks(code...)
	}
	ben.get("/api/v1"+board+"/review").want(http.StatusConflict, "still open")
	ben.get("/api/v1" + board + "/link").lacks("CB1")
	ben.post(board+"/retries", "from=2").want(http.StatusConflict, "still open")
	maker.post(round+"/close", "")
	ben.get(board).want(http.StatusOK, "F A C E")
}

func TestTheNextChildOnARemovedPlayersDeviceIsNotShownTheirGame(t *testing.T) {
	s := newSite(t)
	maker := s.visitor()
	round := maker.startRound()
	phone, anns := s.joinAs(round, "Ann")
	phone.post(anns, "code=FACE")
	maker.post(round+"/players/1/remove", "")
	phone.get(round).want(http.StatusOK, "removed a player on this device").lacks("F, A, C, E", "taken you")
}

func TestRoundsThatFollowEachOtherAreNumberedAndOutlastADeletion(t *testing.T) {
	s := newSite(t)
	maker := s.visitor()
	first := maker.startRound()
	second := maker.post(first+"/next", "").want(http.StatusOK, "Year 7, round 2").address
	maker.post(second+"/close", "")
	s.visitor().get(first).want(http.StatusOK, "it will appear here", "data-live")
	third := maker.post(first+"/next", "").want(http.StatusOK, "Year 7, round 3", "Invite players").address
	maker.post(second+"/delete", "")
	s.visitor().get(first).want(http.StatusOK, "Round 3 is ready", `action="`+third+`"`).lacks("data-live")
	maker.get(first+"/projector").want(http.StatusOK, "Go to round 3")
	pupil, board := s.joinAs(third, "Ann")
	pupil.get(board).want(http.StatusOK, "Year 7, round 3")
}

func TestASecondPlayerOnADeviceIsNotShownTheCode(t *testing.T) {
	s := newSite(t)
	maker := s.visitor()
	round := maker.startRound()
	phone, anns := s.joinAs(round, "Ann")
	phone.post(anns, "code=FACE").want(http.StatusOK, "Not you?")

	asked := phone.get(round).want(http.StatusOK, "has finished this round on this device", anns).lacks("F, A, C, E")
	phone.post(round, "name=Ben").want(http.StatusOK, "on this device", `value="Ben"`) // from a form that was open before
	form := "after=" + asked.hidden("after")
	phone.post(round, form+"&name=+").want(http.StatusUnprocessableEntity, "Type your name.", `name="after"`)
	bens := phone.post(round, form+"&name=Ben").want(http.StatusOK, "player 2, Ben").lacks("F, A, C, E").address
	equal(t, "the game from a second tap", phone.post(round, form+"&name=Ben").address, bens)
	equal(t, "names", maker.get(round).want(http.StatusOK, "same device as 1").names(), "Ann Ben")
	phone.get(anns).want(http.StatusOK, "player 1, Ann")
}

// Each visitor stands for the same browser, which never got the cookie of the reply before.
func TestAFormThatIsSentTwiceMakesOneRoundAndOnePlayer(t *testing.T) {
	s := newSite(t)
	var maker *visitor
	var round string
	for page, fields := range map[string]string{"/challenge": "code=CAFE", "/round": "codes=same"} {
		form := fields + "&token=" + s.visitor().get(page).hidden("token")
		round, maker = s.visitor().post(page, form).address, s.visitor()
		equal(t, "the second tap on "+page, maker.post(page, form).want(http.StatusOK, "Invite players").address, round)
		equal(t, "whether a changed form makes the same", maker.post(page, form+"&title=Other").address == round, false)
	}
	form := "token=" + s.visitor().get(round).hidden("token")
	board := s.visitor().post(round, form).want(http.StatusOK).address
	equal(t, "the second tap on Join", s.visitor().post(round, form).want(http.StatusOK).address, board)
	maker.get(round).want(http.StatusOK, "1 joined")
}
