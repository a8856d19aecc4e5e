package web_test

import (
	"net/http"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
)

func TestAKeySignsInAnotherDeviceUntilItIsReplaced(t *testing.T) {
	s := newSite(t)
	laptop, mobile := s.visitor(), s.visitor()
	board := laptop.post("/games", "").address
	key := laptop.get("/games").want(http.StatusOK, "without it, clearing your cookies loses your history").all(`id="key-text">(\w+)<`)[0]

	mobile.post("/account/sign-in", "key=wrong").want(http.StatusUnauthorized, `class="refusal"`)
	mobile.post("/account/sign-in", "key=+"+strings.ToUpper(key)+"+").want(http.StatusOK, "signed in", board)
	mobile.post("/account/sign-in", "key=wrong").want(http.StatusUnauthorized) // a slip signs nobody out

	laptop.post("/account/key", "").want(http.StatusOK, "new key", board).lacks(key)
	mobile.get(board).want(http.StatusNotFound)
	mobile.post("/account/delete", "").want(http.StatusNotFound, "nothing was changed")
	mobile.post("/games", "").want(http.StatusOK, "10 guesses left") // as a new player

	laptop.post("/account/sign-out", "").want(http.StatusOK, "signed out").lacks(board)
	equal(t, "the key after signing out", laptop.key(), "")
}

func TestDownloadingAndDeletingEverything(t *testing.T) {
	s := newSite(t)
	v := s.player()
	key := v.key()
	v.startGame(key, practice(game.Classic(), "ABCD"), "FEED")
	challenge := v.post("/challenge", "code=CAFE").address
	v.get(v.get("/games").all(`href="([^"]+)" download`)[0]).want(http.StatusOK, `"FEED"`)

	v.post("/account/delete", "").want(http.StatusOK, "deleted")
	equal(t, "the key", v.key(), "")
	v.post("/account/sign-in", "key="+key).want(http.StatusUnauthorized)
	v.get(challenge).want(http.StatusNotFound)
}
