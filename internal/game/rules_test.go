package game_test

import (
	"slices"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
)

func TestScores(t *testing.T) {
	for guesses, want := range map[int][]int{
		1:  {100},
		5:  {100, 78, 55, 33, 10}, // halves round up
		8:  {100, 87, 74, 61, 49, 36, 23, 10},
		10: {100, 90, 80, 70, 60, 50, 40, 30, 20, 10},
	} {
		var got []int
		for guess := range guesses {
			got = append(got, game.Rules{MaxGuesses: guesses}.Score(guess+1))
		}
		if !slices.Equal(got, want) {
			t.Errorf("with %d guesses the scores are %v, want %v", guesses, got, want)
		}
	}
}

func TestBoards(t *testing.T) {
	for _, test := range []struct {
		options              game.Options
		name, title, symbols string
	}{
		{game.Options{}, "classic", "classic", "ABCDEF"},
		{game.Options{Preset: " RainBow "}, "rainbow", "rainbow", "ROYGBIV"},
		{game.Options{Preset: "bulls", Hard: new(true)}, "bulls", "bulls hard", "0123456789"},
		{game.Options{Preset: "super", Pegs: new(5)}, "super", "super", "ABCDEFGH"},
		{game.Options{Preset: "rainbow", Colors: new(3)}, "custom", "custom 4x3", "ROY"},
		{game.Options{Pegs: new(8), Colors: new(10), Hard: new(true)}, "custom", "custom 8x10 hard", "ABCDEFGHIJ"},
		{game.Options{Symbols: new("r, g, b, y, w, k")}, "custom", "custom 4x6", "RGBYWK"},
		{game.Options{Preset: "bulls", Symbols: new("123456789")}, "custom", "custom 4x9", "123456789"},
		{game.Options{Symbols: new("abcdef")}, "classic", "classic", "ABCDEF"},
		{game.Options{Positions: new(true)}, "custom", "custom 4x6", "ABCDEF"},
	} {
		r, err := test.options.Rules()
		if err != nil || r.Name() != test.name || r.Title() != test.title || r.Symbols() != test.symbols {
			t.Errorf("got %+v, %v, want %s of %s", r, err, test.title, test.symbols)
		}
	}
}

func TestInitialsAreDrawnInTheirOwnColours(t *testing.T) {
	rules, err := game.Options{Symbols: new("ZGRWK")}.Rules()
	if want := []string{"blue", "green", "red", "ivory", "slate"}; err != nil || !slices.Equal(rules.PegColors(), want) {
		t.Errorf("got %v, %v, want %v", rules.PegColors(), err, want)
	}
}

func TestImpossibleBoards(t *testing.T) {
	for cause, options := range map[string]game.Options{
		"Did you mean classic?":                  {Preset: "clasic"},
		"Did you mean rainbow?":                  {Preset: "rain"},
		`"chess". The choices are classic`:       {Preset: "chess"},
		"A is there twice":                       {Symbols: new("AAB")},
		`"_" is neither`:                         {Symbols: new("A_")},
		"2 to 10 symbols, not 1":                 {Symbols: new("A")},
		"not both":                               {Symbols: new("AB"), Colors: new(2)},
		"2 to 8 pegs, not 1":                     {Pegs: new(1)},
		"2 to 8 pegs, not 9":                     {Pegs: new(9)},
		"2 to 10 colours (ABCDEFGHIJ), not 11":   {Colors: new(11)},
		"2 to 7 colours (ROYGBIV), not 8":        {Preset: "rainbow", Colors: new(8)},
		"1 to 30 guesses, not 0":                 {MaxGuesses: new(0)},
		"1 to 30 guesses, not 31":                {MaxGuesses: new(31)},
		"4 pegs need at least 4 colours, not 3.": {Colors: new(3), Repeats: new(false)},
	} {
		_, err := options.Rules()
		wantRefusal(t, err, game.InvalidRules, cause)
	}
}
