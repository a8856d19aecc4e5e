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
		if left := follow(t, rules, clues, fitting(rules), tip.Steps); len(keeping(left, tip.Fact)) < len(left) {
			t.Fatalf("%s %v: the steps do not prove %+v", rules.Title(), clues, tip.Fact)
		}
		last := len(clues) - 1
		if before := fitting(rules, clues[:last]...); len(keeping(before, tip.Fact)) == len(before) && tip.Fact.Holds(clues[last].Guess) {
			t.Fatalf("%s %v: the player has acted on %+v", rules.Title(), clues, tip.Fact)
		}
	}
}

func TestTips(t *testing.T) {
	for clues, want := range map[string]string{
		"":                           "",
		"AABB=0,0":                   "", // plain to see
		"AAAA=1,0":                   "",
		"AABB=2,1":                   "The code has an A.",
		"AAAA=1,0 ABBB=0,1":          "There is no B.",
		"AABB=0,1 CCDD=2,0 ABCE=1,0": "Place 3 is D.",
	} {
		tip, ok, err := deduce.Hint(t.Context(), game.Classic(), parseClues(clues))
		got := ""
		if ok {
			got = words.Fact(game.Classic(), tip.Fact)
		}
		if err != nil || got != want {
			t.Errorf("%s: got %q, %v, want %q", clues, got, err, want)
		}
	}
}
