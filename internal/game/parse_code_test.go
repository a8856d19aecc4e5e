package game_test

import (
	"errors"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

var spellings = []string{
	"rgiv", " R G I V ", "R,G,I,V", "r-g-i-v", "R;G;I;V", "R\tG\tI\tV", `"RGIV"`, "[R, G, I, V]", "ＲＧＩＶ",
	"red green indigo violet", "Red, G, INDIGO, v", "\ufeffRGIV\r\n", "R\u00a0G\u00a0I\u00a0V", "“RGIV”", "R|G|I|V",
	"r–g—i‑v", "R\u200bGIV", "rgİv", "rgıv", "1467", "1 4 6 7", "red green indigo purple", "RGIV" + strings.Repeat(" ", game.MaxEntry-4),
}

func TestSpellings(t *testing.T) {
	for _, entry := range spellings {
		if code, err := game.Rainbow().ParseCode(entry); code != "RGIV" {
			t.Errorf("%q reads as %q, %v", entry, code, err)
		}
	}
}

func TestAPegCanBeCalledByItsColour(t *testing.T) {
	for _, rules := range []game.Rules{game.Rainbow(), game.Classic()} {
		rules.Colors = len(rules.Alphabet)
		if got, err := rules.ParseSymbols(strings.Join(rules.PegColors(), " ")); got != rules.Alphabet {
			t.Errorf("the colours of %s read as %q, %v", rules.Alphabet, got, err)
		}
		for _, spelling := range rules.Spellings() {
			if strings.Trim(spelling.Word, rules.Alphabet) == "" {
				t.Errorf("%s is also a run of symbols", spelling.Word)
			}
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	ownSymbols, _ := game.Options{Symbols: new("RGBYWK")}.Rules()
	for _, test := range []struct {
		rules        game.Rules
		entry, cause string
	}{
		{game.Rainbow(), "RGI", "That has 3 pegs, and a code has 4."},
		{game.Rainbow(), "red", "That has 1 peg, and a code has 4."},
		{game.Rainbow(), "RGIVV", "That has 5 pegs"},
		{game.Rainbow(), "rgix", `"X" is not one of ROYGBIV.`},
		{game.Classic(), "ABCG", `"G" is not one of ABCDEF.`},
		{game.Classic(), "AB\x1bC", `"\x1b" is not one of`},
		{game.Classic(), "1127", `"7" is not one of ABCDEF, whose numbers are 1 to 6.`},
		{game.Classic(), "1A2B", "in letters or in numbers, not both"},
		{game.Classic(), "red red red orange", `"orange" is not one of this board's colours: red, blue, yellow, green, violet and ivory.`},
		{game.Classic(), "red black white yellow", `"black" is not one of this board's colours`},
		{game.Rainbow(), "Red, Blu, Green, Yellow", `"blu" is not one of this board's colours`},
		{ownSymbols, "red green blue black", `"red" is not one of RGBYWK. Write each word as its initial.`},
		{ownSymbols, "rose gull bay wren", `"rose" is not one of RGBYWK. Write each word as its initial.`},
		{ownSymbols, "RG BZ", `"Z" is not one of RGBYWK.`},
		{game.Bulls(), "one two three four", `"one" is not one of 0123456789.`},
		{game.Bulls(), "red", `"red" is not one of 0123456789.`},
		{game.Classic(), "AB__", `"AB__" has blanks`},
		{game.Classic(), "A ? ? D", `"A ? ? D" has blanks`},
		{game.Classic(), "AB..", `"AB.." has blanks`},
		{game.Classic(), "A-B-C", "That has 3 pegs"},
		{game.Bulls(), "1231", "1 is there more than once"},
		{game.Rainbow(), "RGIV" + strings.Repeat(" ", game.MaxEntry-3), "too long"},
	} {
		_, err := test.rules.ParseCode(test.entry)
		wantRefusal(t, err, game.InvalidCode, test.cause)
	}
}

func FuzzParseCode(f *testing.F) {
	for _, entry := range append(spellings, "", "0123", "abcde", "\xff\xfe", "\x1b[2J", "R\u202eGIV", "ﬀAB") {
		f.Add(entry)
	}
	f.Fuzz(func(t *testing.T, entry string) {
		for _, rules := range game.Presets() {
			code, err := rules.ParseCode(entry)
			if err != nil {
				if !errors.Is(err, game.InvalidCode) || play.Printable(err.Error()) != err.Error() {
					t.Fatalf("%s refused %q with %q", rules.Name(), entry, err)
				}
				continue
			}
			again, _ := rules.ParseCode(strings.ToLower(code.Spaced()))
			if len(code) != rules.Pegs || strings.Trim(string(code), rules.Symbols()) != "" || again != code {
				t.Fatalf("%s read %q as %q, and that as %q", rules.Name(), entry, code, again)
			}
		}
	})
}
