package game_test

import (
	"errors"
	"flag"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"codebreaker.example/codebreaker.git/internal/game"
)

// TestMain seeds the property tests. Pass -rapid.seed=0 to explore.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

// boards generates any valid board.
var boards = rapid.Custom(func(t *rapid.T) game.Rules {
	r := rapid.SampledFrom(game.Presets()).Draw(t, "preset")
	r.Pegs = rapid.IntRange(game.MinPegs, game.MaxPegs).Draw(t, "pegs")
	r.Colors = rapid.IntRange(game.MinColors, len(r.Alphabet)).Draw(t, "colors")
	r.MaxGuesses = rapid.IntRange(game.MinGuesses, game.MaxGuesses).Draw(t, "guesses")
	r.Repeats = r.Colors < r.Pegs || rapid.Bool().Draw(t, "repeats")
	r.Positions = rapid.Bool().Draw(t, "positions")
	return r
})

func codes(r game.Rules) *rapid.Generator[game.Code] {
	return rapid.Map(rapid.IntRange(0, r.Codes()-1), r.CodeAt)
}

// played makes guesses that must all be accepted.
func played(t *testing.T, g game.Game, entries ...string) game.Game {
	t.Helper()
	for _, entry := range entries {
		var err error
		g, err = g.Guess(entry)
		if err != nil {
			t.Fatalf("guess %s: %v", entry, err)
		}
	}
	return g
}

// wantRefusal checks an error's reason, and that its message has some words.
func wantRefusal(t *testing.T, err error, reason game.Reason, words string) {
	t.Helper()
	if !errors.Is(err, reason) || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a refusal of %s that says %q", err, reason, words)
	}
}

func TestEndings(t *testing.T) {
	const sevenMisses = "RRRR OOOO YYYY GGGG BBBB IIII VVVV"
	for _, test := range []struct {
		name, guesses string
		status        game.Status
		lives, score  int
	}{
		{"not begun", "", game.InProgress, 8, 0},
		{"a miss costs a life", "ROYG", game.InProgress, 7, 0},
		{"a win costs none", "RGIV", game.Won, 8, 100},
		{"a win on the second guess", "ROYG RGIV", game.Won, 7, 87},
		{"a win on the last life is a win", sevenMisses + " RGIV", game.Won, 1, 10},
		{"a miss on the last life", sevenMisses + " RGIB", game.Lost, 0, 0},
	} {
		g := played(t, game.New(game.Rainbow(), "RGIV"), strings.Fields(test.guesses)...)
		if g.Status() != test.status || g.GuessesLeft() != test.lives || g.Score() != test.score {
			t.Errorf("%s: %s with %d lives and %d points, want %s with %d and %d",
				test.name, g.Status(), g.GuessesLeft(), g.Score(), test.status, test.lives, test.score)
		}
	}
}

func TestGivingUpIsALoss(t *testing.T) {
	g, err := game.New(game.Classic(), "ABCD").GiveUp()
	if err != nil || g.Status() != game.Lost || g.Score() != 0 || g.GuessesLeft() != 0 || g.AtStake() != 0 {
		t.Fatalf("got %+v, %v", g, err)
	}
	_, err = g.Guess("ABCD")
	wantRefusal(t, err, game.GameOver, "it was lost")
	_, err = played(t, game.New(game.Classic(), "ABCD"), "ABCD").GiveUp()
	wantRefusal(t, err, game.GameOver, "it was won")
}

func TestARefusedGuessCostsNothing(t *testing.T) {
	hard := game.Classic()
	hard.Hard = true
	g := played(t, game.New(hard, "ABCD"), "ACDF")
	for _, test := range []struct {
		entry  string
		reason game.Reason
		words  string
	}{
		{"a c d f", game.DuplicateGuess, "ACDF was already guess 1."},
		{"", game.InvalidCode, "0 pegs"},
		{"EEEE", game.BreaksClue, "Hard mode: Guess 1 (ACDF) got 1 exact and 2 near, so three of its pegs are in the code, but EEEE uses none of its pegs."},
	} {
		after, err := g.Guess(test.entry)
		wantRefusal(t, err, test.reason, test.words)
		if after.GuessesLeft() != 9 {
			t.Errorf("%q left %d lives, want 9", test.entry, after.GuessesLeft())
		}
	}
}

func TestAGameIsAValue(t *testing.T) {
	start := played(t, game.New(game.Classic(), "ABCD"), "AAAA", "BBBB", "CCCC") // its clues have room to spare
	left, right := played(t, start, "DDDD"), played(t, start, "EEEE")
	if len(start.Clues) != 3 || left.Clues[3].Guess != "DDDD" || right.Clues[3].Guess != "EEEE" {
		t.Errorf("two moves from one game disturbed each other: %v, %v", left.Clues, right.Clues)
	}
}

func TestFoundGathersThePlacesOfEveryRow(t *testing.T) {
	if found := played(t, game.New(game.Rainbow(), "RGIV"), "ROOO", "OOIO").Found(); found != "R_I_" {
		t.Errorf("rainbow has found %s", found)
	}
	if found := played(t, game.New(game.Classic(), "ABCD"), "ABCC").Found(); found != "____" {
		t.Errorf("classic, which shows no places, has found %s", found)
	}
}

func TestHardModeNeverRefusesTheSecret(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := boards.Draw(t, "rules")
		rules.Hard, rules.MaxGuesses = true, game.MaxGuesses
		g := game.New(rules, codes(rules).Draw(t, "secret"))
		for _, guess := range rapid.SliceOfN(codes(rules), 0, 20).Draw(t, "guesses") {
			g, _ = g.Guess(string(guess))
		}
		g, _ = g.Guess(string(g.Secret))
		if g.Status() != game.Won {
			t.Fatalf("the secret did not win: %+v", g)
		}
	})
}
