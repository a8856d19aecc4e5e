package words_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/deduce"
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
		{hinted(t, classic, "CFCB"), "All 1,296 codes are still possible.",
			"Try AABC: it tests whether A, B and C are in the code. It leaves at most 276 of these 1,296 codes."},
		{hinted(t, classic, "BBAC", "AABB"), "16 codes are still possible.",
			"Try ACAD: it tests whether C and D are in the code, and where the A goes. It cannot win, but leaves at most 5 of these 16 codes."},
		{hinted(t, classic, "CFCB", "AABB", "ACDD", "CEBF", "ADFB"), "Only 1 code is still possible.", "The code is CFCB."},
		{hinted(t, withGuesses(2), "BBAC", "AABB"), "16 codes are still possible.",
			"Try BBAC: on your last guess only a code that fits can win, and each has 1 chance in 16."},
		{hinted(t, withGuesses(3), "CDEF", "ABCD"), "312 codes are still possible.",
			"Try BCEE: it tests whether B, C and E are in the code. With 2 guesses left, your chance to win is then 4%."},
	} {
		if hints := test.advice.Hints; len(hints) != 3 || hints[0].String() != test.count || hints[2].String() != test.guess {
			t.Errorf("got %v\nwant %q and %q", hints, test.count, test.guess)
		}
	}
	if hint := hinted(t, game.Super(), "HGFED").Hints[2].String(); !strings.Contains(hint, "estimate") {
		t.Errorf("an estimate does not say so: %q", hint)
	}
}

func TestTheSecondHintGivesAFactWithItsReasons(t *testing.T) {
	hint := hinted(t, game.Classic(), "CDEF", "AABB").Hints[1]
	if want := game.Text("There is no {A} or {B}."); hint.Text != want || len(hint.Reasoning) != 1 {
		t.Fatalf("got %+v, want %s with one reason", hint, want)
	}
	if got := hint.Reasoning[0].Known().Possible; !slices.Equal(got, []string{"CDEF", "CDEF", "CDEF", "CDEF"}) {
		t.Errorf("the picture is %v", got)
	}
}

func TestASuppositionGoesOneInferenceToAPart(t *testing.T) {
	_, steps, err := words.GuideTo(deduce.Suppose).Example(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, part := range steps[len(steps)-1].Parts {
		got = append(got, fmt.Sprint(part.Text, " ", part.Rows, " ", part.Pretend, " ", part.Known.Possible))
	}
	want := []string{
		"Suppose place 3 is C. [] true [ABCDEF ABCDEF C ABCDEF]",
		"The code's C explains guess 1's one exact. So there is no A or B. [0] true [CDEF CDEF C CDEF]",
		"Then guess 2 would be wrong in places 2, 3 and 4, but it got two exact. [1] true [CDEF CDEF C CDEF]",
		"That cannot be, so place 3 is not C. [] false [ABCDEF ABCDEF ABDEF ABCDEF]",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestAHintSaysWhyItGoesBackToAnEarlierClue(t *testing.T) {
	rules := game.Bulls()
	clues := []game.Clue{{Guess: "0123", Feedback: game.Feedback{Near: 1}}, {Guess: "4501", Feedback: game.Feedback{Near: 2}}}
	const want = "Guess 2 broke a clue. To fit guess 1, move one of its digits to a new place. Fill up with digits that guess 1 lacks. " +
		"Then check every clue."
	advice := coach.Advice{Candidates: 304, Next: "6714", Tip: deduce.Tip{Recipe: deduce.Recipe{New: "456789"}}}
	if got := words.Advice(rules, clues, advice).Hints[1].Text.String(); got != want {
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
	if len(hints) != len(explained.Solution)+1 || len(hints[0].Reasoning) != 1 || hints[len(hints)-1].String() != "The code is DAEC." {
		t.Errorf("the hints are %v", hints)
	}

	puzzle.Rules.MaxGuesses = 5
	wrong, _ := puzzle.Guess("DAEE")
	review := words.PuzzleReview(play.Game{State: wrong.State, Kind: game.Puzzle, Given: 4, Secret: "DAEC"}, explained.Solution)
	if !strings.Contains(strings.ToLower(review.Takeaway.String()), "guess 2") || len(review.Solution) != len(explained.Solution) || review.Graded() {
		t.Errorf("the review is %+v", review)
	}
}
