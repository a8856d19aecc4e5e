package solver_test

import (
	"errors"
	"math/rand/v2"
	"strconv"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
	"codebreaker.example/codebreaker.git/internal/testenv"
)

func TestTheHintsWinEveryRungWhicheverTiesTheCodemakerTakes(t *testing.T) {
	for _, rung := range game.Rungs() {
		var follow func(p solver.Position, lives int)
		follow = func(p solver.Position, lives int) {
			if lives == 0 {
				t.Fatalf("rung %d is lost with %v left", rung.Number, p.Codes())
			}
			best, err := p.Best(t.Context(), lives)
			if err != nil {
				t.Fatal(err)
			}
			if p.Count() == 1 && p.Codes()[0] == best.Guess {
				return
			}
			for _, part := range p.LargestParts(best.Guess) {
				follow(part, lives-1)
			}
		}
		start, _ := solver.Start(rung.Rules)
		follow(start, rung.Rules.MaxGuesses)
	}
}

func TestTheCodemakerLeavesTheMostCodesAndTakesEveryTie(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rung := range game.Rungs()[:9] {
		rules := rung.Rules
		p, _ := solver.Start(rules)
		for p.Count() > 1 {
			guess := p.RandomCode(random)
			sizes, largest := map[game.Feedback]int{}, 0
			for _, code := range p.Codes() {
				if code != guess {
					sizes[rules.Feedback(code, guess)]++
					largest = max(largest, sizes[rules.Feedback(code, guess)])
				}
			}
			given := map[game.Feedback]bool{}
			var answer game.Feedback
			for range 100 {
				answer = rules.Feedback(p.Evade(guess, random), guess)
				given[answer] = true
			}
			for other, size := range sizes {
				if given[other] != (size == largest) {
					t.Fatalf("rung %d: %s got %v, which leaves %d where the most is %d: %v", rung.Number, guess, other, size, largest, given[other])
				}
			}
			if given[rules.Feedback(guess, guess)] {
				t.Fatalf("rung %d: %s won with %d codes left", rung.Number, guess, p.Count())
			}
			p = p.After(game.Clue{Guess: guess, Feedback: answer})
		}
		if last := p.Codes()[0]; p.Evade(last, random) != last {
			t.Errorf("rung %d: the last code does not win", rung.Number)
		}
	}
}

func TestNoStrategyIsSureOfFewerGuessesThanARungSays(t *testing.T) {
	for _, rung := range game.Rungs() {
		if rung.Fewest == 0 || !testenv.CI() && rung.Rules.Codes() > 5000 {
			continue
		}
		run, _ := solver.NewRun(rung.Rules, solver.Optimal)
		run.Within(rung.Fewest - 1)
		if _, err := run.Play(t.Context()); !errors.Is(err, solver.ErrNotWithin) {
			t.Errorf("rung %d within %d: %v", rung.Number, rung.Fewest-1, err)
		}
	}
}

// BenchmarkRungs reports how often each rung is won by a player who guesses a code that fits, at random.
func BenchmarkRungs(b *testing.B) {
	for _, rung := range game.Rungs() {
		b.Run(strconv.Itoa(rung.Number), func(b *testing.B) {
			random, won := rand.New(rand.NewPCG(1, 2)), 0
			for b.Loop() {
				p, _ := solver.Start(rung.Rules)
				for range rung.Rules.MaxGuesses - 1 {
					parts := p.LargestParts(p.RandomCode(random))
					p = parts[random.IntN(len(parts))]
				}
				if p.Count() == 1 {
					won++
				}
			}
			b.ReportMetric(100*float64(won)/float64(b.N), "%-won")
		})
	}
}
