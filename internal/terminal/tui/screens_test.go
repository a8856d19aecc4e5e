//go:build unix

package tui_test

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

func TestReviewAndTryAgain(t *testing.T) {
	s := startSession(t, newPlayer(t), practice(game.Classic(), "ABCD"))
	s.Type("aabb", enter, "acdf", enter, "abcd", enter, "?")
	s.Shows("Verdict", "Luck", "Codes left")
	review, err := s.player.Review(t.Context(), s.game.ID)
	check(t, err)
	s.Type(up, up)
	for i, move := range review.Moves {
		s.Shows(fmt.Sprintf("Guess %d: %s.", i+1, words.CodesLeft(move)), fmt.Sprintf("%.2f", move.Expected),
			string(move.Verdict), review.Notes[i].String(), review.Takeaway.String())
		s.Type(down)
	}
	s.Type(up, "t")
	s.Shows("classic practice", "1 (A) (A) (B) (B) X N", ">2 [_]", "Lives: 9", "? ? ? ?")
}

func TestReviewOfAGameWithNoGuess(t *testing.T) {
	s := rainbow(t)
	s.Type("!y?")
	s.Shows("review of game", "(R) (G) (I) (V)")
	s.Type(down, "t")
	s.Shows("Lives: 8")
}

func TestChoosingRules(t *testing.T) {
	s := rainbow(t)
	s.Type(tab, "n", right)
	s.Shows("super, 32,768 codes")
	s.Type(down, right, down, down, down, right, up, up, left, left, left)
	s.Shows("Without repeats, 6 pegs need", "custom 6x6, 720 codes")
	s.Type(enter)
	s.Shows("custom 6x6", "Lives: 12", "? ? ? ? ? ?")
}

func TestPastGames(t *testing.T) {
	player := newPlayer(t)
	oldest, _, err := player.Start(t.Context(), play.Setup{Rules: game.Super()})
	check(t, err)
	for range play.MaxLimit - 1 { // so that the oldest is on a second page
		g, _, err := player.Start(t.Context(), play.Setup{Rules: game.Classic()})
		check(t, err)
		_, err = player.GiveUp(t.Context(), g.ID)
		check(t, err)
	}
	s := startSession(t, player, practice(game.Rainbow(), "RGIV"))
	s.Type(tab, "p")
	s.Shows("rainbow practice not begun", "classic gave up")
	s.Type(down, enter)
	s.Shows("review of game")
	const end = "\x1b[F"
	s.Type(esc, end)
	s.Shows("super not begun")
	s.Type(end, enter)
	s.Shows("Resuming game "+oldest.ID+".", "Lives: 12")
}

func TestStatistics(t *testing.T) {
	s := startSession(t, newPlayer(t), play.Setup{Rules: game.Classic()})
	s.Type("!y", tab, "s")
	s.Shows("Classic", "Finished 1", "Lost 1")
}

func TestTheDailyHasOneTryAndAShare(t *testing.T) {
	player := newPlayer(t)
	s := startSession(t, player, play.Setup{Daily: play.Today(time.Now())})
	s.Type("!y")
	s.Shows(s.game.Title(), "daily is")
	s.Type("s")
	share := "Codebreaker " + s.game.Title() + ": X/10"
	s.Shows(share)
	s.Until("copy the text", func(string) bool {
		return strings.Contains(s.Output(), "\x1b]52;c;"+base64.StdEncoding.EncodeToString([]byte(share)))
	})
	s.Type(tab, "y", tab, "t")
	s.Until("open a daily", func(screen string) bool { // it may be tomorrow's by now
		return strings.Contains(screen, "already finished") || play.Today(time.Now()) != s.game.Date
	})
}

func TestMakingAChallenge(t *testing.T) {
	s := rainbow(t)
	s.Type(tab, "m", "bi", enter)
	s.Shows("has blanks")
	s.Type("go", enter)
	s.Shows("--challenge")
	made, err := s.player.Challenges(t.Context())
	check(t, err)
	s.Shows("codebreaker --challenge " + made[0].ID)
	s.Type(esc)
	s.Shows(made[0].JoinCode(), "Rainbow challenge")

	g, _, err := s.player.Start(t.Context(), play.Setup{Challenge: made[0].ID})
	check(t, err)
	g, err = s.player.Guess(t.Context(), g.ID, "BIGO")
	if err != nil || g.Status() != game.Won {
		t.Errorf("the code that was set gave %v, %v", g.Status(), err)
	}
}
