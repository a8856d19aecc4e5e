package words_test

import (
	"strconv"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

func hinted(t *testing.T, rules game.Rules, secret game.Code, guesses ...game.Code) play.Advice {
	t.Helper()
	state := game.New(rules, secret, guesses...).State
	advice, err := coach.Hint(t.Context(), state)
	if err != nil {
		t.Fatal(err)
	}
	return words.Advice(rules, state.Clues, advice)
}

func TestHintsGiveTheCountAndThenTheBestGuess(t *testing.T) {
	classic := game.Classic()
	for _, test := range []struct {
		advice       play.Advice
		count, guess string
	}{
		{hinted(t, classic, "CFCB"), "All 1,296 codes are still possible.", "Try AABC: it leaves at most 276 of these 1,296."},
		{hinted(t, classic, "BBAC", "AABB"), "16 codes are still possible.", "Try ACAD: it cannot be the code, but it leaves at most 5 of these 16."},
		{hinted(t, classic, "CFCB", "AABB", "ACDD", "CEBF", "ADFB"), "Only 1 code is still possible.", "The code is CFCB."},
		{hinted(t, withGuesses(2), "BBAC", "AABB"), "16 codes are still possible.",
			"Try BBAC: on your last guess only a code that fits can win, and each has 1 chance in 16."},
		{hinted(t, withGuesses(3), "CDEF", "ABCD"), "312 codes are still possible.",
			"Try BCEE: it leaves at most 58 of these 312. With 2 guesses left, your chance to win is then 4%."},
	} {
		if hints := test.advice.Hints; len(hints) != 3 || hints[0].Text != test.count || hints[2].Text != test.guess {
			t.Errorf("got %q\nwant %q and %q", hints, test.count, test.guess)
		}
	}
	if hint := hinted(t, game.Super(), "HGFED").Hints[2].Text; !strings.Contains(hint, "estimate") {
		t.Errorf("an estimate does not say so: %q", hint)
	}
}

func TestTheSecondHintGivesAFactWithItsReasons(t *testing.T) {
	advice := hinted(t, game.Classic(), "DBDD", "AABB", "CCDD", "ABCE")
	hint := advice.Hints[1]
	if !advice.Tip.Facts[0].Holds("DBDD") || hint.Text != words.Fact(game.Classic(), advice.Tip.Facts...) || len(hint.Reasoning) == 0 {
		t.Fatalf("got %+v", hint)
	}
	for _, step := range hint.Reasoning {
		for _, row := range step.Rows {
			if !strings.Contains(step.Text, strconv.Itoa(row+1)) {
				t.Errorf("%q does not name guess %d", step.Text, row+1)
			}
		}
	}
}

func TestWithNoFactToTellTheSecondHintSaysWhatToTest(t *testing.T) {
	want := "There is nothing new to work out yet. It is time to test a colour that you have not tried, such as C."
	if got := hinted(t, game.Classic(), "CDEF", "AABB").Hints[1].Text; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPuzzlesHintsAndReviewWalkThroughItsSolution(t *testing.T) {
	puzzle := game.New(game.Classic(), "DAEC", "AABB", "CCAD", "ECDA", "FAEC")
	explained, err := coach.Explain(t.Context(), puzzle.Rules, puzzle.Clues)
	if err != nil {
		t.Fatal(err)
	}
	hints := words.PuzzleAdvice(puzzle.Rules, puzzle.Clues, explained).Hints
	if len(hints) != len(explained.Solution)+1 || len(hints[0].Reasoning) != 1 || hints[len(hints)-1].Text != "The code is DAEC." {
		t.Errorf("the hints are %q", hints)
	}

	puzzle.Rules.MaxGuesses = 5
	wrong, _ := puzzle.Guess("DAEE")
	review := words.PuzzleReview(play.Game{State: wrong.State, Kind: game.Puzzle, Given: 4, Secret: "DAEC"}, explained.Solution)
	if !strings.Contains(strings.ToLower(review.Lesson), "guess 2") || len(review.Solution) != len(explained.Solution) || review.Graded() {
		t.Errorf("the review is %+v", review)
	}
}
