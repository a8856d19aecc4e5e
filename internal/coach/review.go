package coach

import (
	"context"
	"fmt"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// Analyse reviews a finished game.
func Analyse(ctx context.Context, board game.Board) (Review, error) {
	position, err := solver.Start(board.Rules)
	if err != nil {
		return Review{}, err
	}
	review := Review{Summary: fmt.Sprintf("The game was %s after %s.", board.Status(), game.Count(len(board.Clues), "guess", "guesses"))}
	for i, clue := range board.Clues {
		lives := board.Rules.MaxGuesses - i
		best, err := position.Best(ctx, lives)
		if err != nil {
			return Review{}, err
		}
		played, err := position.Judge(ctx, clue.Guess, lives)
		if err != nil {
			return Review{}, err
		}
		verdict := Good
		if played.Expected <= best.Expected {
			best, verdict = played, Best
		}
		after := position.After(clue)
		review.Moves = append(review.Moves, Move{
			Guess: clue.Guess, Before: position.Count(), After: after.Count(),
			Expected: played.Expected, Chance: played.Chance,
			Best: best.Guess, BestExpected: best.Expected, BestChance: best.Chance,
			Proven: best.Proven && played.Proven, Verdict: verdict,
		})
		position = after
	}
	return review, nil
}
