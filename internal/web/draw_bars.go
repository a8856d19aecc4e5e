package web

import (
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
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
