package coach_test

import (
	"cmp"
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

var benchGames = flag.Int("games", 1000, "random games in each benchmark of classic and rainbow; larger boards get a hundredth")

// BenchmarkHint asks for a hint in every position of many games.
func BenchmarkHint(b *testing.B) {
	benchmark(b, func(g game.Game) (states []game.State) {
		for row := range g.Clues {
			states = append(states, before(g, row))
		}
		return states
	}, func(state game.State) (bool, error) {
		advice, err := coach.Hint(b.Context(), state)
		return advice.Proven, err
	})
}

// BenchmarkReview reviews the same games.
func BenchmarkReview(b *testing.B) {
	benchmark(b, func(g game.Game) []game.State { return []game.State{g.State} }, func(state game.State) (bool, error) {
		review, err := coach.Analyze(b.Context(), state, 0, false)
		return !slices.ContainsFunc(review.Moves, func(m coach.Move) bool { return !m.Proven }), err
	})
}

func benchmark(b *testing.B, questions func(game.Game) []game.State, ask func(game.State) (proven bool, err error)) {
	for _, size := range []struct {
		name  string
		rules game.Rules
		large bool
	}{
		{"classic", game.Classic(), false},
		{"rainbow", game.Rainbow(), false},
		{"bulls", game.Bulls(), true},
		{"super", game.Super(), true},
		{"6x10", custom(b, game.Options{Pegs: new(6), Colors: new(10), MaxGuesses: new(30)}), true},
		{"8x5-places", custom(b, game.Options{Pegs: new(8), Colors: new(5), Positions: new(true)}), true},
	} {
		b.Run(size.name, func(b *testing.B) {
			eachOpening, others := 1+*benchGames/100, *benchGames
			if size.large {
				eachOpening, others = 1, *benchGames/100
			}
			var states []game.State
			asked := map[string]bool{}
			for _, g := range manyGames(size.rules, eachOpening, others) {
				for _, state := range questions(g) {
					if name := fmt.Sprint(state.Clues); !asked[name] {
						states, asked[name] = append(states, state), true
					}
				}
			}
			for b.Loop() {
				timeEach(b, states, ask)
			}
		})
	}
}

// timeEach reports the mean and the slowest time. The slowest is timed again until it
// has had three tries and is slowest still, so that one stall of the machine does not count.
func timeEach(b *testing.B, states []game.State, ask func(game.State) (bool, error)) {
	type timing struct {
		state game.State
		took  time.Duration
		tries int
	}
	try := func(t *timing) (proven bool) {
		solver.ClearCaches()
		began := time.Now()
		proven, err := ask(t.state)
		if err != nil {
			b.Fatal(err)
		}
		if took := time.Since(began); t.tries == 0 || took < t.took {
			t.took = took
		}
		t.tries++
		return proven
	}
	var (
		timings   = make([]timing, len(states))
		total     time.Duration
		estimates int
	)
	for i, state := range states {
		timings[i].state = state
		if !try(&timings[i]) {
			estimates++
		}
		total += timings[i].took
	}
	for slowest := &timings[0]; slowest.tries < 3; {
		try(slowest)
		slices.SortFunc(timings, func(a, b timing) int { return cmp.Compare(b.took, a.took) })
	}
	b.Logf("slowest: %v", timings[0].state.Clues)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(states)), "asked")
	b.ReportMetric(float64(estimates), "estimates")
	b.ReportMetric(1000*total.Seconds()/float64(len(states)), "mean-ms")
	b.ReportMetric(1000*timings[0].took.Seconds(), "slowest-ms")
}
