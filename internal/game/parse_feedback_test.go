package game_test

import (
	"errors"
	"fmt"
	"math/bits"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// feedbackForms are ways to write each answer to ABCD.
var feedbackForms = map[string][]string{
	"1,2": {
		"1,2", "1 2", "12", "1-2", "1 - 2", "1/2", "(1, 2)", "1.2", "1+2", "1 -2", "+1 2", "１，２", "1N2", "X1 2", "\ufeff1,2\r\n",
		"X=1 N=2", "n=2, x=1", "x1n2", "1 exact 2 near", "1 exact and 2 near.", "exact: 1, near: 2", "2 white, 1 black",
		"1 red 2 white", "one black peg, two whites", "2W1B", "1B-2W", "B1W2", "1 bull 2 cows", "1B2C", "1A2B", "2b1a",
		"-2 +1", "+1-2", "−2 +1", "2- 1+", "1●2○",
		"BWW", "w b w", "BCC", "RWW", "+--", "-+-", "●○○", "●○○·", "⚫⚪⚪", "⚫\ufe0f⚪\ufe0f⚪\ufe0f", "•○○", "X N N .", "black white white",
	},
	"0,0": {"0", "none", "Nothing", "00", "····", "0B", "0A0B", "no bulls, no cows"},
	"0,2": {"2 white", "2W", "2C", "-2", "N=2", "WW", "0A2B", "2 cows"},
	"2,0": {"2 black", "2A", "+2", "2 bulls", "BB", "2B0W", "X=2"},
	"4,0": {"4", "4,0", "4 exact", "win", "BBBB", "4A0B", "●●●●"},
}

func TestFeedbackForms(t *testing.T) {
	rules := game.Classic()
	for want, forms := range feedbackForms {
		for _, form := range forms {
			if clue, err := rules.ParseFeedback("ABCD", form); err != nil || rules.FormatFeedback(clue) != want {
				t.Errorf("%q reads as %s, %v, want %s", form, rules.FormatFeedback(clue), err, want)
			}
		}
	}
}

func TestFeedbackWithPlaces(t *testing.T) {
	rules := game.Rainbow()
	for form, want := range map[string]string{
		"r___,1": "R___,1", "R . - G 2": "R__G,2", "R · · · 1": "R___,1", "1___,1": "R___,1", "R___ and 1 near": "R___,1",
		"R _ _ _   Clues: 1": "R___,1", "ROYG": "ROYG,0", "win": "ROYG,0", "none": "____,0", "0": "____,0", "____0": "____,0",
	} {
		if clue, err := rules.ParseFeedback("ROYG", form); err != nil || rules.FormatFeedback(clue) != want {
			t.Errorf("%q reads as %s, %v, want %s", form, rules.FormatFeedback(clue), err, want)
		}
	}
}

func TestRefusedFeedbackNamesItsCause(t *testing.T) {
	classic, rainbow := game.Classic(), game.Rainbow()
	for _, test := range []struct {
		rules          game.Rules
		guess          game.Code
		cause, entries string
	}{
		{classic, "ABCD", "can mean 2 exact", "2B|b2"},
		{classic, "ABCD", "the same kind of key peg", "1 red 2 black|1X 2B|-1 -2|1W 1W"},
		{classic, "ABCD", `"GREEN" is not a kind of key peg`, "1 green 2 white"},
		{classic, "ABCD", "Feedback is two numbers", "|lots|1|123|1 +2|2- 1|-2 1|1 white 2|**+|BW--|BWC|BR|.|1 black 2 white 1 empty"},
		{classic, "ABCD", "this board only counts them", "A___,1|__C_,2|AB__ 0"},
		{classic, "ABCD", "the last has no wrong place", "3,1|BBBW"},
		{classic, "ABCD", "5 marks for 4 pegs", "3,2|BBBWW"},
		{classic, "AAAA", "a guess of one colour", "0,1"},
		{classic, "AAAB", "cannot be arranged", "0,3"},
		{classic, "ABCD", "too long", strings.Repeat(" ", 2000)},
		{rainbow, "ROYG", "such as R___,1", "1,1|12|4|BWW|R___|__,0"},
		{rainbow, "ROYG", "Place 1 of ROYG is R", "V___,1|2___,1"},
	} {
		for entry := range strings.SplitSeq(test.entries, "|") {
			t.Run(fmt.Sprintf("%.20s", entry), func(t *testing.T) {
				_, err := test.rules.ParseFeedback(test.guess, entry)
				wantRefusal(t, err, game.InvalidClue, test.cause)
			})
		}
	}
}

func TestAnyAnswerReadsBackInEveryForm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := boards.Draw(t, "rules")
		guess := codes(rules).Draw(t, "guess")
		want := game.Clue{Guess: guess, Feedback: rules.Feedback(codes(rules).Draw(t, "secret"), guess)}
		forms := []string{rules.FormatFeedback(want), rules.Answer(want)}
		if !rules.Positions {
			for _, format := range []string{"%d%d", "X=%d N=%d", "%[2]d white, %[1]d black", "%[2]dW%[1]dB", "%dA%dB", "%dB%dC", "-%[2]d +%[1]d"} {
				forms = append(forms, fmt.Sprintf(format, want.Exact, want.Near))
			}
			marks := []rune(strings.Repeat("●", want.Exact) + strings.Repeat("○", want.Near) + strings.Repeat("·", rules.Pegs-want.Exact-want.Near))
			forms = append(forms, string(rapid.Permutation(marks).Draw(t, "marks")))
		}
		for _, form := range forms {
			for _, between := range []string{"=", " ", ": "} {
				row := strings.ToLower(string(guess) + between + form)
				if got, err := rules.ParseRow(row); got != want {
					t.Fatalf("%q reads as %+v, %v, want %+v", row, got, err, want)
				}
			}
		}
	})
}

func TestCheckClueAgreesWithTryingEveryCode(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := boards.Filter(func(r game.Rules) bool { return r.Codes() <= 10_000 }).Draw(t, "rules")
		guess := codes(rules).Draw(t, "guess")
		possible := map[game.Feedback]bool{}
		for i := range rules.Codes() {
			possible[rules.Feedback(rules.CodeAt(i), guess)] = true
		}
		for places := range 1 << rules.Pegs {
			for near := range rules.Pegs + 1 {
				clue := game.Clue{Guess: guess, Feedback: game.Feedback{Exact: bits.OnesCount(uint(places)), Near: near}}
				if rules.Positions {
					clue.Places = uint8(places)
				}
				if err := rules.CheckClue(clue); (err == nil) != possible[clue.Feedback] {
					t.Fatalf("%s: got %v", rules.FormatClue(clue), err)
				}
			}
		}
	})
}

func TestRowsNameTheOneThatIsRefused(t *testing.T) {
	for cause, rows := range map[string][]string{
		"Guess 2: No code could answer ABCD": {"AABB=0,0", "ABCD=3,1"},
		"Guess 1: The feedback is missing":   {"AABB"},
		"up to 30 guesses":                   make([]string, game.MaxRows+1),
	} {
		_, err := game.Classic().ParseRows(rows)
		wantRefusal(t, err, game.InvalidClue, cause)
	}
	_, err := game.Classic().ParseRows([]string{"AABZ=0,0"})
	wantRefusal(t, err, game.InvalidCode, `Guess 1: "Z" is not one of ABCDEF.`)
}

func TestBoardForRows(t *testing.T) {
	for rows, want := range map[string]game.Options{
		"682=1,0 614=0,1 206=0,2": {Preset: "bulls", Pegs: new(3)},
		"1807=1A2B":               {Preset: "bulls"},
		"770=1,0":                 {Pegs: new(3), Symbols: new("01234567")},
		"0011=0,0 2233=0,0":       {Symbols: new("012345")},
		"1177=0,0 2288=1,0":       {Symbols: new("12345678")},
		"ROYG=R___,1":             {Preset: "rainbow"},
		"ROYG=1,1":                {Preset: "rainbow", Positions: new(false)},
		"AABBC=1,1":               {Preset: "super"},
		"ABC=1,1":                 {Pegs: new(3)},
		"ABCD=1,1 EFGH=0,1":       {Colors: new(8)},
	} {
		rules, _ := want.Rules()
		if got, _ := game.Classic().BoardFor(strings.Fields(rows)); got != rules {
			t.Errorf("%s: got %+v, want %+v", rows, got, rules)
		}
	}
	if got, found := game.Classic().BoardFor([]string{"ABCD=3,1"}); found {
		t.Errorf("an impossible row fits %+v", got)
	}
}

func FuzzParseFeedback(f *testing.F) {
	for _, forms := range feedbackForms {
		for _, form := range forms {
			f.Add(form)
		}
	}
	for _, entry := range []string{"", "R___,1", "\xff", "1\x1b2", "٣ exact", "2\u202eB"} {
		f.Add(entry)
	}
	f.Fuzz(func(t *testing.T, entry string) {
		for _, rules := range game.Presets() {
			_, example := rules.Example()
			clue, err := rules.ParseFeedback(example.Guess, entry)
			if err != nil {
				if !errors.Is(err, game.InvalidClue) || play.Printable(err.Error()) != err.Error() {
					t.Fatalf("%s refused %q with %q", rules.Name(), entry, err)
				}
				continue
			}
			if again, err := rules.ParseRow(rules.FormatClue(clue)); again != clue || clue.Exact+clue.Near > rules.Pegs {
				t.Fatalf("%s read %q as %+v, and that as %+v, %v", rules.Name(), entry, clue, again, err)
			}
		}
	})
}

func BenchmarkParseRow(b *testing.B) {
	rules, _ := game.Options{Pegs: new(6), Colors: new(10)}.Rules()
	for b.Loop() {
		if _, err := rules.ParseRow("ABCDEF=1,1"); err != nil {
			b.Fatal(err)
		}
	}
}
