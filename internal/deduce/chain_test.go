package deduce

import (
	"math/rand/v2"
	"slices"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
)

func TestNoStepCanBeLeftOut(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	for _, rules := range []game.Rules{game.Classic(), game.Rainbow(), game.Bulls()} {
		for trial := range 100 {
			puzzle := Puzzle{Rules: rules, Secret: rules.CodeAt(random.IntN(rules.Codes()))}
			for range 2 + trial%5 {
				puzzle.Clues = append(puzzle.Clues, puzzle.drawClue(random))
			}
			r, err := newReasoner(t.Context(), rules, puzzle.Clues)
			if err != nil {
				t.Fatal(err)
			}
			k, goal := r.blank(), r.knowing(r.placeFacts()...)
			needed := r.refine(r.solve(&k, &goal, nil), &goal)
			for i := range needed {
				if k.covers(&goal) && slices.Concat(needed[:i], needed[i+1:]).play(r.blank(), &goal) {
					t.Fatalf("%s %v: step %d is not needed", rules.Title(), puzzle.Clues, i+1)
				}
			}
		}
	}
}
