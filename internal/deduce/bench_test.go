package deduce_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/solver"
	"codebreaker.example/codebreaker.git/internal/words"
)

var positions = flag.Int("positions", 1000, "positions in each benchmark")

// BenchmarkExplain explains positions with one code left, and reports how far the techniques reach and in how many words.
func BenchmarkExplain(b *testing.B) {
	for _, rules := range append(game.Presets(), threeDigits()) {
		b.Run(rules.Title(), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 1))
			start, _ := solver.Start(rules)
			var (
				lengths, totals []int
				times           []time.Duration
				most            int
				using           = map[deduce.Technique]int{}
			)
			for range *positions {
				clues, began := oneCodeLeft(start, rules, random), time.Now()
				steps, err := deduce.Explain(b.Context(), rules, clues)
				if err != nil {
					b.Fatal(err)
				}
				times, lengths = append(times, time.Since(began)), append(lengths, len(steps))
				for _, technique := range []deduce.Technique{deduce.Suppose, deduce.Search} {
					if slices.ContainsFunc(steps, func(step deduce.Step) bool { return step.Technique == technique }) {
						using[technique]++
					}
				}
				total, atOnce := countWords(play.Hint{Reasoning: words.Steps(rules, clues, steps)})
				totals, most = append(totals, total), max(most, atOnce)
			}
			reportTimes(b, times)
			b.ReportMetric(percentile(lengths, 50), "median-steps")
			b.ReportMetric(percentile(totals, 50), "median-words")
			b.ReportMetric(percentile(totals, 90), "p90-words")
			b.ReportMetric(float64(most), "most-at-once")
			b.ReportMetric(100*float64(using[deduce.Suppose])/float64(*positions), "%-suppose")
			b.ReportMetric(100*float64(using[deduce.Search])/float64(*positions), "%-search")
		})
	}
}

// BenchmarkSecondHint reports the length of the second hint after each guess of random games, and what it tells.
func BenchmarkSecondHint(b *testing.B) {
	for _, rules := range game.Presets() {
		b.Run(rules.Title(), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 1))
			start, _ := solver.Start(rules)
			var (
				totals []int
				most   int
				tells  = map[string]int{}
			)
			for len(totals) < *positions {
				clues := oneCodeLeft(start, rules, random)
				for row := range clues {
					hint := secondHint(b, start, rules, clues[:row+1])
					total, atOnce := countWords(hint)
					totals, most = append(totals, total), max(most, atOnce)
					switch {
					case len(hint.Reasoning) > 0 && hint.Reasoning[0].Technique == string(deduce.Search):
						tells["%-search"]++
					case len(hint.Reasoning) > 0:
						tells["%-fact"]++
					case len(hint.Rows) > 0:
						tells["%-how-to-fit"]++
					default:
						tells["%-codes-left"]++
					}
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(percentile(totals, 90), "p90-words")
			b.ReportMetric(percentile(totals, 100), "most-words")
			b.ReportMetric(float64(most), "most-at-once")
			for unit, hints := range tells {
				b.ReportMetric(100*float64(hints)/float64(len(totals)), unit)
			}
		})
	}
}

// countWords counts the words of a hint with its reasons, and the most that are shown at once.
func countWords(hint play.Hint) (total, atOnce int) {
	atOnce = len(strings.Fields(hint.Text.String()))
	for _, step := range hint.Reasoning {
		for _, part := range step.Parts {
			atOnce = max(atOnce, len(strings.Fields(part.Text.String())))
		}
	}
	return len(strings.Fields(hint.String())), atOnce
}

func percentile(values []int, percent int) float64 {
	slices.Sort(values)
	return float64(values[(len(values)-1)*percent/100])
}

// BenchmarkMidgame asks for the whole reasoning and for a hint after each guess of random games.
func BenchmarkMidgame(b *testing.B) {
	largest := game.Classic()
	largest.Pegs, largest.Colors = 6, 10
	for rules, games := range map[game.Rules]int{game.Classic(): *positions / 5, game.Super(): *positions / 50, largest: *positions / 200} {
		b.Run(rules.Title(), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 1))
			start, _ := solver.Start(rules)
			var explaining, hinting []time.Duration
			for range max(games, 1) {
				clues := oneCodeLeft(start, rules, random)
				for row := range clues {
					began := time.Now()
					_, explained := deduce.Explain(b.Context(), rules, clues[:row+1])
					between := time.Now()
					_, hinted := deduce.Hint(b.Context(), rules, clues[:row+1])
					if explained != nil || hinted != nil {
						b.Fatal(explained, hinted)
					}
					explaining, hinting = append(explaining, between.Sub(began)), append(hinting, time.Since(between))
				}
			}
			reportTimes(b, explaining)
			b.ReportMetric(1000*slices.Max(hinting).Seconds(), "slowest-hint-ms")
		})
	}
}

// BenchmarkLongestGames reasons about up to the most clues that a game can have, on the largest boards.
// Each guess changes a few pegs of the last, so that it tells little and can be compared with many others.
func BenchmarkLongestGames(b *testing.B) {
	for _, size := range [][2]int{{6, 10}, {7, 7}, {8, 5}} {
		rules := game.Classic()
		rules.Pegs, rules.Colors = size[0], size[1]
		b.Run(rules.Title(), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 1))
			var times []time.Duration
			for trial := range max(*positions/50, 1) {
				secret, guess := randomCode(rules, random), []byte(randomCode(rules, random))
				clues := make([]game.Clue, game.MaxGuesses)
				for i := range clues {
					for range 1 + trial%rules.Pegs {
						guess[random.IntN(rules.Pegs)] = rules.Symbols()[random.IntN(rules.Colors)]
					}
					clues[i] = game.Clue{Guess: game.Code(guess), Feedback: rules.Feedback(secret, game.Code(guess))}
				}
				clues, began := clues[:game.MaxGuesses>>(trial%3)], time.Now()
				_, explained := deduce.Explain(b.Context(), rules, clues)
				_, hinted := deduce.Hint(b.Context(), rules, clues)
				if explained != nil || hinted != nil {
					b.Fatal(explained, hinted)
				}
				times = append(times, time.Since(began))
			}
			reportTimes(b, times)
		})
	}
}

func reportTimes(b *testing.B, times []time.Duration) {
	var total time.Duration
	for _, took := range times {
		total += took
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*total.Seconds()/float64(len(times)), "mean-ms")
	b.ReportMetric(1000*slices.Max(times).Seconds(), "slowest-ms")
}

// BenchmarkPuzzle makes puzzles, and reports the mean steps of their solutions, those inside suppositions too.
func BenchmarkPuzzle(b *testing.B) {
	for _, rules := range []game.Rules{game.Classic(), game.Super()} {
		for _, level := range deduce.Levels(rules) {
			b.Run(fmt.Sprintf("%s/level-%d", rules.Title(), level), func(b *testing.B) {
				random := rand.New(rand.NewPCG(1, 1))
				steps := 0
				for b.Loop() {
					puzzle, err := deduce.NewPuzzle(b.Context(), rules, level, random)
					if err != nil {
						b.Fatal(err)
					}
					for _, step := range puzzle.Steps {
						steps += 1 + len(step.Inner())
					}
				}
				b.ReportMetric(float64(steps)/float64(b.N), "steps/op")
			})
		}
	}
}
