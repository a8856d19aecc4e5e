// This file tests hints and comparisons against brute force and against each other.

package solver

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
)

func TestCompareAgreesWithBruteForce(t *testing.T) {
	random, boards := rand.New(rand.NewPCG(5, 6)), everyBoard(81)
	for range 40 {
		rules := boards[random.IntN(len(boards))]
		rules.Hard = random.IntN(4) == 0
		p, clues := randomPosition(random, rules, 14)
		plain, set := newReference(rules), p.Codes()
		guess := rules.CodeAt(random.IntN(rules.Codes()))
		if rules.Hard {
			guess = set[random.IntN(len(set))]
		}
		outlook := func(guess game.Code, r outcome) Outlook {
			return Outlook{guess, float64(r.guesses) / float64(len(set)), float64(len(set)-r.lost) / float64(len(set)), true}
		}
		for _, guessesLeft := range []int{Unlimited, 1, 2, 3, 4} {
			best, least := plain.best(set, guessesLeft)
			played := plain.costOfGuess(set, guess, guessesLeft)
			if played == least {
				best = guess
			}
			gotPlayed, gotBest, err := p.Compare(t.Context(), guess, guessesLeft)
			if err != nil || gotPlayed != outlook(guess, played) || gotBest != outlook(best, least) {
				t.Fatalf("%+v after %v with %d guesses left:\n got %v, %v, %v\nwant %v, %v",
					rules, clues, guessesLeft, gotPlayed, gotBest, err, outlook(guess, played), outlook(best, least))
			}
		}
	}
}

func TestTheBestOpeningMindsTheGuessesLeft(t *testing.T) {
	start, _ := Start(game.Classic())
	got, err := start.Best(t.Context(), 5)
	if want := (Outlook{"AABC", 5626.0 / 1296, 1, true}); got != want || err != nil {
		t.Errorf("got %v, %v, want %v", got, err, want)
	}
}

// The search of the canonical form keeps every tie, so the lowest one is named in any labelling.
func TestBestAgreesWithASearchOfTheSetAsItIs(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for _, rules := range []game.Rules{game.Classic(), game.Rainbow(), withColors(game.Bulls(), 7), hard(game.Classic())} {
		for i := range 24 {
			p, clues := randomPosition(random, rules, []int{60, 120, 700}[i%3])
			guessesLeft := []int{Unlimited, 5, 4, 3}[i%4]
			guesses, total := newQuery(t.Context(), p).newSearcher(p.Count(), math.MaxInt64).bestGuesses(p.set, guessesLeft, 1)
			want := newResult(guesses, total, p.Count(), true).outlook(p.board.unpack(guesses[0]))
			if got, err := p.Best(t.Context(), guessesLeft); got != want || err != nil {
				t.Fatalf("%s after %v with %d guesses left: got %v, %v, want %v", rules.Title(), clues, guessesLeft, got, err, want)
			}
		}
	}
}

func TestCompareNeverContradictsBest(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	check := func(p Position, guess game.Code, guessesLeft int) {
		t.Helper()
		ClearCaches()
		want, _ := p.Best(t.Context(), guessesLeft)
		ClearCaches()
		played, best, err := p.Compare(t.Context(), guess, guessesLeft)
		if best.Guess == guess && played == best {
			want.Guess = guess
		}
		if err != nil || best != want || played.Chance > best.Chance || played.Chance == best.Chance && played.Expected < best.Expected {
			t.Errorf("%s with %d guesses left: played %v, best %v, %v; the hint is %v", p.board.Title(), guessesLeft, played, best, err, want)
		}
	}
	start, _ := Start(game.Rainbow())
	check(start, "ROYG", 4)
	for _, rules := range game.Presets() {
		for _, maxCandidates := range []int{30, rules.Codes() / 4, rules.Codes()} {
			p, _ := randomPosition(random, rules, maxCandidates)
			check(p, rules.CodeAt(random.IntN(rules.Codes())), rules.MaxGuesses)
		}
	}
}

func TestAnOpeningThatRisksALossIsNotBest(t *testing.T) {
	start, _ := Start(game.Rainbow())
	played, best, err := start.Compare(t.Context(), "ROYG", 5)
	if best.Guess != "RROY" || best.Chance != 1 || !best.Proven || err != nil {
		t.Errorf("got %v, %v, want RROY, proven to win", best, err)
	}
	if played.Chance != 2399.0/2401 || !played.Proven {
		t.Errorf("got %v, want ROYG proven to lose 2 of 2401", played)
	}
}

func TestEstimatesAreNearTheTruth(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, rules := range []game.Rules{game.Classic(), game.Rainbow(), game.Bulls(), hard(game.Classic())} {
		for _, guessesLeft := range []int{Unlimited, 4, 3, 2, 1} {
			p, clues := randomPosition(random, rules, 300)
			q := newQuery(t.Context(), p)
			estimate, _ := q.estimate(guessesLeft)
			guessed := estimate.outlook(q.firstInTieOrder(estimate.guesses))
			truth, best, err := p.Compare(t.Context(), guessed.Guess, guessesLeft)
			if err != nil || guessed.Proven || !truth.Proven {
				t.Fatalf("%s after %v: %v, %v, %v", rules.Title(), clues, guessed, truth, err)
			}
			if math.Abs(guessed.Expected-truth.Expected) > 0.35 || math.Abs(guessed.Chance-truth.Chance) > 0.25 ||
				truth.Expected > best.Expected+0.15 || truth.Chance < best.Chance-0.1 {
				t.Errorf("%s after %v with %d guesses left: estimated %v, in truth %v, best %v", rules.Title(), clues, guessesLeft, guessed, truth, best)
			}
		}
	}
}

func TestTheBudgetEndsAlikeOnEveryKernelAndWithTablesAlreadyBuilt(t *testing.T) {
	defer ClearCaches() // a table serves only the kernel that it was built for
	var work []int64
	for run, useAVX2 := range []bool{hasAVX2, hasAVX2, false} {
		if run != 1 {
			ClearCaches()
		}
		start, _ := Start(game.Bulls())
		start.board.useAVX2 = useAVX2
		q := newQuery(t.Context(), start.After(game.Clue{Guess: "0123", Feedback: game.Feedback{Near: 1}}))
		s := q.newSearcher(len(q.set), searchBudget/20)
		if guesses, _ := s.bestGuesses(q.set, Unlimited, 1); len(guesses) > 0 {
			t.Fatal("the search ended within its budget")
		}
		work = append(work, s.work)
	}
	if work[0] != work[1] || work[0] != work[2] {
		t.Errorf("the searches stopped after work %v", work)
	}
}

func TestQuestionsStopWithTheirContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, rules := range game.Presets() {
		start, _ := Start(rules)
		_, bestErr := start.Best(ctx, 8)
		_, _, compareErr := start.Compare(ctx, rules.CodeAt(0), 8)
		if !errors.Is(bestErr, context.Canceled) || !errors.Is(compareErr, context.Canceled) {
			t.Errorf("%s: got %v and %v, want the context's error", rules.Title(), bestErr, compareErr)
		}
		s := newQuery(ctx, start).newSearcher(start.Count(), searchBudget)
		s.bestGuesses(start.set, Unlimited, 1)
		if s.work > searchBudget/100 {
			t.Errorf("%s: did %d work all the same", rules.Title(), s.work)
		}
	}
}
