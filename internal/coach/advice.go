package coach

import (
	"context"
	"fmt"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// few is the most candidates that advice lists.
const few = 12

// Hint advises on a game in progress. It minds the lives left and hard mode.
func Hint(ctx context.Context, board game.Board) (Advice, error) {
	if err := board.Open(); err != nil {
		return Advice{}, err
	}
	return advise(ctx, board.Rules, board.Clues, board.Lives())
}

// Solve advises on clues from elsewhere, with no limit on guesses.
// Clues that no code fits give a [*Conflict].
func Solve(ctx context.Context, rules game.Rules, clues []game.Clue) (Advice, error) {
	advice, err := advise(ctx, rules, clues, 0)
	advice.Chance = 0
	return advice, err
}

func advise(ctx context.Context, rules game.Rules, clues []game.Clue, lives int) (Advice, error) {
	start, err := solver.Start(rules)
	if err != nil {
		return Advice{}, err
	}
	position := start.After(clues...)
	if position.Count() == 0 {
		return Advice{}, diagnose(ctx, rules, start, clues)
	}
	best, err := position.Best(ctx, lives)
	if err != nil {
		return Advice{}, err
	}
	advice := Advice{
		Candidates: position.Count(), Possible: position.Possible(),
		Next: best.Guess, Expected: best.Expected, Chance: best.Chance, Proven: best.Proven,
	}
	if advice.Candidates <= few {
		advice.Few = position.Codes()
	}
	advice.Steps = []string{
		game.Count(advice.Candidates, "code is", "codes are") + " still possible.",
		fmt.Sprintf("Place 1 is one of %s.", advice.Possible[0]),
		fmt.Sprintf("Try %s.", best.Guess),
	}
	return advice, nil
}
