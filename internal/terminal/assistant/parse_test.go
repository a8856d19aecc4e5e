package assistant

import (
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
)

func TestAnEntryIsToldFromWhatItResembles(t *testing.T) {
	board := func(o game.Options) game.Rules {
		rules, err := o.Rules()
		if err != nil {
			t.Fatal(err)
		}
		return rules
	}
	for _, test := range []struct {
		rules game.Rules
		guess game.Code
		want  map[string]string // by entry: a row, a guess alone, or part of a refusal
	}{
		{game.Classic(), "AABC", map[string]string{
			"12": "AABC=1,2", "1A2B": "AABC=1,2", "BCC": "AABC=1,2", "2 white, 1 black": "AABC=1,2", "exact=1 near=2": "AABC=1,2",
			"4": "AABC=4,0", "/win": "AABC=4,0", "none": "AABC=0,0", "●○○·": "AABC=1,2",
			"BBCC": "BBCC", "1122": "AABB", "red blue green yellow": "ABDC",
			"1122 10": "AABB=1,0", "BBCC BB": "BBCC=2,0", "BBBB ....": "BBBB=0,0", "ACDF=X=1 N=2": "ACDF=1,2",
			"red white white white": "could be a guess or feedback", "2B": "can mean 2 exact", "ACD=1,0": "has 3 pegs",
			"ACDZ": `"Z" is not one of`, "X=9": "9 marks for 4 pegs",
		}},
		{game.Rainbow(), "ROYG", map[string]string{
			"R___,1": "ROYG=R___,1", "r...1": "ROYG=R___,1", "ROYG": "ROYG", "ROYG 0": "ROYG=ROYG,0", "ROYG=0": "ROYG=____,0",
			"BBIV _B__ 0": "BBIV=_B__,0", "royg12": "Feedback is the exact pegs",
		}},
		{game.Bulls(), "0123", map[string]string{"12": "0123=1,2", "1B2C": "0123=1,2", "BCC": "0123=1,2", "5432": "5432", "543": "has 3 pegs"}},
		{board(game.Options{Preset: "bulls", Positions: new(true)}), "1234", map[string]string{"123.,0": "1234=123_,0", "1234": "1234"}},
		{board(game.Options{Pegs: new(2)}), "AB", map[string]string{"10": "AB=1,0", "11": "No code could answer", "CD": "CD"}},
		{board(game.Options{Symbols: new("RGBYWK")}), "RGBY", map[string]string{
			"BWW": "RGBY=1,2", "KKGG": "KKGG", "BBWW": "Write 2,2 for the feedback", "BBWW=BW": "BBWW=1,1",
		}},
	} {
		for entry, want := range test.want {
			clue, answered, err := parseEntry(test.rules, test.guess, entry)
			got := string(clue.Guess)
			if answered {
				got = test.rules.FormatClue(clue)
			}
			if err != nil && !strings.Contains(err.Error(), want) || err == nil && got != want {
				t.Errorf("%s: %q gave %s, %v; want %s", test.rules.Symbols(), entry, got, err, want)
			}
		}
	}
}
