package coach_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

func TestAMisScoredRowIsNamedAndMended(t *testing.T) {
	random, conflicts := rand.New(rand.NewPCG(3, 4)), 0
	for i := range 40 {
		rules := custom(t, game.Options{Colors: new(4), Positions: new(i%2 == 0)})
		start, _ := solver.Start(rules)
		clues := randomGame(random, rules, nil, 0.5).Clues
		row := random.IntN(len(clues))
		truth := clues[row]
		clues[row].Feedback = rules.Feedback(rules.CodeAt(random.IntN(rules.Codes())), truth.Guess)

		_, err := coach.Solve(t.Context(), rules, clues)
		conflict, ok := errors.AsType[*coach.Conflict](err)
		if ok != (start.After(clues...).Count() == 0) {
			t.Fatalf("%v: got %v", clues, err)
		}
		if !ok {
			continue
		}
		conflicts++
		for _, without := range append(conflict.Rows, -1) {
			p := start
			for _, row := range conflict.Rows {
				if row != without {
					p = p.After(clues[row])
				}
			}
			if (p.Count() == 0) != (without < 0) {
				t.Errorf("%v: rows %v leave %d codes without row %d", clues, conflict.Rows, p.Count(), without)
			}
		}
		for _, fix := range conflict.Fixes {
			mended := slices.Clone(clues)
			mended[fix.Row] = fix.Clue
			if fix.Candidates == 0 || start.After(mended...).Count() != fix.Candidates {
				t.Errorf("%v: %+v does not mend it", clues, fix)
			}
		}
		if !slices.Contains(conflict.Rows, row) || !slices.ContainsFunc(conflict.Fixes, func(f coach.Fix) bool { return f.Row == row && f.Clue == truth }) {
			t.Errorf("%v: row %d should be %v, but got %+v", clues, row, truth, conflict)
		}
	}
	if conflicts < 10 {
		t.Errorf("only %d conflicts arose", conflicts)
	}
}
