package words_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

func reviewed(t *testing.T, rules game.Rules, secret game.Code, guesses ...game.Code) play.Review {
	t.Helper()
	state := game.New(rules, secret, guesses...).State
	state.GaveUp = !state.Over()
	review, err := coach.Grade(t.Context(), state, 0)
	if err != nil {
		t.Fatal(err)
	}
	return words.Review(play.Game{State: state}, review)
}

func withGuesses(n int) game.Rules {
	rules := game.Classic()
	rules.MaxGuesses = n
	return rules
}

func TestAQuickerButRiskierGuessIsToldSo(t *testing.T) {
	rules := game.Rainbow()
	rules.MaxGuesses = 5
	want := "ROYG is quicker on average, but RROY is more likely to win before the guesses run out."
	if note := reviewed(t, rules, "VIBG", "ROYG").Notes[0].String(); note != want {
		t.Errorf("got %q, want %q", note, want)
	}
}

func TestTextFromElsewhereKeepsItsJoinersAndLosesItsControls(t *testing.T) {
	if got, want := play.Printable("a\u200cb\u200d\x1b\u202ec\n"), "a\u200cb\u200dc "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheLessonNamesTheHabitAndWhatToDoInstead(t *testing.T) {
	classic := game.Classic()
	for _, test := range []struct {
		review play.Review
		habit  coach.Habit
		want   string
	}{
		{reviewed(t, classic, "DEFE", "DEFE"), "", "Perfect: you chose the best guess every time."},
		{reviewed(t, classic, "ABCD", "ABCD"), "", "Well played: every guess was the best one, or close to it."},
		{reviewed(t, classic, "AFFF", "AAAA", "BBBB", "CCCC", "DDDD", "EEEE"), coach.FewColors,
			"Guess 5 cost you most. EEEE tests only 1 colour. Mix colours, and keep the A that you found."},
		{reviewed(t, classic, "DABF", "AAAA", "BBBB", "CCCC", "DDDD", "EEEE"), coach.FewColors, "keep the A, B and D that you found."},
		{reviewed(t, classic, "CDEF", "AABC"), "", "Your guesses were good ones. Next time, play on to the end."},
		{reviewed(t, classic, "CDEF", "AABB", "BBAA"), coach.NoInformation, "BBAA could tell you nothing new. Guess 1 had already shown that there is no A."},
		{reviewed(t, classic, "CDEF", "AABB", "AACD"), coach.RuledOutColor, "Guess 1 had already shown that there is no A."},
		{reviewed(t, classic, "CFCB", "AABB", "ACDD", "CEBF", "BFCC", "FCCB"), coach.DroppedPeg, "had already shown that place 1 is C"},
		{reviewed(t, classic, "CFCB", "AABB", "ACDD", "CEBF", "CEFB"), coach.IgnoredClue, "CEFB could not be the code"},
		{reviewed(t, withGuesses(2), "BBAC", "AABB", "ACAD"), coach.LateProbe, "This was your last guess, and ACAD did not fit the clues"},
		{reviewed(t, game.Rainbow(), "IBII", "GBOI", "VBBI", "IBII"), coach.SkippedProbe, "IBII won, but it was a gamble, with only 1 chance in 9."},
	} {
		var habit coach.Habit
		if row, found := test.review.Costliest(); found {
			habit = test.review.Moves[row].Habit
		}
		if habit != test.habit || !strings.Contains(test.review.Takeaway.String(), test.want) {
			t.Errorf("got %s: %q\nwant %s: %q", habit, test.review.Takeaway.String(), test.habit, test.want)
		}
	}
}

func TestNotesSayOnlyWhatMatters(t *testing.T) {
	for _, test := range []struct {
		review play.Review
		want   []string
	}{
		{reviewed(t, game.Classic(), "CFCB", "AABB", "ACDD", "CEBF"), []string{"", "", ""}},
		{reviewed(t, game.Classic(), "AFFF", "AAAA", "BBBB", "CCCC"), []string{"", "BBBB", ""}},
		{reviewed(t, game.Classic(), "BBAC", "AABB", "ACAD"), []string{"", "A good test"}},
		{reviewed(t, withGuesses(4), "FDCB", "CAFC", "BADE"), []string{"", "the chance to win was 49% with AFBB, but 36% with BADE."}},
	} {
		for i, note := range test.review.Notes {
			if (note == "") != (test.want[i] == "") || !strings.Contains(note.String(), test.want[i]) {
				t.Errorf("guess %s: got %q, want %q", test.review.Moves[i].Guess, note, test.want[i])
			}
		}
	}
}

func TestSummaries(t *testing.T) {
	for want, review := range map[string]play.Review{
		"Won in 5 guesses. Perfect play takes 4.34 guesses on average. Your choices added 0.72 guesses, and luck saved 0.06.": reviewed(t,
			game.Classic(), "CFCB", "AABB", "ACDD", "CEBF", "CEFB", "CFCB"),
		"Won in 1 guess. Perfect play takes 4.34 guesses on average. Your choices added nothing, and luck saved 3.34.": reviewed(t,
			game.Classic(), "AABC", "AABC"),
		"Given up after 1 guess, with 256 codes left. Finishing would have taken 3.51 more guesses on average. That makes 4.51 in all. " +
			"Perfect play takes 4.34 guesses on average. Your choices added 0.06 guesses, and luck added 0.11.": reviewed(t, game.Classic(), "CFCB", "AABB"),
		"Given up before your first guess.": reviewed(t, game.Classic(), "CFCB"),
	} {
		if review.Summary != want {
			t.Errorf("got  %q\nwant %q", review.Summary, want)
		}
	}
}

func TestTheSumComesOutAsItIsShown(t *testing.T) {
	rules, random := withGuesses(4), rand.New(rand.NewPCG(1, 2))
	rules.Pegs, rules.Colors = 3, 4
	for range 200 {
		g := game.New(rules, rules.CodeAt(random.IntN(rules.Codes())))
		var guesses []game.Code
		for _, i := range random.Perm(rules.Codes())[:rules.MaxGuesses] {
			if !g.Over() {
				guesses = append(guesses, rules.CodeAt(i))
				g = game.New(rules, g.Secret, guesses...)
			}
		}
		terms, total := words.Sum(reviewed(t, rules, g.Secret, guesses...).Review), 0.0
		for _, term := range terms {
			figure, err := strconv.ParseFloat(strings.NewReplacer("−", "-", "=", "-", " ", "").Replace(term.Figure), 64)
			if err != nil {
				t.Fatal(err)
			}
			total += figure
		}
		if math.Abs(total) > 1e-9 {
			t.Fatalf("%v: %v does not add up", g.Clues, terms)
		}
	}
}

func TestAGuessJudgedByItsChanceShowsIt(t *testing.T) {
	move := coach.Move{Expected: 2, BestExpected: 2, Chance: 2.0 / 3, BestChance: 1, Proven: true}
	played, best := words.Outlooks(coach.Review{}, move)
	if played != "67% chance to win, 2.00 guesses to finish" || best != "100% chance to win, 2.00 guesses to finish" {
		t.Errorf("got %q and %q", played, best)
	}
}

func TestAPlayerWhoBreaksCluesIsNotToldToTest(t *testing.T) {
	g := play.Game{State: game.New(game.Rainbow(), "IBII", "GBOI", "VBBI", "IBII").State}
	review, err := coach.Analyze(t.Context(), g.State, 0, true)
	if err != nil {
		t.Fatal(err)
	}
	worded := words.Review(g, review)
	said := fmt.Sprint(worded.Takeaway, worded.Notes)
	if review.Moves[2].Habit != coach.SkippedProbe || strings.Contains(said, "gamble") || strings.Contains(said, "test first") {
		t.Errorf("a guess whose habit is %s got %s", review.Moves[2].Habit, said)
	}
}
