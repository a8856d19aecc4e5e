// This file finds the moves at which a bot gave most away.

package bot

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
	"codebreaker.example/codebreaker.git/internal/wire"
)

// A move is a guess that a bot made in some position.
type move struct {
	key   string // the clues and the guess together
	clues []game.Clue
	guess game.Code
	games int // in which it was made
}

// A Mistake is a move for which the coach has a better guess.
type Mistake struct {
	Position   string       `json:"-"` // the guesses, as the solve command takes them
	Guesses    []wire.Guess `json:"guesses"`
	Candidates int          `json:"candidates"`
	Played     game.Code    `json:"played"`
	Best       game.Code    `json:"best"`
	GivenAway  float64      `json:"given_away"` // guesses, over all the games with the move, if both were followed by the best play
	Proven     bool         `json:"proven"`     // GivenAway is exact, and no estimate
}

// CostliestMistakes gives up to n mistakes, the costliest first. Judging
// a move takes a search, so it looks only at the moves that were made in most games.
func (r *Run) CostliestMistakes(ctx context.Context, n int) ([]Mistake, error) {
	// About a second's worth: 231 moves on classic, 59 on bulls and 30 on super.
	const effort, minJudged = 300_000, 30
	moves := slices.SortedFunc(maps.Values(r.moves), func(a, b *move) int {
		return cmp.Or(b.games-a.games, len(a.clues)-len(b.clues), cmp.Compare(a.key, b.key))
	})
	mistakes := []Mistake{}
	for _, m := range moves[:min(len(moves), max(minJudged, effort/r.start.Count()))] {
		position := r.start.After(m.clues...)
		played, best, err := position.Compare(ctx, m.guess, solver.Unlimited)
		if err != nil {
			return nil, err
		}
		if givenAway := (played.Expected - best.Expected) * float64(m.games); givenAway >= 0.5 { // less would show as 0
			mistakes = append(mistakes, Mistake{
				formatPosition(r.Rules, m.clues), wire.NewGuesses(r.Rules, m.clues), position.Count(), m.guess, best.Guess, givenAway, played.Proven,
			})
		}
	}
	slices.SortStableFunc(mistakes, func(a, b Mistake) int { return cmp.Compare(b.GivenAway, a.GivenAway) })
	return mistakes[:min(n, len(mistakes))], nil
}
