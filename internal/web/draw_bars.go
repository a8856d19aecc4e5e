package web

import (
	"slices"

	"codebreaker.example/codebreaker.git/internal/play"
)

// A bar counts the games won in some number of guesses, or those lost.
type bar struct {
	Guesses int  // 0 for the games lost
	Stopped bool // they were lost because the maker ended them
	Count   int
	Length  float64 // as a share of the longest
	You     bool
}

// standingBars charts standings without their empty tail, and marks the bar in which a game falls.
func standingBars(s play.Standings, yours *play.Game) (bars []bar) {
	const fewest = 6
	outcome := play.Unfinished
	if yours != nil && !yours.Hinted {
		outcome = yours.Outcome()
	}
	for i, count := range s.Distribution {
		bars = append(bars, bar{Guesses: i + 1, Count: count, You: outcome == play.Cracked && len(yours.Clues) == i+1})
	}
	for len(bars) > fewest && bars[len(bars)-1].Count == 0 && !bars[len(bars)-1].You {
		bars = bars[:len(bars)-1]
	}
	bars = append(bars, bar{Count: s.Lost - s.Stopped, You: outcome == play.OutOfGuesses || outcome == play.GaveUp})
	if s.Stopped > 0 {
		bars = append(bars, bar{Stopped: true, Count: s.Stopped, You: outcome == play.Stopped})
	}
	longest := slices.MaxFunc(bars, func(a, b bar) int { return a.Count - b.Count }).Count
	for i := range bars {
		bars[i].Length = float64(bars[i].Count) / float64(max(1, longest))
	}
	return bars
}
