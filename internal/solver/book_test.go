// This file replays the opening book, and checks what it covers.

package solver

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
)

// Replaying the hints against every secret gives the total that the book promises at the start.
func TestTheHintsPlayTheBooksTotals(t *testing.T) {
	for _, board := range []struct {
		rules         game.Rules
		total         int
		proven, heavy bool
	}{
		{game.Classic(), 5625, true, false},
		{hard(game.Classic()), 5660, true, false},
		{game.Rainbow(), 9801, true, false},
		{hard(game.Rainbow()), 10076, true, false},
		{game.Bulls(), 26274, true, true},
		{hard(game.Bulls()), 26688, true, true},
		{game.Super(), 178362, false, true},
		{hard(game.Super()), 179929, true, true},
	} {
		t.Run(board.rules.Title(), func(t *testing.T) {
			rules := board.rules
			start, _ := Start(rules)
			tree := play(t, rules, Coach)
			if got := replay(t, rules, tree); got != board.total {
				t.Errorf("total %d, want %d", got, board.total)
			}
			want := Outlook{tree.Guess, float64(board.total) / float64(rules.Codes()), 1, board.proven}
			if got, err := start.Best(t.Context(), rules.MaxGuesses); got != want || err != nil {
				t.Errorf("the first hint is %v, %v, want %v", got, err, want)
			}
			if board.proven {
				checkHintsAreProven(t, start, tree, rules.MaxGuesses)
			}
			if !board.heavy && !reflect.DeepEqual(tree, play(t, rules, Optimal)) {
				t.Error("the hints differ from the optimal strategy")
			}
		})
	}
}

// A limit on guesses changes nothing, so long as it leaves room for the longest game.
func TestTheBookForHardSuperIsPerfect(t *testing.T) {
	const optimum, worst = 179929, 8
	rules := hard(game.Super())
	start, _ := Start(rules)
	for _, lives := range []int{worst, rules.MaxGuesses, Unlimited} {
		first, _ := start.Best(t.Context(), lives)
		total := float64(rules.Codes())
		for answer, size := range start.Split(first.Guess) {
			if answer.Exact == rules.Pegs {
				continue
			}
			second, _ := start.After(game.Clue{Guess: first.Guess, Feedback: answer}).Best(t.Context(), afterGuess(lives))
			total += float64(size) * second.Expected
			if !second.Proven || second.Chance != 1 {
				t.Errorf("with %d lives, the hint after %v is %v", lives, answer, second)
			}
		}
		if want := (Outlook{"AABBC", float64(optimum) / float64(rules.Codes()), 1, true}); first != want || math.Round(total) != optimum {
			t.Errorf("with %d lives, the first hint is %v and the second ones total %.0f, want %v and %d", lives, first, total, want, optimum)
		}
	}
}

// checkHintsAreProven asks for a hint in each position of a tree, with the guesses that a game has left there.
func checkHintsAreProven(t *testing.T, p Position, tree *Tree, guessesLeft int) {
	if got, err := p.Best(t.Context(), guessesLeft); got.Guess != tree.Guess || !got.Proven || err != nil {
		t.Fatalf("at %d candidates the hint is %v, %v, want %s, proven", p.Count(), got, err, tree.Guess)
	}
	for _, branch := range tree.Next {
		if len(branch.Next) > 1 {
			checkHintsAreProven(t, p.After(branch.Clue), &branch.Tree, guessesLeft-1)
		}
	}
}

// secondPositions lists the positions after one opening of each pattern of colours, renamed at random.
func secondPositions(random *rand.Rand, rules game.Rules) map[game.Clue]Position {
	start, _ := Start(rules)
	positions := map[game.Clue]Position{}
	for _, pattern := range start.board.enumerate(colorSymmetry{swappable: 1<<rules.Colors - 2}) {
		opening := relabel(rules, start.board.unpack(pattern), random.Perm(rules.Pegs), random.Perm(rules.Colors))
		for answer := range start.Split(opening) {
			clue := game.Clue{Guess: opening, Feedback: answer}
			positions[clue] = start.After(clue)
		}
	}
	return positions
}

func TestTheBookHoldsEverySecondPosition(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 16))
	for _, rules := range bookRules() {
		for clue, p := range secondPositions(random, rules) {
			match, ok := newQuery(t.Context(), p).findInBook()
			if p.Count() >= minSymmetricSize && (!ok || match.depth >= rules.MaxGuesses) {
				t.Errorf("%s: no entry for %v that wins in time", rules.Title(), clue)
			}
		}
	}
}

func TestTheBookServesAnyAlphabet(t *testing.T) {
	rules := game.Classic()
	rules.Alphabet = "RGBYWK"
	if got := replay(t, rules, play(t, rules, Coach)); got != 5625 {
		t.Errorf("total %d, want 5625", got)
	}
}

func TestProvenEntriesAgreeWithASearch(t *testing.T) {
	for _, rules := range []game.Rules{game.Classic(), hard(game.Classic()), game.Rainbow(), hard(game.Rainbow())} {
		start, _ := Start(rules)
		s := newQuery(t.Context(), start).newSearcher(start.Count(), math.MaxInt64)
		for _, entry := range books[shapeOf(rules)]() {
			set := start.After(entry.clues...).set
			guesses, total := s.bestGuesses(set, Unlimited, 1)
			if len(set) != entry.size || total.cost != entry.cost || s.unpack(guesses[0]) != entry.guesses[0] || !entry.proven {
				t.Errorf("%s: the book has %v, but a search gives %s and %d", rules.Title(), entry, s.unpack(guesses[0]), total.cost)
			}
		}
	}
}

// BenchmarkSecondHint times a hint after every kind of opening and answer, with empty caches.
func BenchmarkSecondHint(b *testing.B) {
	for _, rules := range game.Presets() {
		b.Run(rules.Preset, func(b *testing.B) {
			positions := secondPositions(rand.New(rand.NewPCG(1, 2)), rules)
			var slowest time.Duration
			for b.Loop() {
				for _, p := range positions {
					ClearCaches()
					began := time.Now()
					if _, err := p.Best(b.Context(), rules.MaxGuesses-1); err != nil {
						b.Fatal(err)
					}
					slowest = max(slowest, time.Since(began))
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(1000*b.Elapsed().Seconds()/float64(b.N*len(positions)), "mean-ms")
			b.ReportMetric(1000*slowest.Seconds(), "slowest-ms")
		})
	}
}
