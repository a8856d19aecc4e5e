//go:build unix

package tui_test

import (
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/terminal/termtest"
)

func TestWinAndPlayAgain(t *testing.T) {
	s := rainbow(t)
	s.Shows("Lives: 8", "? ? ? ?", "Enter a 4 character sequence", "from ROYGBIV or 0 to exit", "0 exit")
	s.Type("royg", enter)
	s.Shows("Lives: 7", "(R) ? ? ?", "1 (R) (O) (Y) (G) R . . . 1")
	s.Type("RGIV", enter)
	s.Shows("YOU WIN", "play again (Y/N)?", "Score: 87", "Lives: 7")
	s.Type("y")
	s.Shows("Lives: 8", "? ? ? ?")
	s.Lacks("practice")
}

func TestLoseAndLeave(t *testing.T) {
	rules := game.Classic()
	rules.MaxGuesses = 2
	s := startSession(t, newPlayer(t), practice(rules, "ABCD"))
	s.Type("acdf", enter, "ffff", enter)
	s.Shows("Lives: 0", "(A) (C) (D) (F) X N N .", "The code was A B C D", "YOU LOSE")
	s.Type("n", "y")
	check(t, s.end())
	s.Restored()
}

func TestEntering(t *testing.T) {
	for name, keys := range map[string]string{
		"any case and punctuation": "R, o-Y g",
		"full width":               "ＲＯＹＧ",
		"colour names":             "red orange yellow green",
		"names run together":       "roygreen",
		"numbers":                  "1234",
		"backspace":                "rob" + termtest.Backspace + "yg",
		"a stray taken back":       "rxo" + termtest.Backspace + termtest.Backspace + "oyg",
		"a fifth taken back":       "roygb" + termtest.Backspace,
		"typed over a slip":        "abcd" + enter + "royg",
		"arrows":                   "rbbg" + left + left + left + "o" + left + right + "y",
		"delete":                   "rvyg" + left + left + left + termtest.Delete + "o",
		"a gap filled last":        right + "oyg" + "r",
		"escape":                   "vvv" + esc + "royg",
		"paste":                    "vv" + termtest.Paste("[red, orange, yellow, green]\r\n"),
		"paste of a part":          "r" + termtest.Paste("o y") + "g",
		"keys that mean nothing":   "ro" + down + termtest.PageUp + "yg",
	} {
		t.Run(name, func(t *testing.T) {
			s := rainbow(t)
			s.Type(keys, enter)
			s.Shows("Lives: 7")
			s.saved("ROYG")
		})
	}
}

func TestColoursAreSpeltOutInClassicToo(t *testing.T) {
	s := startSession(t, newPlayer(t), practice(game.Classic(), "FFFF"))
	s.Type("red blue green yellow", enter, "purple white red red", enter, "abcr", enter)
	s.Shows(`"R" is not one of ABCDEF.`)
	s.Type("abcre", enter)
	s.Shows(">3 (A) (B) (C) (A)", `"R" is not one of ABCDEF.`)
	s.saved("ABDC", "EFAA")
}

func TestNotes(t *testing.T) {
	s := startSession(t, newPlayer(t), practice(game.Classic(), "FFFF"))
	s.Type("abcd", "#", "ef1", "f", left, left, " ", enter)
	s.Shows("-A- (B) (C) (D) -E- (F)", "(A) =B= (C) (D)")
	s.Type(enter)
	s.Shows("1 -A- (B) (C) (D)", ">2 [_] =B= _ _")
	s.Type("ccd", termtest.Backspace, termtest.Backspace, termtest.Backspace, "ddd", enter) // around the held peg
	s.Type("eeee", enter)                                                                   // a whole code, over it
	s.Shows(">4 [_] _ _ _")
	s.saved("ABCD", "DBDD", "EEEE")

	s.RightClick("(F)")
	s.Shows("-F-")
	s.Type("f")
	s.RightClick("(F)")
	s.Shows(">4 =F= [_]")
	s.Type("!y", "y")
	s.Shows("(A) (B) (C) (D) (E) (F)", ">1 [_] _")
}

func TestRecall(t *testing.T) {
	s := rainbow(t)
	s.Type("royg", enter, "bbbb", enter, up, up, up, down, up, termtest.Backspace, "v", enter)
	s.Shows("Lives: 5")
	s.saved("ROYG", "BBBB", "ROYV")
}

func TestMouse(t *testing.T) {
	s := rainbow(t)
	for _, peg := range []string{"(V)", "(I)", "(B)", "(G)"} {
		s.Click(peg)
	}
	s.Shows(">1 (V) (I) (B) (G) Enter")
	s.Click("Enter  ") // the row's, and not the prompt's
	s.Shows("Lives: 7")
	s.Click("(V)") // the guess, which recalls it
	s.Shows(">2 (V) (I) (B) (G)")
	s.Click("Enter guess")
	s.Shows("Duplicate")
	s.Click("Tab menu")
	s.Click("Statistics")
	s.Shows("No games to count")
	s.saved("VIBG")
}

func TestClicksAndNumbersCanFillOneRow(t *testing.T) {
	s := rainbow(t)
	s.Type("1")
	s.Click("(O)")
	s.Type("34", enter)
	s.Shows("Lives: 7")
	s.saved("ROYG")
}

func TestRefusalsCostNothing(t *testing.T) {
	rules := game.Rainbow()
	rules.Hard = true
	s := startSession(t, newPlayer(t), practice(rules, "RGIV"))
	s.Type("royg", enter)
	for _, refusal := range []struct{ keys, says string }{
		{"royg" + enter, "Duplicate patches"},
		{"bbbb" + enter, "Hard mode: Guess 1"},
		{"rgivv" + enter, "5 pegs"},
		{"rxgiv" + enter, `"X" is not one of ROYGBIV.`},
		{"r2yg" + enter, "in numbers, not both"},
		{"help" + enter, `"H" is not one of ROYGBIV.`},
		{"x", `"X" is not one of ROYGBIV.`},
		{esc + "rg" + enter, "2 pegs"},
		{termtest.Paste("roygbiv"), "7 pegs"},
		{termtest.Paste(strings.Repeat("r", game.MaxEntry+1)), "too long"},
		{termtest.Paste("r\x07"), `"\a" is not one`},
	} {
		s.Type(refusal.keys)
		s.Shows(refusal.says, "Lives: 7")
	}
	s.Type("iv", enter)
	s.Shows("YOU WIN")
	s.saved("ROYG", "RGIV")
}

func TestGivingUpIsConfirmed(t *testing.T) {
	s := rainbow(t)
	s.Type("!")
	s.Shows("This uncovers the code.", "Give up (Y/N)?")
	s.Type(enter, "!", "n", "!", "r", "yyyy", enter)
	s.Shows("Lives: 7")
	s.Type("!y")
	s.Shows("YOU LOSE", "The code was R G I V")
}

func TestHintsComeAStepAtATime(t *testing.T) {
	s := rainbow(t)
	s.Type("rgib", enter, "?")
	if screen := s.Shows("Hint 1 of 3"); strings.Contains(screen, "Hint 2") {
		t.Errorf("one key gave two steps:\n%s", screen)
	}
	advice, err := s.player.Hint(t.Context(), s.game.ID)
	check(t, err)
	s.Type(strings.Repeat("?", 1+max(1, len(advice.Hints[1].Reasoning))))
	s.Shows("Hint 3 of 3", "Lives: 7")
	s.Shows("? use " + string(advice.Next))
	s.Type("?", enter)
	s.Lacks("Hint 3 of 3")
	s.saved("RGIB", advice.Next)
}

func TestPastTheCoachsLimitTheGameGoesOn(t *testing.T) {
	rules, err := game.Options{Pegs: new(8), Colors: new(10)}.Rules()
	check(t, err)
	s := startSession(t, newPlayer(t), practice(rules, "ABCDEFGH"))
	s.Type("?")
	s.Shows("too large for the coach")
	s.Lacks("? hint")
	s.Type("abcdefgh", enter)
	s.Shows("YOU WIN")
	s.Lacks("review")
}

func TestALongBoardScrolls(t *testing.T) {
	rules := game.Classic()
	rules.MaxGuesses = 30
	s := startSession(t, newPlayer(t), practice(rules, "FFFF"))
	s.Shows(">1", "v 11 more")
	for i := range 25 {
		s.Type(string(rules.CodeAt(i)), enter)
	}
	s.Shows(">26", "^ 8 more", "v 3 more")
	s.Type(strings.Repeat(termtest.PageUp, 9))
	s.Shows("1 (A) (A) (A) (A)", "v 11 more")
	s.Type("f")
	s.Shows(">26 (F)")
}

func TestZeroIsASymbolInBulls(t *testing.T) {
	s := startSession(t, newPlayer(t), practice(game.Bulls(), "1023"))
	s.Type("0123", enter)
	s.Shows("(0) (1) (2) (3) X X N N", "Ctrl-C exit", "or Ctrl-C to exit")
	s.Type(termtest.CtrlC)
	check(t, s.end())
}

func TestTheBossKeyWorksEverywhere(t *testing.T) {
	for name, keys := range map[string]string{
		"in a row": "ro0", "in a paste": termtest.Paste("ro0g"), "full width": "０", "giving up": "!0",
		"at the end": "rgiv" + enter + "0", "in the menu": tab + "0", "in a form": tab + "n0",
	} {
		t.Run(name, func(t *testing.T) {
			s := rainbow(t)
			s.Type(keys)
			check(t, s.end())
			s.Restored()
		})
	}
}
