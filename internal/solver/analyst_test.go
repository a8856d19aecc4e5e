package solver

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
)

// narrow plays random guesses at a random secret until so few candidates are left.
func narrow(random *rand.Rand, rules game.Rules, most int) (p Position, clues []game.Clue) {
	p, _ = Start(rules)
	for secret := rules.CodeAt(random.IntN(rules.Codes())); p.Count() > most; {
		guess := rules.CodeAt(random.IntN(rules.Codes()))
		clues = append(clues, game.Clue{Guess: guess, Feedback: rules.Feedback(secret, guess)})
		p = p.After(clues[len(clues)-1])
	}
	return p, clues
}

func TestPositionsAgreeWithTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, rules := range everyBoard(7000) {
		p, clues := narrow(random, rules, 50)
		plain := newReference(rules)
		fitting := slices.DeleteFunc(plain.all, func(c game.Code) bool {
			return slices.ContainsFunc(clues, func(clue game.Clue) bool { return !rules.Fits(c, clue) })
		})
		if !slices.Equal(p.Codes(), fitting) {
			t.Fatalf("%+v after %v: candidates %v, want %v", rules, clues, p.Codes(), fitting)
		}
		for color, symbol := range []byte(rules.Symbols()) {
			want := Range{Least: rules.Pegs}
			for _, c := range fitting {
				copies := strings.Count(string(c), string(symbol))
				want = Range{min(want.Least, copies), max(want.Most, copies)}
			}
			if got := p.Copies()[color]; got != want {
				t.Fatalf("%v: copies of %c are %v, want %v", fitting, symbol, got, want)
			}
			for peg, possible := range p.Possible() {
				if strings.Contains(possible, string(symbol)) != slices.ContainsFunc(fitting, func(c game.Code) bool { return c[peg] == symbol }) {
					t.Fatalf("%v: place %d is given as %s", fitting, peg+1, possible)
				}
			}
		}
	}
}

func TestAnalystAgreesWithBruteForce(t *testing.T) {
	random, boards, rounds := rand.New(rand.NewPCG(5, 6)), everyBoard(81), 100
	if testing.Short() {
		rounds = 20
	}
	for range rounds {
		rules := boards[random.IntN(len(boards))]
		rules.Hard = random.IntN(4) == 0
		p, clues := narrow(random, rules, 14)
		plain, set := newReference(rules), p.Codes()
		guess := rules.CodeAt(random.IntN(rules.Codes()))
		if rules.Hard {
			guess = set[random.IntN(len(set))]
		}
		outlook := func(guess game.Code, r result) Outlook {
			return Outlook{guess, float64(r.guesses) / float64(len(set)), float64(len(set)-r.lost) / float64(len(set)), true}
		}
		analyst := NewAnalyst(t.Context(), p)
		for _, lives := range []int{Unlimited, 1, 2, 3, 4} {
			best, least := plain.best(set, lives)
			via := plain.via(set, guess, lives)
			if via == least {
				best = guess
			}
			gotPlayed, gotBest, err := analyst.Compare(p, guess, lives)
			if err != nil || gotPlayed != outlook(guess, via) || gotBest != outlook(best, least) {
				t.Fatalf("%+v after %v with %d lives:\n got %v, %v, %v\nwant %v, %v",
					rules, clues, lives, gotPlayed, gotBest, err, outlook(guess, via), outlook(best, least))
			}
		}
	}
}

// Koyama and Lai found that a limit of five guesses costs one guess over all the secrets.
func TestClassicInFiveGuesses(t *testing.T) {
	start, _ := Start(game.Classic())
	got, err := NewAnalyst(t.Context(), start).Best(start, 5)
	if want := (Outlook{"AABC", 5626.0 / 1296, 1, true}); got != want || err != nil {
		t.Errorf("got %v, %v, want %v", got, err, want)
	}
}

func TestEstimatesAreNearTheTruth(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, rules := range []game.Rules{game.Classic(), game.Rainbow(), game.Bulls(), hard(game.Classic())} {
		for _, lives := range []int{Unlimited, 4, 3, 2, 1} {
			p, clues := narrow(random, rules, 300)
			analyst := NewAnalyst(t.Context(), p)
			guessed := analyst.searcher.estimate(p.set, lives).best()
			truth, best, err := analyst.Compare(p, guessed.Guess, lives)
			if err != nil || guessed.Proven || !truth.Proven {
				t.Fatalf("%s after %v: %v, %v, %v", rules.Title(), clues, guessed, truth, err)
			}
			if math.Abs(guessed.Expected-truth.Expected) > 0.35 || math.Abs(guessed.Chance-truth.Chance) > 0.25 ||
				truth.Expected > best.Expected+0.15 || truth.Chance < best.Chance-0.1 {
				t.Errorf("%s after %v with %d lives: estimated %v, in truth %v, best %v", rules.Title(), clues, lives, guessed, truth, best)
			}
		}
	}
}

func TestTheBudgetEndsAlikeOnEveryProcessor(t *testing.T) {
	if testing.Short() {
		t.Skip("heavy")
	}
	var (
		outlooks []Outlook
		work     []int64
	)
	for _, vector := range []bool{vectorised, false} {
		start, _ := Start(game.Bulls())
		start.board.vector = vector
		analyst := NewAnalyst(t.Context(), start)
		analyst.searcher.work = analystWork - questionWork/20
		best, err := analyst.Best(start.After(game.Clue{Guess: "0123", Feedback: game.Feedback{Near: 1}}), Unlimited)
		if err != nil || best.Proven {
			t.Fatalf("got %v, %v, want an estimate", best, err)
		}
		outlooks, work = append(outlooks, best), append(work, analyst.searcher.work)
	}
	if outlooks[0] != outlooks[1] || work[0] != work[1] {
		t.Errorf("the kernels gave %v after work %v", outlooks, work)
	}
}

func TestAnAnalystStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, rules := range game.Presets() {
		start, _ := Start(rules)
		analyst := NewAnalyst(ctx, start)
		if _, _, err := analyst.Compare(start, rules.CodeAt(0), 8); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v, want the context's error", rules.Title(), err)
		}
		if work := analyst.searcher.work; work > questionWork/100 {
			t.Errorf("%s: did %d work all the same", rules.Title(), work)
		}
	}
}
