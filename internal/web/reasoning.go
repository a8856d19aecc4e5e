package web

import (
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// A step is one step of reasoning as it is drawn: its text, and a copy of the rows that it rests on.
type step struct {
	play.Step
	Cited []row // with the pegs that it rests on lit
}

// drawReasoning prepares steps about a game's clues for the "reasoning" template.
func drawReasoning(state game.State, steps []play.Step) []step {
	drawn := make([]step, len(steps))
	for i, s := range steps {
		drawn[i].Step = s
		rows := drawRows(state.Rules, state.Clues)
		for _, p := range s.Pegs {
			rows[p.Row].Pegs[p.Place].Lit = true
		}
		for _, r := range slices.Sorted(slices.Values(s.Rows)) {
			drawn[i].Cited = append(drawn[i].Cited, rows[r])
		}
	}
	return drawn
}
