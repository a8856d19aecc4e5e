package coach_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

func TestReadClue(t *testing.T) {
	classic, rainbow := game.Classic(), game.Rainbow()
	for _, test := range []struct {
		rules                 game.Rules
		guess, feedback, want string // the clue as written, or part of the refusal
	}{
		{classic, "acdf", "1,2", "ACDF=1,2"},
		{classic, "A C D F", " X=1 N=2 ", "ACDF=1,2"},
		{rainbow, "royg", "r___,1", "ROYG=R___,1"},
		{rainbow, "ROYG", "R . - G 2", "ROYG=R__G,2"},
		{rainbow, "ROYG", "ROYG", "ROYG=ROYG,0"},
		{classic, "ABCD", "3,1", "the last has no wrong place"},
		{classic, "ABCD", "3,2", "5 marks for 4 pegs"},
		{classic, "AAAA", "0,1", "a guess of one symbol"},
		{classic, "AAAB", "0,3", "cannot be arranged"},
		{classic, "ABCD", "lots", "Feedback is two numbers"},
		{classic, "ABCD", strings.Repeat(" ", 2000), "too long"},
		{rainbow, "ROYG", "1,1", "such as R___,1"},
		{rainbow, "ROYG", "V___,1", "Place 1 of ROYG is R"},
	} {
		clue, err := coach.ReadClue(test.rules, test.guess, test.feedback)
		got := coach.WriteClue(test.rules, clue)
		if errors.Is(err, coach.InvalidClue) {
			got = err.Error()
		}
		if !strings.Contains(got, test.want) {
			t.Errorf("%s=%.20s: got %q, %v, want %q", test.guess, test.feedback, got, err, test.want)
		}
	}
}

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
			if mended[fix.Row] = fix.Clue; fix.Candidates == 0 || start.After(mended...).Count() != fix.Candidates {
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
