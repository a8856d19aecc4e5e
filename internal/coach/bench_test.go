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
)

var benchGames = flag.Int("games", 1000, "random games in each benchmark of classic and rainbow; larger boards get a hundredth")

// BenchmarkHint asks for a hint in every position of many games.
func BenchmarkHint(b *testing.B) {
	benchmark(b, func(g game.Game) (boards []game.State) {
		for row := range g.Clues {
			boards = append(boards, before(g, row))
		}
		return boards
	}, func(board game.State) (bool, error) {
		advice, err := coach.Hint(b.Context(), board)
		return advice.Proven, err
	})
}

// BenchmarkReview reviews the same games.
func BenchmarkReview(b *testing.B) {
	benchmark(b, func(g game.Game) []game.State { return []game.State{g.State} }, func(board game.State) (bool, error) {
		review, err := coach.Grade(b.Context(), board, 0)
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
			var boards []game.State
			asked := map[string]bool{}
			for _, g := range manyGames(size.rules, eachOpening, others) {
				for _, board := range questions(g) {
					if name := fmt.Sprint(board.Clues); !asked[name] {
						boards, asked[name] = append(boards, board), true
					}
				}
			}
			for b.Loop() {
				timeEach(b, boards, ask)
			}
		})
	}
}

// timeEach reports the mean and the slowest time. The slowest is timed again until it
// has had three tries and is slowest still, so that one stall of the machine does not count.
func timeEach(b *testing.B, boards []game.State, ask func(game.State) (bool, error)) {
	type timing struct {
		board game.State
		took  time.Duration
		tries int
	}
	try := func(t *timing) (proven bool) {
		began := time.Now()
		proven, err := ask(t.board)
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
		timings   = make([]timing, len(boards))
		total     time.Duration
		estimates int
	)
	for i, board := range boards {
		if timings[i].board = board; !try(&timings[i]) {
			estimates++
		}
		total += timings[i].took
	}
	for slowest := &timings[0]; slowest.tries < 3; {
		try(slowest)
		slices.SortFunc(timings, func(a, b timing) int { return cmp.Compare(b.took, a.took) })
	}
	b.Logf("slowest: %v", timings[0].board.Clues)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(boards)), "asked")
	b.ReportMetric(float64(estimates), "estimates")
	b.ReportMetric(1000*total.Seconds()/float64(len(boards)), "mean-ms")
	b.ReportMetric(1000*timings[0].took.Seconds(), "slowest-ms")
}
