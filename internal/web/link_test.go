package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/link"
	"codebreaker.example/codebreaker.git/internal/play"
)

// sharedLink is the path of the link in a page's text to share.
func (p page) sharedLink() string {
	return strings.Join(p.all(`(?s)id="share-text".*?(/with/\w+)</pre>`), "")
}

func TestALinkGoesToAFriendAndComesBack(t *testing.T) {
	home, away := newSite(t), newSite(t)
	sender, friend := home.player(), away.visitor()
	first := home.startGame(sender.key(), practice(game.Classic(), "CAFE"), "AABB", "CCDD", "CAFE")
	sender.get(first+"?name="+strings.Repeat("a", 41)).want(http.StatusOK, "up to 40 characters", "I took 3")
	sent := sender.get(first+"?name="+url.QueryEscape("<i>Ada")).want(http.StatusOK, "I took 3. Can you do better?").sharedLink()

	friend.get(sent+").?utm_source=chat").want(http.StatusOK, "I took 3", "<i>Ada").lacks("C A F E", "CAFE", "peg red")
	friend.get(sent[:len(sent)-3]).want(http.StatusUnprocessableEntity, "cut short")
	equal(t, "the italics in a name", len(friend.get(sent).all(`(<i>)`)), 0)
	equal(t, "the key after a look", friend.key(), "")
	board := friend.post(sent, "").want(http.StatusOK).lacks(sent[len(link.Path):], "Ada").address
	equal(t, "a second tap", friend.post(sent, "").address, board)
	equal(t, "the link, opened again", friend.get(sent).address, board)
	friend.post(board, "code=CAFE")
	reply := friend.get(board+"?debrief").want(http.StatusOK, "<i>Ada", "Won in 3", "Won in 1", ", skill ", "You were luckier.", "Send your reply").sharedLink()

	sender.get(reply).want(http.StatusOK, "Your friend", "Won in 1", "was luckier", "Set a new code in return").lacks("Play it first")
	stranger := home.visitor()
	stranger.get(reply).want(http.StatusOK, "Play it first").lacks("Won in", "peg red")
	stranger.get(reply+"?show").want(http.StatusOK, "<i>Ada", "Player 2", "Won in 1")
	board = stranger.post(reply, "").address
	equal(t, "a look while playing", stranger.get(reply+"?show").address, board)
	stranger.post(board, "hint=1")
	stranger.post(board, "give-up=").want(http.StatusOK, "Won in 3", "Won in 1", "Gave up", "with a hint")
}

func TestAPuzzleIsSharedWithItsClues(t *testing.T) {
	s := newSite(t)
	sender, friend := s.player(), s.visitor()
	puzzle := s.startGame(sender.key(), play.Setup{Puzzle: &play.Puzzle{Level: 2}})
	clues, secret := sender.get(puzzle).guesses(), string(s.storedGame(sender.key(), puzzle).Secret)
	sent := sender.post(puzzle, "code="+secret).want(http.StatusOK, "level 2 puzzle: solved", "Can you?").sharedLink()
	board := friend.post(sent, "")
	equal(t, "the clues", board.guesses(), clues)
	friend.post(board.address, "code="+secret)
	reply := friend.get(board.address + "?name=Bo").sharedLink()
	equal(t, "the sender's view", strings.Join(sender.get(reply).all(`<h2><bdi>(.*?)<`), ", "), "You, Bo")
	equal(t, "the friend's view", strings.Join(friend.get(reply).all(`<h2><bdi>(.*?)<`), ", "), "Your friend, You")
}

func TestADailySharesItsPageUntilItIsOverEverywhere(t *testing.T) {
	s := newSite(t)
	v := s.player()
	daily := s.finish(v.key(), s.startGame(v.key(), play.Setup{Daily: "2027-01-15"}), 2)
	v.get(daily+"?debrief").want(http.StatusOK, ": 2/10, skill ", s.URL+"/daily").lacks(link.Path, "Add your name")
	puzzle := s.startGame(v.key(), play.Setup{Puzzle: &play.Puzzle{Date: "2027-01-15"}})
	v.post(puzzle, "give-up=").want(http.StatusOK, "Codebreaker daily puzzle #", ": gave up", s.URL+play.DailyPuzzlePath).lacks(link.Path)
	s.setClock("2027-01-17T12:00:00Z")
	v.get(daily).want(http.StatusOK, s.URL+link.Path)
}

func TestPupilsShareADevice(t *testing.T) {
	v := newSite(t).visitor()
	class := link.Link{Game: game.New(game.Small(), "CAB"), Class: true, ID: 7}
	address := link.Path + class.Token()
	v.post(address, "pupil=+").want(http.StatusUnprocessableEntity, "Type your name", `id="name"`)
	sam := v.post(address, "pupil=Sam").want(http.StatusOK, "Sam", "Not you?").lacks(class.Token()).address
	v.post(sam, "code=AAA")
	v.get(address).want(http.StatusOK, "That was me", "Not you?")
	equal(t, "the same pupil's game", v.post(address, "pupil=sam").address, sam)

	next := v.post(sam, "pupil=Zo%C3%AB").want(http.StatusOK, "Zoë")
	equal(t, "the next pupil's guesses", next.guesses(), "")
	reply := must(link.Parse(v.post(next.address, "code=CAB").want(http.StatusOK, "Hand in your reply").sharedLink()))
	if !reply.Answers(class) || len(reply.Tries) != 1 || reply.Tries[0].Name != "Zoë" {
		t.Errorf("the reply is %+v", reply)
	}
}
