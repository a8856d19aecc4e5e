package web_test

import (
	"fmt"
	"image/color"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/boombuler/barcode/qr"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
)

// startRound makes a round with names whose code is FACE, and gives its address.
func (v *visitor) startRound() string {
	return v.post("/round", "title=Year+7&names=on&hints=on&codes=same&code=face").want(http.StatusOK, "Year 7").address
}

// joinAs joins a round as a new player, and gives the address of their game.
func (s *site) joinAs(round, name string) (*visitor, string) {
	v := s.visitor()
	return v, v.post(round, url.Values{"name": {name}}.Encode()).want(http.StatusOK).address
}

func (p page) names() string { return strings.Join(p.all(`<bdi>([^<]*)</bdi>`), " ") }

func TestTheMakerSeesEveryPlayerAndNobodyElseDoes(t *testing.T) {
	s := newSite(t)
	maker := s.visitor()
	round := maker.startRound()

	zoe, board := s.joinAs(round, "Zoë")
	zoe.post(board, "code=AABB")
	zoe.post(board, "code=FACE")
	sam, board := s.joinAs(round, "Sam")
	sam.post(board, "hint=1")
	sam.post(board, "code=FACE")
	other, board := s.joinAs(round, "Sam")
	other.post(board, "code=BBCC").want(http.StatusOK, "You are player 3, Sam")
	s.joinAs(round, "<b>=Émile")

	results := maker.get(round).want(http.StatusOK, "4 joined: 2 playing, 2 finished.",
		"leaves out 1 player who took a hint: 1 won in 1 guess.", "Solved hinted", "Playing", "Joined")
	equal(t, "best first", results.names(), "Sam Zoë Sam <b>=Émile")
	equal(t, "skills", len(results.all(`<td>(\d+)</td></tr>`)), 1)
	equal(t, "by name", maker.get(round+"?sort=name").names(), "<b>=Émile Sam Sam Zoë")
	equal(t, "as they joined", maker.get(round+"?sort=joined").names(), "Zoë Sam Sam <b>=Émile")
	equal(t, "found without the accent", maker.get(round+"?find=ZOE+").names(), "Zoë")
	equal(t, "found by number", maker.get(round+"?find=4").names(), "<b>=Émile")
	maker.get(round+"?find=Ann").want(http.StatusOK, "No player has that name")
	equal(t, "one player's board", maker.get(round+"/players/3").guesses(), "BBCC")
	maker.get(round + "/players/5").want(http.StatusNotFound)
	maker.get(round+"/results.csv").want(http.StatusOK, "\ufeffnumber,name", "1,Zoë,won,false,2,")

	maker.get(round+"/projector").want(http.StatusOK, strings.ToUpper(path.Base(round)[:6]), "4 joined", "this computer only").lacks("Zoë", "F, A, C, E")

	for _, stranger := range []*visitor{other, s.visitor()} {
		stranger.get(round).want(http.StatusOK).lacks("Zoë", "F, A, C, E")
		for _, page := range []string{"/projector?reveal", "/players/1", "/results.csv", "/lesson"} {
			stranger.get(round + page).want(http.StatusNotFound)
		}
		for _, form := range []string{"/delete", "/close", "/next", "/players/1", "/players/1/remove"} {
			stranger.post(round+form, "name=Mine").want(http.StatusNotFound)
		}
	}

	maker.post(round+"/delete", "").want(http.StatusOK, "are deleted")
	maker.get(round+"/projector").want(http.StatusNotFound, "has been deleted")
	other.get(board).want(http.StatusOK, "BBCC", "This round has been deleted").lacks("Sam")
	other.post(board, "code=FACE").lacks("Nobody else has finished", round)
	s.visitor().get("/join/"+path.Base(round)[:play.JoinCodeLength]).want(http.StatusNotFound, "has been deleted")
}

func TestAPlayerWhoGivesUpHasNoSkillAndTheCSVSaysSo(t *testing.T) {
	s := newSite(t)
	maker := s.visitor()
	round := maker.startRound()
	ann, board := s.joinAs(round, "Ann")
	ann.post(board, "code=AABB")
	ann.post(board, "give-up=").want(http.StatusOK, "Year 7").lacks("just for fun")
	equal(t, "skills", len(maker.get(round).want(http.StatusOK, "Gave up").all(`<td>(\d+)</td></tr>`)), 0)
	maker.get(round+"/results.csv").want(http.StatusOK, "1,Ann,gave_up,false,1,\r\n")
}

func TestTheProjectorsQRCodeHoldsTheLink(t *testing.T) {
	maker := newSite(t).visitor()
	round := maker.startRound()
	drawn, want := maker.get(round+"/projector").html, must(qr.Encode(maker.URL+round, qr.M, qr.Auto))
	const margin = 4
	for y := range want.Bounds().Dy() {
		for x := range want.Bounds().Dx() {
			dark := strings.Contains(drawn, fmt.Sprintf("M%d %dh1", x+margin, y+margin))
			equal(t, fmt.Sprint("the module at ", x, y), dark, want.At(x, y) == color.Black)
		}
	}
}

func TestAPlayerIsToldTheTermsAndAskedForAName(t *testing.T) {
	s := newSite(t)
	round := s.visitor().post("/round", "names=on&codes=own").address
	for _, v := range []*visitor{s.visitor(), s.player()} {
		key := v.key()
		v.get(round).want(http.StatusOK, "will see your name", "up to 40 characters", "different code", "Hints are off", "Classic round", "Exact", "Near").
			lacks("took a hint")
		v.post(round, "name=+").want(http.StatusUnprocessableEntity, "Type your name.", `id="name"`)
		v.post(round, "name="+strings.Repeat("x", 41)).want(http.StatusUnprocessableEntity, "that one has 41", strings.Repeat("x", 41))
		equal(t, "the key after refusals", v.key(), key)
		board := v.post(round, "name=Ann").want(http.StatusOK, "Classic round").lacks(`id="hint"`).address
		equal(t, "where a used link leads", v.get(round).address, board)
	}
	s.visitor().get(s.visitor().post("/challenge", "code=CAFE").address).want(http.StatusOK, "You stay anonymous", "Classic challenge").lacks(`id="name"`)
}

func TestARefusedRoundKeepsWhatWasTyped(t *testing.T) {
	v := newSite(t).visitor()
	v.post("/round", "title=Maths&board=super&code=FAZE").want(http.StatusUnprocessableEntity, `value="super" checked`, `value="Maths"`, `value="FAZE"`)
	v.post("/round", "codes=own&code=FACE").want(http.StatusUnprocessableEntity, "one or the other", `value="own" checked`)
	v.post("/round", "title="+strings.Repeat("x", 61)).want(http.StatusUnprocessableEntity, "up to 60 characters, and that one has 61")
	v.post("/round", "title=Maths&board=custom&pegs=99").want(http.StatusUnprocessableEntity, "not 99", `value="99"`, `value="Maths"`)
	equal(t, "a key after refusals", v.key(), "")
	v.post("/round", "board=bulls&pegs=99").want(http.StatusOK, "Bulls round", "the same code", "Show the code")
}

func TestTheMakersOwnTryIsInNoChart(t *testing.T) {
	s := newSite(t)
	maker := s.visitor()
	round := maker.startRound()
	friend, board := s.joinAs(round, "Ann")
	friend.post(board, "code=FACE")
	maker.post(maker.post(round, "").address, "code=FACE").want(http.StatusOK, "Won in 1: 1").lacks(`class="you"`)
	maker.get(round).want(http.StatusOK, "1 joined", "F, A, C, E")
}

func TestResultsAndGamesOutlastTheLink(t *testing.T) {
	s := newSite(t)
	maker := s.visitor()
	round := maker.startRound()
	s.advanceClock(service.DefaultKeep - 10*time.Second)
	maker.get(round).want(http.StatusOK, "in under a minute")
	late, board := s.joinAs(round, "Ann")
	s.advanceClock(time.Hour)
	maker.get(round).want(http.StatusOK, "Ann", "has expired").lacks(`id="link"`)
	maker.get(round+"/projector").want(http.StatusOK, "has expired").lacks(`class="qr"`)
	equal(t, "where the link leads its player", late.get(round).want(http.StatusOK, "has expired").address, board)
}

func TestAUsedDailyIsNotOfferedAgainOnceItsGameHasExpired(t *testing.T) {
	s := unstartedSite(t, time.Hour)
	s.Start()
	played, idle := s.visitor(), s.visitor()
	played.post(played.post("/daily", "").address, "give-up=")
	idle.post("/daily", "")
	s.advanceClock(2 * time.Hour)
	played.get("/daily").lacks("Play today’s code")
	idle.get("/daily").want(http.StatusOK, "Play today’s code") // a game with no guess is forgotten
}

func TestAJoinCodeIsReadAsPeopleTypeIt(t *testing.T) {
	s := newSite(t)
	round := s.visitor().startRound()
	code, v := path.Base(round)[:play.JoinCodeLength], s.visitor()
	for _, typed := range []string{code, strings.ToUpper(code), " " + code[:3] + " - " + code[3:] + ". ", s.URL + round} {
		equal(t, typed, v.get("/join?code="+url.QueryEscape(typed)).address, round)
	}
	v.get("/join?code=AAAAAA").want(http.StatusNotFound, "No round has that join code", `value="AAAAAA"`)
	v.get("/join?code="+code[:5]).want(http.StatusNotFound, "has 6 letters and digits")
	v.get("/c/AAAAA").want(http.StatusNotFound, `action="/join"`, `value="AAAAA"`)
	equal(t, "a code in the address", v.get("/join/"+strings.ToUpper(code)).address, round)
	v.get("/").want(http.StatusOK, `action="/join"`)
}

func TestLinksWorkAsChatsPassThemOn(t *testing.T) {
	s := newSite(t)
	round := s.visitor().startRound()
	for link, heading := range map[string]string{round: "Year 7", "/daily": "Daily #", "/join": "Join a round", "/": "How to play"} {
		for _, added := range []string{"?utm_source=chat", "/", ".", ")", ").", "/).", "%5D", "%3E", ",", "/?fbclid=1", "%E3%80%82", "%20"} {
			s.visitor().get(link+added).want(http.StatusOK, heading)
		}
	}
	s.visitor().get("/new/?rules=bulls&pegs=99").want(http.StatusUnprocessableEntity, "not 99")
	for _, address := range []string{"/nothing.", "/daily/more.", `/\example.org.`, "/%2Fexample.org."} {
		s.visitor().get(address).want(http.StatusNotFound, "no page at this address")
	}
}

func TestACustomBoardStartsFromThePresetInForce(t *testing.T) {
	v := newSite(t).visitor()
	for _, preset := range []string{"classic", "rainbow", "super", "bulls"} {
		v.get("/challenge?hard=true&rules="+preset).want(http.StatusOK, fmt.Sprintf(`value="%s" selected>`, preset))
	}
}
