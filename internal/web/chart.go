package web

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A bar counts the games won in some number of guesses, or those lost.
type bar struct {
	Guesses int // 0 for the games lost
	Count   int
	Length  float64 // as a share of the longest
	You     bool
}

// drawBars charts a distribution without its empty tail, and marks the bar in which a game falls.
func drawBars(wins []int, lost int, yours *play.Game) []bar {
	const fewest = 6
	var (
		bars    []bar
		longest = float64(slices.Max(append([]int{1, lost}, wins...)))
		counted = yours != nil && !yours.Hinted
	)
	for i, count := range wins {
		you := counted && yours.Status() == game.Won && len(yours.Clues) == i+1
		bars = append(bars, bar{i + 1, count, float64(count) / longest, you})
	}
	for len(bars) > fewest && bars[len(bars)-1].Count == 0 && !bars[len(bars)-1].You {
		bars = bars[:len(bars)-1]
	}
	return append(bars, bar{0, lost, float64(lost) / longest, counted && yours.Status() == game.Lost})
}

// A descent charts the codes left after each guess. Its scale is logarithmic, so that equal drops are equal gains.
// Positions are percentages from the top left.
type descent struct {
	Points []point
	Grid   []point // one for each power of ten
}

type point struct {
	X, Y    float64
	Codes   int
	Verdict coach.Verdict // of the guess that led here
}

func drawDescent(moves []coach.Move) (d descent) {
	if len(moves) == 0 {
		return d
	}
	most := moves[0].Before
	at := func(step, codes int, verdict coach.Verdict) point {
		x := 100 * float64(step) / float64(len(moves))
		y := 100 * (1 - math.Log(float64(codes))/math.Log(float64(most)))
		return point{math.Round(10*x) / 10, math.Round(10*y) / 10, codes, verdict}
	}
	d.Points = []point{at(0, most, "")}
	for i, move := range moves {
		d.Points = append(d.Points, at(i+1, move.After, move.Verdict))
	}
	for codes := 1; codes <= most; codes *= 10 {
		d.Grid = append(d.Grid, at(0, codes, ""))
	}
	return d
}

// Line is the points as SVG writes them.
func (d descent) Line() string {
	pairs := make([]string, len(d.Points))
	for i, p := range d.Points {
		pairs[i] = fmt.Sprint(p.X, ",", p.Y)
	}
	return strings.Join(pairs, " ")
}

// Spoken is the chart for a screen reader.
func (d descent) Spoken() string {
	counts := make([]string, len(d.Points))
	for i, p := range d.Points {
		counts[i] = words.Number(p.Codes)
	}
	return "Codes left: " + strings.Join(counts, ", then ")
}
