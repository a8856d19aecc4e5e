package deduce_test

import (
	"math/rand/v2"
	"testing"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/words"
)

func TestATipIsProvedAndFresh(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range trials(300) {
		rules, clues := randomPosition(random)
		tip, ok, err := deduce.Hint(t.Context(), rules, clues)
		if err != nil {
			t.Fatal(err)
		}
		if !ok {
			continue
		}
		checkWording(t, rules, clues, tip.Steps)
		if left := follow(t, rules, clues, fitting(rules), tip.Steps); len(tip.Facts) == 0 || len(keeping(left, tip.Facts...)) < len(left) {
			t.Fatalf("%s %v: the steps do not prove %+v", rules.Title(), clues, tip.Facts)
		}
		last := len(clues) - 1
		before := fitting(rules, clues[:last]...)
		for _, fact := range tip.Facts {
			if len(keeping(before, fact)) == len(before) && fact.Holds(clues[last].Guess) {
				t.Fatalf("%s %v: the player has acted on %+v", rules.Title(), clues, fact)
			}
		}
	}
}

func TestTips(t *testing.T) {
	for clues, want := range map[string]string{
		"":                           "",
		"AABB=0,0":                   "", // plain to see
		"AAAA=1,0":                   "",
		"CFEB=0,0 AADD=2,2":          "",
		"FDBE=0,3":                   "", // at most one A takes a supposition, and is not worth it
		"DEEA=2,1 DEAD=0,3":          "Place 3 is E and place 4 is A.",
		"AABB=2,1":                   "The code has an A.",
		"AAAA=1,0 ABBB=0,1":          "There is no B.",
		"AABB=0,1 CCDD=2,0 ABCE=1,0": "Places 3 and 4 are D.",
	} {
		tip, ok, err := deduce.Hint(t.Context(), game.Classic(), parseClues(clues))
		got := ""
		if ok {
			got = words.Fact(game.Classic(), tip.Facts...)
		}
		if err != nil || got != want {
			t.Errorf("%s: got %q, %v, want %q", clues, got, err, want)
		}
	}
}
