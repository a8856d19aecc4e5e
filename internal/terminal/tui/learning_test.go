//go:build unix

package tui_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// showsPanel waits for sentences that may be wrapped beside a pegboard.
func (s *session) showsPanel(sentences ...string) {
	s.t.Helper()
	s.Until(fmt.Sprintf("say %q", sentences), func(screen string) bool {
		var panel []string
		for line := range strings.Lines(screen) {
			panel = append(panel, strings.Fields(line[strings.LastIndexAny(line, "|+")+1:])...)
		}
		for _, sentence := range sentences {
			if !strings.Contains(strings.Join(panel, " "), sentence) {
				return false
			}
		}
		return true
	})
}

func TestAHintsReasonsLightUpTheirRows(t *testing.T) {
	s := startSession(t, newPlayer(t), practice(game.Classic(), "DBDD"))
	s.Type("aabb", enter, "ccdd", enter, "abce", enter, "?")
	s.Shows("Hint 1 of 3")
	advice, err := s.player.Hint(t.Context(), s.game.ID)
	check(t, err)
	steps := advice.Hints[1].Reasoning
	if len(steps) < 2 {
		t.Fatalf("the hint has the steps %v, want several", steps)
	}
	for i, step := range steps {
		s.Type("?")
		s.showsPanel(words.StepLabel(i+1, len(steps)) + ": " + step.Text)
		for _, row := range step.Rows {
			s.Shows(fmt.Sprintf("*%d", row+1))
		}
	}
	s.Type(strings.Repeat("<", len(steps)-1))
	s.Shows("Step 1 of", "*1 (A) A B B", "2 C C D D")
	s.Type("d")
	s.Shows("1 (A) (A) (B) (B)", "2 (C) (C) (D) (D)")
}

func TestASuppositionIsShownOneInferenceAtATime(t *testing.T) {
	s := startSession(t, newPlayer(t), practice(game.Classic(), "BAAC"))
	s.Type("eaec", enter, "ffec", enter, "??")
	s.showsPanel("Hint 2 of 3: There is no F.", "Step 1 of 4 (pretend): Suppose the code has an F.")
	s.Type("?")
	s.showsPanel("Step 2 of 4 (pretend): The code's F explains guess 2's one exact.", "[ABDF] [ABDF] [ABDF] [ABDF]")
	s.Shows("*2")
	s.Type("??")
	s.showsPanel("Step 4 of 4: That cannot be, so there is no F.", "[ABCDE] [ABCDE] [ABCDE] [ABCDE]")
}

func TestTheResultDoesNotWaitForTheLesson(t *testing.T) {
	s := startSession(t, newPlayer(t), practice(game.Classic(), "ABCD"))
	s.Type("aaaa", enter, "eeff", enter)
	s.Shows("Lives: 8")
	s.player.stall()
	s.Type("!y")
	s.Shows("YOU LOSE", "Score: 0")
	s.player.resume()
	review, err := s.player.Review(t.Context(), s.game.ID)
	check(t, err)
	s.showsPanel(review.Takeaway.String())
	s.Type("w")
	s.showsPanel(review.Solution[0].Text)
	s.Type(strings.Repeat(right, len(review.Solution)))
	s.showsPanel("That is as far as the clues go")
}

func TestAWrongAnswerToAPuzzleIsExplained(t *testing.T) {
	s := startSession(t, newPlayer(t), play.Setup{Rules: game.Classic(), Puzzle: &play.Puzzle{Level: 2}})
	g := s.game
	s.showsPanel(words.Task(g))
	s.Lacks("Lives")
	var wrong game.Code
	for i := 0; wrong == ""; i++ {
		if code, err := g.ParseGuess(string(g.Rules.CodeAt(i))); err == nil && g.Rules.FirstBroken(code, g.Clues) >= 0 {
			wrong = code
		}
	}
	s.Type(string(wrong), enter)
	s.Shows("Not this time.", fmt.Sprintf("*%d", g.Rules.FirstBroken(wrong, g.Clues)+1))
	s.showsPanel(string(wrong) + " could not be the code")
	s.Type("w")
	s.Shows("Step 1 of")
	s.Type(strings.Repeat(right, 50))
	g, err := s.player.Game(t.Context(), g.ID)
	check(t, err)
	s.Shows("So the code is "+string(g.Secret), "("+strings.Join(strings.Split(string(g.Secret), ""), ") (")+")")
	s.Type("y")
	s.Shows("level 2 puzzle", "Enter guess")
}

func TestANewGameDoesNotTakeAPuzzlesBoard(t *testing.T) {
	s := rainbow(t)
	s.Type(tab, "z", "1")
	s.Shows("level 1 puzzle")
	s.Type(tab, "n", enter)
	s.Shows("rainbow", "Lives: 8")
}

func TestHintsSolveAPuzzleFromTheMenu(t *testing.T) {
	s := rainbow(t)
	s.Type(tab, "z", "1", "?")
	s.Shows("level 1 puzzle", "Hint 1 of")
	s.Type(strings.Repeat("?", 30), enter)
	s.Shows("Solved!", "Next puzzle (Y/N)?")
}

func TestAHabitLeadsToADrill(t *testing.T) {
	player := newPlayer(t)
	for games := 0; games < 2; {
		g, _, err := player.Start(t.Context(), play.Setup{Rules: game.Classic()})
		check(t, err)
		for guess := range strings.FieldsSeq("AAAA BBBB CCCC DDDD EEEE FFFF AAAB AABB ABBB AAAC") {
			if !g.Over() {
				g, err = player.Guess(t.Context(), g.ID, guess)
				check(t, err)
			}
		}
		if g.Status() == game.Lost {
			games++
		}
	}
	s := startSession(t, player, practice(game.Rainbow(), "RGIV"))
	s.Type(tab, "u")
	s.Shows("classic games", "practise a habit")
	s.Type(right)
	s.Shows("No rainbow games")
	s.Type(left)
	s.Shows("practise a habit")
	s.Type("1", "???")
	s.Shows("classic drill", "Hint")
	s.Type(strings.Repeat("?", 30), enter)
	s.Shows("The best guess!", "Skill 100", "Next drill (Y/N)?", "? ? ? ?")
}

func TestTheCalendarStartsAnEarlierDaily(t *testing.T) {
	s := rainbow(t)
	date := play.Today(time.Now()).AddDays(-7)
	if date < play.FirstDaily {
		t.Skip("the clock is set to before the dailies began")
	}
	s.Type(tab, "l", up)
	s.Shows(string(date)+": not played", "This is practice")
	s.Type(enter)
	s.Shows(fmt.Sprintf("practice daily #%d", date.Number()))
	s.Type("!y", tab, "l", up)
	s.Shows(string(date)+": lost, as practice", "x]")
}
