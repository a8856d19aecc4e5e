package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
)

// everyBoard lists the boards of up to so many codes, with and without repeats and places.
func everyBoard(mostCodes int) (boards []game.Rules) {
	for pegs := game.MinPegs; pegs <= game.MaxPegs; pegs++ {
		for colors := game.MinColors; colors <= game.MaxColors; colors++ {
			for variant := range 4 {
				rules, err := game.Options{Pegs: &pegs, Colors: &colors, Repeats: new(variant&1 == 0), Positions: new(variant&2 != 0)}.Rules()
				if err == nil && rules.Codes() <= mostCodes {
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
		plain := &panel{guesses: append(draw(random.IntN(2*lanes)), set[0])}
		laidOut := &panel{guesses: plain.guesses}
		laidOut.layOut(b)
		checkKernel(t, b, plain, set)
		checkKernel(t, b, laidOut, set)
		b.vector = false
		checkKernel(t, b, laidOut, set)
	}
}

func checkKernel(t *testing.T, b *board, p *panel, set []code) {
	t.Helper()
	const limit = 3
	k := newKernel(b)
	k.load(p, set)
	merits := make([]uint8, p.blocks()*lanes)
	if top, want := k.merits(0, p.blocks(), merits), slices.Max(merits[:len(p.guesses)]); top != want {
		t.Fatalf("%+v: the top merit is given as %d, but is %d", b.Rules, top, want)
	}
	for block := range p.blocks() {
		k.tally(block)
		k.fold(limit)
		for lane, guess := range p.block(block) {
			parts := map[game.Feedback]int{}
			for _, secret := range set {
				parts[b.Feedback(b.unpack(secret), b.unpack(guess))]++
			}
			var largest, excess int
			for answer, feedback := range b.feedback {
				if got := int(k.sizes[answer][lane]); got != parts[feedback] {
					t.Fatalf("%+v, table %t, AVX2 %t: %s gets %+v from %d codes, want %d",
						b.Rules, p.table != nil, b.vector, b.unpack(guess), feedback, got, parts[feedback])
				}
				largest, excess = max(largest, parts[feedback]), excess+max(0, parts[feedback]-limit)
			}
			got := []int{int(merits[block*lanes+lane]), int(k.largest[lane]), int(k.excess[lane])}
			want := []int{min(255, 2*len(parts)+min(1, parts[b.feedback[b.win()]])), largest, excess}
			if !slices.Equal(got, want) {
				t.Fatalf("%+v, table %t, AVX2 %t: merit, largest and excess of %s are %v, want %v", b.Rules, p.table != nil, b.vector, b.unpack(guess), got, want)
			}
		}
	}
}

func BenchmarkKernel(bench *testing.B) {
	for _, rules := range game.Presets() {
		b := newBoard(rules)
		all := b.enumerate(likeness{})
		set := sample(len(all), 64, func(i int) code { return all[i] })
		laidOut := &panel{guesses: all}
		laidOut.layOut(b)
		for _, way := range []struct {
			name   string
			panel  *panel
			vector bool
		}{{"best", laidOut, vectorised}, {"words", laidOut, false}, {"pairs", &panel{guesses: all}, false}} {
			bench.Run(rules.Preset+"/"+way.name, func(bench *testing.B) {
				p := way.panel
				b.vector = way.vector
				k, merits := newKernel(b), make([]uint8, p.blocks()*lanes)
				k.load(p, set)
				for bench.Loop() {
					k.merits(0, p.blocks(), merits)
				}
				bench.ReportMetric(float64(bench.N*len(set)*len(all))/bench.Elapsed().Seconds()/1e6, "Mpairs/s")
			})
		}
	}
}
