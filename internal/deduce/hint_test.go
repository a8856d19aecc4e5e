package deduce_test

import (
	"math/rand/v2"
	"testing"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/solver"
	"codebreaker.example/codebreaker.git/internal/words"
)

// secondHint words the second hint, without the search for the best guess that the coach would make.
func secondHint(t testing.TB, start solver.Position, rules game.Rules, clues []game.Clue) play.Hint {
	t.Helper()
	tip, err := deduce.Hint(t.Context(), rules, clues)
	if err != nil {
		t.Fatal(err)
	}
	now := start.After(clues...)
	advice := coach.Advice{Candidates: now.Count(), Few: now.Codes(), Possible: now.Possible(), Tip: tip}
	return words.Advice(rules, clues, advice).Hints[1]
}

func TestATipIsProvedAndFresh(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range trials(300) {
		rules, clues := randomPosition(random)
		start, _ := solver.Start(rules)
		checkText(t, rules, secondHint(t, start, rules, clues).Text)
		tip, _ := deduce.Hint(t.Context(), rules, clues)
		if tip.Kind == deduce.NoTip {
			continue
		}
		checkWording(t, rules, clues, tip.Steps)
		if left := follow(t, rules, clues, fitting(rules), tip.Steps); len(tip.Facts) == 0 || len(keeping(left, tip.Facts...)) < len(left) {
			t.Fatalf("%s %v: the steps do not prove %+v", rules.Title(), clues, tip.Facts)
		}
		last := len(clues) - 1
		before := fitting(rules, clues[:last]...)
		for _, fact := range tip.Facts {
			if tip.Kind != deduce.StageTip && len(keeping(before, fact)) == len(before) && fact.Holds(clues[last].Guess) {
				t.Fatalf("%s %v: the player has acted on %+v", rules.Title(), clues, fact)
			}
		}
	}
}

func TestAFactThatNoTechniqueReachesIsStillTold(t *testing.T) {
	tip, err := deduce.Hint(t.Context(), game.Bulls(), parseClues("8260=0,2 6978=1,1 4906=0,1 6712=0,2"))
	if err != nil || len(tip.Facts) == 0 || len(tip.Steps) == 0 {
		t.Errorf("got %+v, %v", tip, err)
	}
}

func TestSecondHints(t *testing.T) {
	start, _ := solver.Start(game.Classic())
	for clues, want := range map[string]string{
		"AABB=0,0":                   "There is no A or B.",
		"AAAA=1,0":                   "The code has an A.",
		"AABB=2,1":                   "The code has an A.",
		"AABB=1,0":                   "Places 1 and 2 are not B, and places 3 and 4 are not A.",
		"AAAA=1,0 ABBB=0,1":          "There is no B.",
		"DEEA=2,1 DEAD=0,3":          "Place 3 is E, and place 4 is A.",
		"AABB=0,1 CCDD=2,0 ABCE=1,0": "There is no A.",
		"FFEE=0,0 CBBD=1,0 ABAA=0,0": "Only CCCC and DDDD fit every answer so far.",
		"ABCD=0,2":                   "To fit guess 1, move two of its pegs to new places. Fill up with colours that guess 1 lacks.",
		"AABB=0,0 CDEF=1,1": "There is no A or B. To fit guess 2, keep one peg in place, and move one other. " +
			"Fill up by repeating what you used. Then check every clue.",
	} {
		if got := secondHint(t, start, game.Classic(), parseClues(clues)).Text.String(); got != want {
			t.Errorf("%s: got %q, want %q", clues, got, want)
		}
	}
}
