// This file holds each form of the kernel to the rules.

package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
)

// everyBoard lists the boards of up to so many codes, with and without repeats and places.
func everyBoard(maxCodes int) (boards []game.Rules) {
	for pegs := game.MinPegs; pegs <= game.MaxPegs; pegs++ {
		for colors := game.MinColors; colors <= game.MaxColors; colors++ {
			for variant := range 4 {
				rules, err := game.Options{Pegs: &pegs, Colors: &colors, Repeats: new(variant&1 == 0), Positions: new(variant&2 != 0)}.Rules()
				if err == nil && rules.Codes() <= maxCodes {
					boards = append(boards, rules)
				}
			}
		}
	}
	return boards
}

func TestKernelsAgreeWithTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i, rules := range everyBoard(MaxCodes) {
		b := newBoard(rules)
		draw := func(n int) (codes []code) {
			for range n {
				codes = append(codes, b.pack(rules.CodeAt(random.IntN(rules.Codes()))))
			}
			return codes
		}
		set := draw([]int{1, 9, 40, 300}[i%7%4]) // the last is more than a byte counts
		plain := &guessTable{guesses: append(draw(random.IntN(2*lanes)), set[0])}
		withTerms := &guessTable{guesses: plain.guesses}
		withTerms.fillTerms(b)
		checkKernel(t, b, plain, set)
		checkKernel(t, b, withTerms, set)
		b.useAVX2 = false
		withTerms.fillTerms(b)
		checkKernel(t, b, withTerms, set)
	}
}

func checkKernel(t *testing.T, b *board, p *guessTable, set []code) {
	t.Helper()
	k := newKernel(b)
	k.load(p, set)
	ratings := make([]uint8, p.blocks()*lanes)
	if top, want := k.rate(0, p.blocks(), ratings), slices.Max(ratings[:len(p.guesses)]); top != want {
		t.Fatalf("%+v: the top rating is given as %d, but is %d", b.Rules, top, want)
	}
	for block := range p.blocks() {
		k.countBlock(block)
		scores := k.scores(heuristic{})
		for lane, guess := range p.block(block) {
			parts := map[game.Feedback]int{}
			for _, secret := range set {
				parts[b.Feedback(b.unpack(secret), b.unpack(guess))]++
			}
			largest := 0
			for answer, feedback := range b.feedback {
				if got := int(k.sizes[answer][lane]); got != parts[feedback] {
					t.Fatalf("%+v, table %t, AVX2 %t: %s gets %+v from %d codes, want %d",
						b.Rules, p.terms != nil, b.useAVX2, b.unpack(guess), feedback, got, parts[feedback])
				}
				largest = max(largest, parts[feedback])
			}
			got := []int{int(ratings[block*lanes+lane]), int(scores[lane])}
			want := []int{min(255, 2*len(parts)+min(1, parts[b.feedback[b.win()]])), largest}
			if !slices.Equal(got, want) {
				t.Fatalf("%+v, table %t, AVX2 %t: rating and largest part of %s are %v, want %v",
					b.Rules, p.terms != nil, b.useAVX2, b.unpack(guess), got, want)
			}
		}
	}
}

func BenchmarkKernel(bench *testing.B) {
	for _, rules := range game.Presets() {
		b := newBoard(rules)
		all := b.enumerate(colorSymmetry{})
		set := sampleOf(all, 64)
		withTerms := &guessTable{guesses: all}
		for _, way := range []struct {
			name    string
			table   *guessTable
			useAVX2 bool
		}{{"best", withTerms, hasAVX2}, {"plain", withTerms, false}, {"pairs", &guessTable{guesses: all}, false}} {
			bench.Run(rules.Preset+"/"+way.name, func(bench *testing.B) {
				p := way.table
				b.useAVX2 = way.useAVX2
				withTerms.fillTerms(b)
				k, ratings := newKernel(b), make([]uint8, p.blocks()*lanes)
				k.load(p, set)
				for bench.Loop() {
					k.rate(0, p.blocks(), ratings)
				}
				bench.ReportMetric(float64(bench.N*len(set)*len(all))/bench.Elapsed().Seconds()/1e6, "Mpairs/s")
			})
		}
	}
}
