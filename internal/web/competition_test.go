package web_test

import (
	"net/http"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/service"
)

const zoneCookie = "codebreaker_zone"

func TestTheDailyGoesByThePlayersOwnDate(t *testing.T) {
	s := newSite(t)
	s.setClock("2027-01-16T03:00:00Z")
	secrets := map[string]string{}
	for zone, number := range map[string]string{
		"America/New_York": "#46", "America/Los_Angeles": "#46", "Europe/Rome": "#47", "Nowhere/Known": "#47",
	} {
		v := s.visitor()
		v.setCookie(zoneCookie, zone)
		v.get("/daily").want(http.StatusOK, "Daily "+number)
		board := v.post("/daily", "").want(http.StatusOK, "Daily "+number).address
		secrets[zone] = string(s.storedGame(v.key(), board).Secret)
	}
	equal(t, "the code in Los Angeles", secrets["America/Los_Angeles"], secrets["America/New_York"])

	s.visitor().post("/daily", "date=2027-01-15").want(http.StatusOK, "Daily #46") // as the form has it without the script
	s.visitor().post("/daily", "date=2027-01-20").want(http.StatusUnprocessableEntity, "anywhere on Earth")
}

func TestTheWaitForTheNextDailyMindsAClockChange(t *testing.T) {
	v := newSite(t).visitor()
	v.setCookie(zoneCookie, "Europe/Rome")
	v.setClock("2027-03-28T00:30:00+01:00")
	v.post(v.post("/daily", "").want(http.StatusOK, "Daily #118").address, "give-up=").want(http.StatusOK, "22 hours 30 minutes")
	v.setClock("2027-03-29T00:00:00+02:00")
	v.get("/daily").want(http.StatusOK, "Daily #119")
}

func TestADailyHasOneTry(t *testing.T) {
	s := unstartedSite(t, time.Hour)
	s.Start()
	v := s.visitor()
	board := v.post("/daily", "").address
	v.get("/daily").want(http.StatusOK, `href="`+board+`">Carry on`)
	s.finish(v.key(), board, 2)
	equal(t, "where the button leads", v.post("/daily", "").want(http.StatusOK, "Cracked in 2!").address, board)
	s.advanceClock(2 * time.Hour)
	v.post("/daily", "").want(http.StatusConflict, "one try")
}

func TestStandingsMarkYourPlaceUnlessYouHadAHint(t *testing.T) {
	s := newSite(t)
	finish := func(winOn int, form string) page {
		v := s.visitor()
		board := v.post("/daily", "").lacks("How everyone did").address
		v.post(board, form)
		return v.get(s.finish(v.key(), board, winOn))
	}
	finish(2, "").want(http.StatusOK, "Won in 2: 1 You")
	finish(11, "").want(http.StatusOK, "Lost: 1 You")
	finish(8, "").want(http.StatusOK, "Won in 2: 1 Won", "Won in 8: 1 You")
	finish(2, "hint=1").want(http.StatusOK, "Won in 2: 1 Won", "left out").lacks(`class="you"`)
}

func TestAChallengeIsSetOpenedAndExpires(t *testing.T) {
	s := newSite(t)
	maker, friend := s.visitor(), s.visitor()
	maker.post("/challenge", "rules=bulls&code=1123").want(http.StatusUnprocessableEntity, "more than once", `value="1123"`)
	equal(t, "a key after a refusal", maker.key(), "")

	made := maker.post("/challenge", "rules=bulls&max_guesses=3&code=9871")
	link := made.want(http.StatusOK, s.URL+made.address, "30 more days", "Nobody has joined").address
	friend.get(link).want(http.StatusOK, "3 guesses", `property="og:title"`).lacks("9871", "9, 8, 7, 1", "How it is going")
	equal(t, "a key after a look", friend.key(), "")

	friend.post(friend.post(link, "").want(http.StatusOK, "3 guesses left").address, "code=9871").want(http.StatusOK, "Cracked in 1!")
	friend.get("/games").want(http.StatusOK, `id="finished">0<`) // it was practice
	maker.get(link).want(http.StatusOK, "Won in 1: 1")

	s.advanceClock(service.DefaultKeep + time.Second)
	late := s.visitor()
	late.get(link).want(http.StatusNotFound, "expired")
	late.post(link, "").want(http.StatusNotFound, "expired")
	equal(t, "a key from a dead link", late.key(), "")
}
