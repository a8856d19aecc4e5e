// This file holds positions to the rules.

package solver

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
)

// randomPosition plays random guesses at a random secret until so few candidates are left.
func randomPosition(random *rand.Rand, rules game.Rules, maxCandidates int) (p Position, clues []game.Clue) {
	p, _ = Start(rules)
	for secret := rules.CodeAt(random.IntN(rules.Codes())); p.Count() > maxCandidates; {
		guess := rules.CodeAt(random.IntN(rules.Codes()))
		clues = append(clues, game.Clue{Guess: guess, Feedback: rules.Feedback(secret, guess)})
		p = p.After(clues[len(clues)-1])
	}
	return p, clues
}

func TestPositionsAgreeWithTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, rules := range everyBoard(7000) {
		p, clues := randomPosition(random, rules, 50)
		plain := newReference(rules)
		fitting := slices.DeleteFunc(plain.all, func(c game.Code) bool {
			return slices.ContainsFunc(clues, func(clue game.Clue) bool { return !rules.Fits(c, clue) })
		})
		if !slices.Equal(p.Codes(), fitting) {
			t.Fatalf("%+v after %v: candidates %v, want %v", rules, clues, p.Codes(), fitting)
		}
		for color, letter := range []byte(rules.Symbols()) {
			want := Range{Least: rules.Pegs}
			for _, c := range fitting {
				copies := strings.Count(string(c), string(letter))
				want = Range{min(want.Least, copies), max(want.Most, copies)}
			}
			if got := p.Copies()[color]; got != want {
				t.Fatalf("%v: copies of %c are %v, want %v", fitting, letter, got, want)
			}
			for peg, possible := range p.Possible() {
				if strings.Contains(possible, string(letter)) != slices.ContainsFunc(fitting, func(c game.Code) bool { return c[peg] == letter }) {
					t.Fatalf("%v: place %d is given as %s", fitting, peg+1, possible)
				}
			}
		}
	}
}

func TestCallersOnOneBoardShareItsCodes(t *testing.T) {
	rules, _ := game.Options{Pegs: new(6), Colors: new(10)}.Rules()
	one, _ := Start(rules)
	other, _ := Start(rules)
	if &one.set[0] != &other.set[0] {
		t.Error("the largest board's codes are listed twice")
	}
}
