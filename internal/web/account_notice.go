package web

import (
	"encoding/base64"
	"encoding/json"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/words"
)

// resultCookie carries a formResult to the next page. Unlike a query, it is not there again after Back or a reload.
const (
	resultCookie     = "codebreaker_result"
	resultCookieLife = time.Minute
)

// An accountAction is what a form did that ends at the player's page.
type accountAction string

const (
	signedIn         accountAction = "signed-in"
	merged           accountAction = "merged"
	notMerged        accountAction = "not-merged" // signed in, though the games that were to come along could not
	signedOut        accountAction = "signed-out"
	replacedKey      accountAction = "replaced-key"
	deleted          accountAction = "deleted"
	deletedChallenge accountAction = "deleted-challenge"
	imported         accountAction = "imported"
)

type formResult struct {
	Action accountAction
	KeyID  string            // of the key that the browser was left with
	Import play.ImportResult `json:",omitzero"`
}

// finishForm leads to the player's page, which tells the result once.
func (v *visit) finishForm(result formResult) error {
	result.KeyID = v.keyID()
	encoded, err := json.Marshal(result)
	if err != nil {
		return err
	}
	request.SetCookie(v.w, v.r, resultCookie, base64.RawURLEncoding.EncodeToString(encoded), resultCookieLife)
	return v.goTo("/games")
}

// takeFormResult gives the last form's result, unless it has been told or the browser's key has changed since.
func (v *visit) takeFormResult() (result formResult) {
	value := request.CookieValue(v.r, resultCookie)
	if value == "" {
		return result
	}
	request.SetCookie(v.w, v.r, resultCookie, "", 0)
	decoder := json.NewDecoder(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(value)))
	if decoder.Decode(&result) != nil || result.KeyID != v.keyID() {
		return formResult{}
	}
	return result
}

// An accountNotice is the news at the top of the player's page.
type accountNotice struct {
	Action    accountAction
	Sentences []string // for an action that the template has no words for, or why the browser is no longer signed in
	Forget    bool     // the drafts in the browser are to go
}

func (v *visit) accountNotice() (accountNotice, error) {
	result := v.takeFormResult()
	end, err := v.lostKeyEnd()
	notice := accountNotice{Action: result.Action, Forget: result.Action == deleted || result.Action == signedOut || end == play.KeyDeleted}
	switch result.Action {
	case imported:
		notice.Sentences = words.Imported(result.Import)
	case deleted:
		notice.Sentences = []string{words.AllDeleted}
	case deletedChallenge:
		notice.Sentences = []string{words.ChallengeDeleted}
	case "":
		if end != "" {
			notice.Sentences = []string{words.LostKey(end)}
		}
	}
	return notice, err
}
