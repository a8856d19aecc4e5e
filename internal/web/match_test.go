package web_test

import (
	"net/http"
	"net/url"
	"testing"
)

// move posts a form from the match's page as it stands.
func (v *visitor) move(form string) page {
	return v.post("/match", form+"&seen="+url.QueryEscape(v.get("/match").all(`name="seen" value="([^"]*)"`)[0]))
}

func TestAMatchWithoutTheScript(t *testing.T) {
	v := newSite(t).visitor()
	equal(t, "where /match leads at first", v.get("/match").address, "/match/new")
	v.post("/match/new", "name-0=Ann&name-1=ann&turns=2&board-1=easy").want(http.StatusUnprocessableEntity, "different names", `value="easy" selected`)
	v.post("/match/new", "name-0=Ann&name-1=<Ben>&turns=2&board-1=easy").want(http.StatusOK, "Ann, set a code", "3 of ABCD", "&lt;Ben&gt;")
	v.move("code=CABD").want(http.StatusUnprocessableEntity, "Ann, set a code").lacks("CABD")
	v.move("code=cab").want(http.StatusOK, "Hand over to <Ben>").lacks("CAB", "C, A, B")
	v.move("").want(http.StatusOK, "<Ben>, break the code").lacks("CAB", "C, A, B")
	v.move("code=AAA")
	v.move("code=aaa").want(http.StatusUnprocessableEntity, "already guess 1", `value="aaa"`)
	v.get("/match/new").want(http.StatusOK, "match going: Ann 0, <Ben> 0")
	v.move("code=CAB").want(http.StatusOK, "Ben> cracked it in 2!", "Ann scores 2")
	v.move("").want(http.StatusOK, "<Ben>, set a code", "4 of ABCDEF")
	v.move("code=FACE")
	v.move("").want(http.StatusOK, "<Ben> scores 11")
	v.move("give-up=").want(http.StatusOK, "<Ben> wins, 11 to 2!", "F A C E")
	v.move("").want(http.StatusOK, "<Ben>, set a code", "Turn 1 of 2")
	equal(t, "a key after a match", v.key(), "")
}

func TestATabThatIsBehindMovesNothingInAMatch(t *testing.T) {
	v := newSite(t).visitor()
	seen := v.post("/match/new", "turns=4").all(`name="seen" value="([^"]*)"`)[0]
	v.move("code=FACE")
	v.move("")
	stale := v.post("/match", "code=DEAF&seen="+url.QueryEscape(seen)).want(http.StatusUnprocessableEntity, "moved on").lacks("DEAF")
	equal(t, "guesses", stale.guesses(), "")
}

func TestAMatchUnderwayIsReplacedOnlyOnPurpose(t *testing.T) {
	v := newSite(t).visitor()
	v.post("/match/new", "name-0=Ann&turns=2")
	v.get("/match/new").want(http.StatusOK, "Start the match").lacks("Replace")
	v.move("code=FACE")
	v.get("/match/new").want(http.StatusOK, "Back to the match", "Replace the match").lacks("Start the match")
	v.post("/match/new", "name-0=Cy&turns=2").want(http.StatusUnprocessableEntity, "Replace the match", `value="Cy"`)
	v.get("/match").want(http.StatusOK, "Hand over")
	v.post("/match/new", "name-0=Cy&turns=2&replace=").want(http.StatusOK, "Cy, set a code")
}

func TestTheNextMatchRemembersACustomBoard(t *testing.T) {
	v := newSite(t).visitor()
	v.post("/match/new", "name-0=Ann&turns=2&board-1=custom&pegs=99").want(http.StatusUnprocessableEntity, "not 99", `value="Ann"`, `value="99"`)
	v.post("/match/new", "turns=2&board-0=bulls&board-1=custom&pegs=5&colors=7").want(http.StatusOK, "5 of ABCDEFG")
	v.get("/match/new").want(http.StatusOK, `value="bulls" selected`, `value="custom" selected`, `name="pegs" value="5"`, `name="colors" value="7"`)
	v.post("/match/new", "turns=2&board-1=easy&pegs=99").want(http.StatusOK, "3 of ABCD")
}

func TestADamagedMatchGivesWayToANewOne(t *testing.T) {
	v := newSite(t).visitor()
	v.setCookie("codebreaker_match", "e30!")
	equal(t, "where /match leads", v.get("/match").address, "/match/new")
	v.post("/match", "code=FACE").want(http.StatusConflict, "no match")
}

func TestARefusedSecretIsNotRepeated(t *testing.T) {
	v := newSite(t).visitor()
	v.post("/match/new", "turns=2&board-1=bulls")
	for _, secret := range []string{"7712", "77X2", "77__"} {
		notice := v.move("code=" + secret).want(http.StatusUnprocessableEntity).all(`id="notice"[^>]*>([^<]*)`)[0]
		equal(t, secret, notice, "A code needs exactly 4 from 0123456789, and no digit may repeat.")
	}
}

func TestARightToLeftNameLeavesTheScoreInOrder(t *testing.T) {
	v := newSite(t).visitor()
	v.post("/match/new", "turns=2&name-1=Ben&name-0="+url.QueryEscape("محمد"))
	v.move("code=FACE").want(http.StatusOK, "\u2068محمد\u2069 0, Ben 0")
}
