package game_test

import (
	"math/bits"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"codebreaker.example/codebreaker.git/internal/game"
)

// naive scores as Knuth defines it: the pegs in common, wherever they are, less the exact ones.
func naive(rules game.Rules, secret, guess game.Code) (exact, near int) {
	for i := range secret {
		if secret[i] == guess[i] {
			exact++
		}
	}
	for i := range rules.Colors {
		symbol := rules.Alphabet[i : i+1]
		near += min(strings.Count(string(secret), symbol), strings.Count(string(guess), symbol))
	}
	return exact, near - exact
}

func TestKnownAnswers(t *testing.T) {
	for _, test := range []struct {
		rules         game.Rules
		secret, guess game.Code
		want          string
	}{
		{game.Classic(), "ABCD", "ACDF", "1 exact and 2 near"},
		{game.Classic(), "ABCD", "AAAA", "1 exact and 0 near"}, // a repeated colour counts once
		{game.Classic(), "AABC", "DEAF", "0 exact and 1 near"},
		{game.Rainbow(), "RRGB", "YYRR", "____ and 2 near"},
		{game.Rainbow(), "RBGB", "RBBB", "RB_B and 0 near"},
		{game.Rainbow(), "RGIV", "ROYG", "R___ and 1 near"},
		{game.Bulls(), "0123", "3210", "0 exact and 4 near"},
	} {
		clue := game.Clue{Guess: test.guess, Feedback: test.rules.Feedback(test.secret, test.guess)}
		if got := test.rules.Answer(clue); got != test.want {
			t.Errorf("secret %s, guess %s: %s, want %s", test.secret, test.guess, got, test.want)
		}
	}
}

func TestEveryClassicPair(t *testing.T) {
	rules := game.Classic()
	all := make([]game.Code, rules.Codes())
	for i := range all {
		all[i] = rules.CodeAt(i)
	}
	for _, secret := range all {
		for _, guess := range all {
			exact, near := naive(rules, secret, guess)
			if got := rules.Feedback(secret, guess); got != (game.Feedback{Exact: exact, Near: near}) {
				t.Fatalf("secret %s, guess %s: %+v, want X=%d N=%d", secret, guess, got, exact, near)
			}
		}
	}
}

func TestFeedbackOnAnyBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := boards.Draw(t, "rules")
		secret, guess := codes(rules).Draw(t, "secret"), codes(rules).Draw(t, "guess")
		got := rules.Feedback(secret, guess)
		exact, near := naive(rules, secret, guess)
		shown := 0
		if rules.Positions {
			shown = exact
		}
		switch {
		case got.Exact != exact || got.Near != near:
			t.Fatalf("%+v, want X=%d N=%d", got, exact, near)
		case got != rules.Feedback(guess, secret):
			t.Fatalf("%+v is not symmetric", got)
		case got.Exact+got.Near > rules.Pegs, got.Exact == rules.Pegs-1 && got.Near == 1:
			t.Fatalf("%+v is impossible", got)
		case bits.OnesCount8(got.Places) != shown:
			t.Fatalf("%+v should show %d places", got, shown)
		}
		for i, symbol := range []byte(game.Clue{Guess: guess, Feedback: got}.Revealed()) {
			if symbol != game.Blank && symbol != secret[i] {
				t.Fatalf("%+v shows place %d wrongly", got, i+1)
			}
		}
	})
}

func TestAMisfitIsPutPlainly(t *testing.T) {
	for _, test := range []struct {
		rules               game.Rules
		secret, guess, code game.Code
		want                string
	}{
		{game.Classic(), "CDEF", "AABB", "CCBD", "there is no B"},
		{game.Classic(), "CDEF", "ABCD", "EBDC", "place 2 is not B"},
		{game.Classic(), "ABCD", "ACDF", "ACDE", "only one of its pegs is in the right place, but ACDE matches it in three places"},
		{game.Classic(), "ABCD", "AAAA", "BBBB", "the code has one A, but BBBB has none"},
		{game.Rainbow(), "RGIV", "ROYG", "GRII", "place 1 is R"},
		{game.Rainbow(), "RGIV", "ROYG", "RIIG", "place 4 is not G"},
		{game.Rainbow(), "RGIV", "ROYG", "RIIV", "two of its pegs are in the code, but RIIV uses only one of its pegs"},
	} {
		clue := game.Clue{Guess: test.guess, Feedback: test.rules.Feedback(test.secret, test.guess)}
		reason := func(code game.Code) string {
			_, reason, _ := strings.Cut(test.rules.WhyNot(code, []game.Clue{clue}).String(), ", so ")
			return strings.TrimSuffix(reason, ".")
		}
		if got := reason(test.code); got != test.want {
			t.Errorf("%s after %v: got %q, want %q", test.code, clue, got, test.want)
		}
		for i := range test.rules.Codes() {
			if code := test.rules.CodeAt(i); test.rules.Fits(code, clue) != (reason(code) == "") {
				t.Fatalf("%s after %v: WhyNot and Fits disagree", code, clue)
			}
		}
	}
}

func TestWhyNotQuotesPlacesOnlyWhereTheClueShowsOne(t *testing.T) {
	rules := game.Rainbow()
	for secret, want := range map[game.Code]string{
		"RGIV": "Guess 1 (ROYG) got R___ and 1 near, so",
		"YIOB": "Guess 1 (ROYG) got 0 exact and 2 near, so",
	} {
		clue := game.Clue{Guess: "ROYG", Feedback: rules.Feedback(secret, "ROYG")}
		if got := rules.WhyNot("BIVV", []game.Clue{clue}).String(); !strings.HasPrefix(got, want) {
			t.Errorf("against %s: %q, want it to start %q", secret, got, want)
		}
	}
}
