// This file replays whole strategies: the known totals, and trees against brute force.

package solver

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/testenv"
)

func withColors(rules game.Rules, colors int) game.Rules {
	rules.Colors = colors
	return rules
}

func hard(rules game.Rules) game.Rules {
	rules.Hard = true
	return rules
}

// inCI reports whether the longest searches are to run too.
func inCI() bool { return testenv.CI() && !testing.Short() }

func play(t testing.TB, rules game.Rules, strategy Strategy, adjust ...func(*Run)) *Tree {
	t.Helper()
	run, err := NewRun(rules, strategy)
	if err != nil {
		t.Fatal(err)
	}
	for _, change := range adjust {
		change(run)
	}
	tree, err := run.Play(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if solved, _ := run.Progress(); solved != rules.Codes() {
		t.Errorf("progress ends at %d secrets of %d", solved, rules.Codes())
	}
	return tree
}

// replay plays every secret through a tree by the rules, and gives the guesses taken.
func replay(t *testing.T, rules game.Rules, root *Tree) (total int) {
	t.Helper()
	rules.MaxGuesses = game.MaxGuesses
	var distribution []int
	for i := range rules.Codes() {
		g := game.New(rules, rules.CodeAt(i))
		for tree := root; ; {
			var err error
			g, err = g.Guess(string(tree.Guess))
			if err != nil {
				t.Fatalf("secret %s: %v", g.Secret, err)
			}
			if g.Status() == game.Won {
				break
			}
			last := g.Clues[len(g.Clues)-1]
			at := slices.IndexFunc(tree.Next, func(b Branch) bool { return b.Clue.Feedback == last.Feedback })
			if at < 0 {
				t.Fatalf("secret %s: the tree has nothing after %v", g.Secret, g.Clues)
			}
			tree = &tree.Next[at].Tree
		}
		for len(distribution) < len(g.Clues) {
			distribution = append(distribution, 0)
		}
		distribution[len(g.Clues)-1]++
		total += len(g.Clues)
	}
	if got := root.Distribution(); !slices.Equal(got, distribution) {
		t.Errorf("the distribution is given as %v, but is %v", got, distribution)
	}
	return total
}

func TestKnownTotals(t *testing.T) {
	strategies := []Strategy{Simple, Knuth, ExpectedSize, MostParts, Optimal}
	for _, board := range []struct {
		rules  game.Rules
		totals []int
		heavy  bool
	}{
		{game.Classic(), []int{7471, 5801, 5696, 5668, 5625}, false},
		{withColors(game.Rainbow(), 6), []int{6797, 5219, 4933, 4898, 4862}, false},
		{game.Rainbow(), []int{14532, 10257, 9995, 9908, 9801}, false},
		{hard(game.Classic()), []int{4: 5660}, false},
		{withColors(game.Classic(), 7), []int{15548, 11613, 11409, 11388, 11228}, true},
		{game.Bulls(), []int{28024, 27139, 26551, 26751, 26274}, true},
		{game.Super(), []int{1: 183966, 180287, 181834}, true},
	} {
		for i, want := range board.totals {
			if want == 0 || board.heavy && testing.Short() || board.rules == game.Super() && !inCI() {
				continue
			}
			t.Run(board.rules.Preset+"/"+board.rules.Title()+"/"+string(strategies[i]), func(t *testing.T) {
				if got := replay(t, board.rules, play(t, board.rules, strategies[i])); got != want {
					t.Errorf("total %d, want %d", got, want)
				}
			})
		}
	}
}

// The total of 183775 that is published for Knuth's method on super opens with AABBC,
// although AABCD has the smaller largest part. From there on the two agree.
func TestKnuthOnSuperFromThePublishedOpening(t *testing.T) {
	if !inCI() {
		t.Skip("it runs where CI=true")
	}
	run, _ := NewRun(game.Super(), Knuth)
	knuth := run.choose
	run.choose = func(s *searcher, set []code, guessesLeft int) code {
		if len(set) == s.Codes() {
			return s.pack("AABBC")
		}
		return knuth(s, set, guessesLeft)
	}
	tree, err := run.Play(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if got := replay(t, game.Super(), tree); got != 183775 {
		t.Errorf("total %d, want 183775", got)
	}
}

func TestTreesAreThoseOfAPlainSolver(t *testing.T) {
	for _, strategy := range Strategies() {
		maxCodes := 81
		if strategy == Optimal || strategy == Coach {
			maxCodes = 32
		}
		for _, rules := range everyBoard(maxCodes) {
			for _, rules := range []game.Rules{rules, hard(rules)} {
				plain := newReference(rules)
				got, want := play(t, rules, strategy), plain.buildTree(strategy, plain.all, newBoard(rules).feedback)
				if fmt.Sprint(*got) != fmt.Sprint(want) {
					t.Fatalf("%s on %+v:\n got %v\nwant %v", strategy, rules, *got, want)
				}
			}
		}
	}
}

func TestTheTreeDoesNotDependOnTheMachine(t *testing.T) {
	boards := []game.Rules{withColors(game.Classic(), 5), withColors(game.Rainbow(), 5), withColors(game.Bulls(), 7), hard(game.Classic())}
	if !testing.Short() {
		boards = append(boards, game.Classic())
	}
	for _, rules := range boards {
		for _, strategy := range Strategies() {
			want := play(t, rules, strategy, func(r *Run) { r.workers = 1 })
			for name, machine := range map[string]func(*Run){
				"five processors": func(r *Run) { r.workers = 5 },
				"no AVX2":         func(r *Run) { r.board.useAVX2 = false },
				"little memory":   func(r *Run) { r.memoLog2, r.tableBytes = 12, 1 },
			} {
				ClearCaches()
				if !reflect.DeepEqual(play(t, rules, strategy, machine), want) {
					t.Errorf("%s on %s: another tree with %s", strategy, rules.Title(), name)
				}
			}
		}
	}
}

// Koyama and Lai found that a limit of five guesses costs one guess over all the secrets.
func TestClassicWithinFiveGuesses(t *testing.T) {
	run, _ := NewRun(game.Classic(), Optimal)
	run.Within(5)
	tree, err := run.Play(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if total, worst := replay(t, game.Classic(), tree), len(tree.Distribution()); total != 5626 || worst != 5 {
		t.Errorf("total %d and worst %d, want 5626 and 5", total, worst)
	}
}

func TestWithinAgreesWithBruteForce(t *testing.T) {
	for _, rules := range everyBoard(16) {
		for _, rules := range []game.Rules{rules, hard(rules)} {
			plain := newReference(rules)
			for within := 1; within <= 5; within++ {
				run, _ := NewRun(rules, Optimal)
				run.Within(within)
				tree, err := run.Play(t.Context())
				switch want := plain.solve(plain.all, within); {
				case want.lost > 0:
					if !errors.Is(err, ErrNotWithin) {
						t.Fatalf("%+v within %d: got %v, want ErrNotWithin", rules, within, err)
					}
				case err != nil || replay(t, rules, tree) != want.guesses || len(tree.Distribution()) > within:
					t.Fatalf("%+v within %d: got %v, %v, want a total of %d", rules, within, tree, err, want.guesses)
				}
			}
		}
	}
}

// Past 65535 candidates the kernel's counters are too small, and a plain loop takes over.
func TestGreedyOnAHugeSet(t *testing.T) {
	rules, _ := game.Options{Pegs: new(5), Colors: new(10)}.Rules()
	start, _ := Start(rules)
	s := newQuery(t.Context(), start).newSearcher(start.Count(), math.MaxInt64)
	largest := func(guess code) int { return slices.Max(s.partSizes(start.set, guess)) }
	got := s.greedyGuess(start.set, heuristic{})
	for _, shape := range []game.Code{"AAAAA", "AAAAB", "AAABB", "AAABC", "AABBC", "AABCD", "ABCDE"} {
		if largest(s.pack(shape)) < largest(got) {
			t.Errorf("chose %s, but %s has a smaller largest part", s.unpack(got), shape)
		}
	}
}

func TestASearchStopsWithItsContext(t *testing.T) {
	endless, _ := NewRun(game.Super(), Optimal)
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		for searched := 0; searched < 10; _, searched = endless.Progress() {
			runtime.Gosched()
		}
	}()
	if tree, err := endless.Play(ctx); tree != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want no tree and the context's error", err)
	}
}

func TestAGreedyRunStopsWithItsContext(t *testing.T) {
	for _, strategy := range []Strategy{Knuth, Entropy, MostParts} {
		run, _ := NewRun(game.Super(), strategy)
		ctx, cancel := context.WithCancel(t.Context())
		choose := run.choose
		run.choose = func(s *searcher, set []code, guessesLeft int) code {
			if len(set) < 1000 {
				cancel()
			}
			return choose(s, set, guessesLeft)
		}
		_, err := run.Play(ctx)
		if solved, _ := run.Progress(); solved == game.Super().Codes() || !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v after %d secrets, want an early stop", strategy, err, solved)
		}
		cancel()
	}
}

func TestALargeBoardIsRefused(t *testing.T) {
	rules, _ := game.Options{Pegs: new(7), Colors: new(8)}.Rules()
	_, startErr := Start(rules)
	_, runErr := NewRun(rules, Simple)
	if !errors.Is(startErr, TooLarge) || !errors.Is(runErr, TooLarge) {
		t.Errorf("got %v and %v, want two refusals", startErr, runErr)
	}
}

// BenchmarkStrategy runs the workloads of docs/performance.md. With -cpu 1, the
// positions searched are always the same, so they show whether a change altered the search.
func BenchmarkStrategy(b *testing.B) {
	for _, work := range []struct {
		name     string
		rules    game.Rules
		strategy Strategy
	}{
		{"super", game.Super(), Knuth},
		{"super", game.Super(), MostParts},
		{"classic", game.Classic(), Optimal},
		{"classic7", withColors(game.Classic(), 7), Optimal},
		{"bulls", game.Bulls(), Optimal},
		{"rainbow", game.Rainbow(), Optimal},
	} {
		b.Run(work.name+"/"+string(work.strategy), func(b *testing.B) {
			var run *Run
			for b.Loop() {
				play(b, work.rules, work.strategy, func(r *Run) { run = r })
			}
			_, searched := run.Progress()
			b.ReportMetric(float64(searched), "positions")
		})
	}
}
