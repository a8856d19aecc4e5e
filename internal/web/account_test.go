package web_test

import (
	"bytes"
	"html"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
)

// hiddenFields gives the hidden fields of the page's form with some action, as a query.
func (p page) hiddenFields(action string) string {
	p.t.Helper()
	forms := p.all(`(?s)<form[^>]* action="` + action + `"(.*?)</form>`)
	if len(forms) != 1 {
		p.t.Fatalf("%s has %d forms for %s: %s", p.address, len(forms), action, p.text())
	}
	fields := url.Values{}
	for _, field := range regexp.MustCompile(`type="hidden" name="(\w+)" value="([^"]*)"`).FindAllStringSubmatch(forms[0], -1) {
		fields.Set(field[1], html.UnescapeString(field[2]))
	}
	return fields.Encode()
}

// submit sends a form of a page, with more fields written as a query.
func (v *visitor) submit(from page, action, more string) page {
	v.t.Helper()
	return v.post(action, from.hiddenFields(action)+"&"+more)
}

// upload sends a file by the form on a page.
func (v *visitor) upload(from page, file string) page {
	v.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for name, values := range must(url.ParseQuery(from.hiddenFields("/account/import"))) {
		must(io.WriteString(must(form.CreateFormField(name)), values[0]))
	}
	must(io.WriteString(must(form.CreateFormFile("file", "codebreaker.json")), file))
	form.Close()
	response, err := v.client.Post(v.URL+"/account/import", form.FormDataContentType(), &body)
	if err != nil {
		v.t.Fatal(err)
	}
	defer response.Body.Close()
	return page{v.t, response.Request.URL.RequestURI(), response.StatusCode, response.Header, string(must(io.ReadAll(response.Body)))}
}

// winOne gives a player a finished game worth 90 points, and its address.
func (s *site) winOne(key string) string {
	return s.finish(key, s.startGame(key, play.Setup{Rules: game.Classic()}), 2)
}

func TestAKeySignsInAnotherDeviceUntilItIsReplaced(t *testing.T) {
	s := newSite(t)
	laptop, mobile := s.visitor(), s.visitor()
	board := laptop.post("/games", "").address
	key := laptop.get("/games").want(http.StatusOK, "without it, clearing your cookies loses your history").all(`id="key-text">(\w+)<`)[0]

	mobile.post("/account/sign-in", "key=wrong").want(http.StatusUnauthorized, `class="refusal"`)
	mobile.post("/account/sign-in", "key=+"+strings.ToUpper(key)+"+").want(http.StatusOK, "signed in", board)
	mobile.post("/account/sign-in", "key=wrong").want(http.StatusUnauthorized) // a slip signs nobody out
	before := mobile.get("/games")

	offer := laptop.submit(laptop.get("/games"), "/account/key", "").want(http.StatusOK, "This will be your new key").lacks(key)
	mobile.get(board).want(http.StatusOK) // nothing has changed yet
	laptop.submit(offer, "/account/key", "").want(http.StatusOK, "You have a new key", board, offer.all(`id="key-text">(\w+)<`)[0]).lacks(key)
	laptop.get(offer.address).want(http.StatusOK, laptop.key()).lacks("This will be your new key") // as Back does

	mobile.get(board).want(http.StatusNotFound, "Your key was replaced").lacks("expired")
	mobile.get("/games").want(http.StatusOK, "Your key was replaced")
	mobile.submit(before, "/account/delete", "").want(http.StatusConflict, "has been replaced since")
	mobile.post("/account/sign-in", "key="+key).want(http.StatusUnauthorized, "That key was replaced")
	mobile.post("/games", "").want(http.StatusUnauthorized, "Your key was replaced", "you start as a new player")
	mobile.post("/games", "").want(http.StatusOK, "10 guesses left")

	laptop.submit(laptop.get("/games"), "/account/sign-out", "").want(http.StatusOK, "signed out").lacks(board)
	equal(t, "the key after signing out", laptop.key(), "")
}

func TestAFormThatNamesNoKeyDoesNothing(t *testing.T) {
	v := newSite(t).player()
	board := v.winOne(v.key())
	for _, action := range []string{"delete", "sign-out", "key", "link"} {
		v.post("/account/"+action, "").want(http.StatusConflict, "did nothing")
	}
	v.get(board).want(http.StatusOK)
}

func TestDownloadingAndDeletingEverything(t *testing.T) {
	s := newSite(t)
	v := s.player()
	key := v.key()
	v.startGame(key, practice(game.Classic(), "ABCD"), "FEED")
	challenge := v.post("/challenge", "code=CAFE").address
	home := v.get("/games")
	v.get(home.all(`href="([^"]+)" id="download"`)[0]).want(http.StatusOK, `"FEED"`)

	v.submit(home, "/account/delete", "").want(http.StatusOK, "all been deleted", "data-forget")
	equal(t, "the key", v.key(), "")
	v.get("/games").lacks("all been deleted")
	v.post("/account/sign-in", "key="+key).want(http.StatusUnauthorized, "was deleted")
	v.get(challenge).want(http.StatusNotFound)
}

func TestServersOnOneHostKeepTheirOwnKeys(t *testing.T) {
	first := newSite(t).player() // with only the cookie that every release sets
	second := &visitor{newSite(t), first.client, http.Header{}}
	key := first.key()
	firstBoard, secondBoard := first.winOne(key), second.post("/games", "").address
	equal(t, "the first server's only cookie", first.key(), key)
	first.get(firstBoard).want(http.StatusOK)

	second.submit(second.get("/games"), "/account/sign-out", "").want(http.StatusOK, "signed out")
	second.get(secondBoard).want(http.StatusNotFound, "not signed in")
	first.get(firstBoard).want(http.StatusOK)

	first.setCookie("codebreaker_key", "fromaserverofanearlierrelease")
	first.get(firstBoard).want(http.StatusOK)
	first.get("/api/v1/me/export").want(http.StatusOK)
	equal(t, "that server's cookie", first.key(), "fromaserverofanearlierrelease")
}

func TestSigningInLeavesTheGamesBehindUnlessAsked(t *testing.T) {
	s := newSite(t)
	shared, mine := s.player(), s.register()
	theirs := shared.key()
	board := s.winOne(theirs)
	home := shared.get("/games").want(http.StatusOK, "This device has 1 finished game (90 points).").lacks("checked")
	shared.submit(home, "/account/sign-in", "key="+mine).want(http.StatusOK, "signed in on this device").lacks(`"` + board + `"`)
	equal(t, "the points left behind", must(s.account(theirs).Stats(t.Context(), "")).Points, 90)
}

func TestASignInLinkWorksOnceAndHoldsNoKey(t *testing.T) {
	s := newSite(t)
	laptop, mobile, stranger := s.player(), s.player(), s.visitor()
	laptopBoard, mobileBoard := s.winOne(laptop.key()), s.winOne(mobile.key())
	shown := laptop.submit(laptop.get("/games"), "/account/link", "").want(http.StatusOK, "There is no QR code", "--addr :8080").lacks(laptop.key())
	link := strings.TrimPrefix(shown.all(`id="link-text">([^<]+)<`)[0], s.URL)

	late := stranger.get(link).want(http.StatusOK) // as a scanner's preview would
	asking := mobile.get(link).want(http.StatusOK, "1 finished game").lacks(laptop.key())
	for range 2 {
		mobile.submit(asking, "/account/sign-in", "merge=on").want(http.StatusOK, "games came along", laptopBoard, mobileBoard)
	}
	equal(t, "the phone's key", mobile.key(), laptop.key())
	stranger.submit(late, "/account/sign-in", "").want(http.StatusNotFound, "works once")
	stranger.get(link).want(http.StatusNotFound, "works once")
}

func TestUploadingGames(t *testing.T) {
	old := newSite(t).player()
	old.winOne(old.key())
	old.startGame(old.key(), play.Setup{Rules: game.Classic()})
	file := old.get("/api/v1/me/export").html

	v := newSite(t).visitor()
	refusal := v.upload(v.get("/games"), strings.Replace(file, `"won",`, `"lost",`, 1)).want(http.StatusUnprocessableEntity, "game 1 ", "is damaged")
	v.upload(refusal, file).want(http.StatusOK, "1 game was added.").lacks("stays here")
	old.get("/games").want(http.StatusOK, "1 game in progress stays here")
	v = newSite(t).visitor()
	for form, taps := v.get("/games"), 0; taps < 2; taps++ {
		v.upload(form, file).want(http.StatusOK, "1 game was added.", "1 game in progress cannot come along").lacks("yours already")
	}
	v.upload(v.get("/games"), file).want(http.StatusOK, "No new games were added. 1 game is yours already.")
	v.post("/account/import", "").want(http.StatusUnprocessableEntity, "No file arrived")
}

func TestASecondTapOnUploadCountsOnlyWhatTheFirstAdded(t *testing.T) {
	s := newSite(t)
	v, other := s.player(), s.player()
	form := v.get("/games")
	v.winOne(v.key()) // in another tab
	v.upload(form, v.get("/account/export").html).want(http.StatusOK, "No new games were added.")
	s.advanceClock(time.Minute)
	s.winOne(other.key())
	file := other.get("/account/export").html
	for range 2 {
		v.upload(form, file).want(http.StatusOK, "1 game was added.")
	}
	s.advanceClock(service.DefaultKeep)
	v.upload(v.get("/games"), file).want(http.StatusOK, "No new games were added.")
}

func TestAStaleTabNeitherDownloadsNorUploads(t *testing.T) {
	s := newSite(t)
	v := s.visitor()
	signedOut := v.get("/games")
	v.post("/games", "")
	first := v.get("/games")
	v.submit(first, "/account/sign-in", "key="+s.register()).want(http.StatusOK, "signed in")
	v.get(first.all(`href="([^"]+)" id="download"`)[0]).want(http.StatusConflict, "did nothing")
	for _, stale := range []page{signedOut, first} {
		v.upload(stale, `{"games": []}`).want(http.StatusConflict, "did nothing")
	}
}

func TestARefusedSignInKeepsTheKeyAndTheTick(t *testing.T) {
	s := newSite(t)
	v, full, mine := s.player(), s.register(), s.register()
	board := v.post("/games", "").address
	for range service.MaxUnfinished {
		s.startGame(full, play.Setup{Rules: game.Classic()})
	}
	const ticked = `id="merge" checked`
	v.submit(v.get("/games"), "/account/sign-in", "key=slip").want(http.StatusUnauthorized, `value="slip"`).lacks(ticked)
	again := v.submit(v.get("/games"), "/account/sign-in", "merge=on&key=slip").want(http.StatusUnauthorized, `value="slip"`, ticked)
	again = v.submit(again, "/account/sign-in", "merge=on&key="+full).want(http.StatusConflict, "not signed in yet", `value="`+full, ticked)
	v.submit(again, "/account/sign-in", "merge=on&key="+mine).want(http.StatusOK, "games came along", board)
}

func TestANewKeyStaysOnOfferUntilItIsUsedOrThePlayerChanges(t *testing.T) {
	s := newSite(t)
	v := s.player()
	offered := func() string { return v.submit(v.get("/games"), "/account/key", "").all(`id="key-text">(\w+)<`)[0] }
	copied := offered()
	v.submit(v.get("/account/key"), "/account/key", "").want(http.StatusOK, "You have a new key")
	equal(t, "the key after a reload", v.key(), copied)
	second := offered()
	v.submit(v.get("/games"), "/account/sign-in", "key="+s.register()).want(http.StatusOK, "signed in")
	if third := offered(); second == copied || third == second {
		t.Errorf("the keys offered were %s, %s and %s", copied, second, third)
	}
}

func TestACalendarAloneIsOfferedToBeBroughtAlong(t *testing.T) {
	v := newSite(t).visitor()
	v.upload(v.get("/games"), `{"games": [], "attempts": [{"daily": "2027-01-14", "status": "won", "guesses": 4}]}`).
		want(http.StatusOK, "1 daily is in your calendar.", "This device has some finished games.")
}

func TestAHintCountsInStatisticsOnceItsGameIsOver(t *testing.T) {
	v := newSite(t).player()
	board := v.post("/games", "").address
	must(v.account(v.key()).Hint(t.Context(), path.Base(board)))
	v.get("/games").lacks("had a hint")
	v.finish(v.key(), board, 2)
	v.get("/games").want(http.StatusOK, "1 game had a hint")
}
