// This file finds the moves at which a bot gave most away.

package bot

import (
	"cmp"
	"context"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// moveCounts is a tree of the games played: for each clue, how many games went on with it, and how they went on from there.
type moveCounts map[game.Clue]*clueCount

type clueCount struct {
	games int
	next  moveCounts
}

func (counts moveCounts) add(clues []game.Clue) {
	for _, clue := range clues {
		if counts[clue] == nil {
			counts[clue] = &clueCount{next: moveCounts{}}
		}
		counts[clue].games++
		counts = counts[clue].next
	}
}

// A Move is a guess that a bot made in some position.
type Move struct {
	Clues []game.Clue // the position
	Guess game.Code
	Games int // in which it was made
}

// appendMoves appends every move from a position on.
func (counts moveCounts) appendMoves(moves []Move, clues []game.Clue) []Move {
	games := map[game.Code]int{}
	for clue, count := range counts {
		games[clue.Guess] += count.games
		if len(count.next) > 0 {
			moves = count.next.appendMoves(moves, append(slices.Clip(clues), clue))
		}
	}
	for guess, n := range games {
		moves = append(moves, Move{clues, guess, n})
	}
	return moves
}

// A Mistake is a move for which the coach has a better guess.
type Mistake struct {
	Move
	Candidates int
	Better     game.Code
	GivenAway  float64 // guesses, over all the games with the move, if both guesses were followed by the best play
	Proven     bool    // GivenAway is exact, and no estimate
}

// CostliestMistakes gives up to n mistakes, the costliest first. Judging
// a move takes a search, so it looks only at the moves that were made in most games.
func (result *Result) CostliestMistakes(ctx context.Context, n int) ([]Mistake, error) {
	// About a second's worth: 231 moves on classic, 59 on bulls and 30 on super.
	const effort, minJudged = 300_000, 30
	moves := result.moves.appendMoves(nil, nil)
	slices.SortFunc(moves, mostPlayedFirst)
	moves = moves[:min(len(moves), max(minJudged, effort/result.start.Count()))]

	var mistakes []Mistake
	for _, move := range moves {
		position := result.start.After(move.Clues...)
		played, best, err := position.Compare(ctx, move.Guess, solver.Unlimited)
		if err != nil {
			return nil, err
		}
		if givenAway := (played.Expected - best.Expected) * float64(move.Games); givenAway >= 0.5 { // less would show as 0
			mistakes = append(mistakes, Mistake{move, position.Count(), best.Guess, givenAway, played.Proven})
		}
	}
	slices.SortStableFunc(mistakes, func(a, b Mistake) int { return cmp.Compare(b.GivenAway, a.GivenAway) })
	return mistakes[:min(n, len(mistakes))], nil
}

// mostPlayedFirst is a total order, so that the report does not depend on the order of a map.
func mostPlayedFirst(a, b Move) int {
	if a.Games != b.Games {
		return cmp.Compare(b.Games, a.Games)
	}
	byClue := func(a, b game.Clue) int {
		return cmp.Or(cmp.Compare(a.Guess, b.Guess), cmp.Compare(a.Exact, b.Exact), cmp.Compare(a.Near, b.Near), cmp.Compare(a.Places, b.Places))
	}
	return cmp.Or(cmp.Compare(len(a.Clues), len(b.Clues)), slices.CompareFunc(a.Clues, b.Clues, byClue), cmp.Compare(a.Guess, b.Guess))
}
