package coach

import (
	"context"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// CodesLeft counts the candidates before the first guess, and then after each. It is nil for a board that the coach does not take.
func CodesLeft(state game.State) []int {
	position, err := solver.Start(state.Rules)
	if err != nil {
		return nil
	}
	left := []int{position.Count()}
	for _, clue := range state.Clues {
		position = position.After(clue)
		left = append(left, position.Count())
	}
	return left
}

// AnalyzeRung is [Grade] for a game against the ladder's codemaker, whose answers hold no luck.
// In a lost game it marks the guess that gave away a sure win, where that is proven.
func AnalyzeRung(ctx context.Context, state game.State, given int) (Review, error) {
	review, err := Grade(ctx, state, given)
	if err != nil {
		return Review{}, err
	}
	review.OnLadder = true
	for i := range review.Moves {
		review.Moves[i].Luck, review.Moves[i].Habit = 0, ""
	}
	if state.Status() == game.Won {
		return review, nil
	}
	start, _ := solver.Start(state.Rules) // Grade has checked the board
	provenLost := true                    // the position after the one in hand
	for made := len(state.Clues); made >= given; made-- {
		lives := state.Rules.MaxGuesses - made
		if lives == 0 {
			continue
		}
		best, err := start.After(state.Clues[:made]...).Best(ctx, lives)
		if err != nil {
			return Review{}, err
		}
		if best.Proven && best.Chance == 1 {
			if provenLost && made < len(state.Clues) {
				review.Moves[made].LostSureWin, review.Moves[made].Verdict = true, Blunder
			}
			break
		}
		provenLost = best.Proven
	}
	return review, nil
}

// lostSureWin finds the row, from 0, that [AnalyzeRung] marked.
func (r Review) lostSureWin() (row int, found bool) {
	row = slices.IndexFunc(r.Moves, func(m Move) bool { return m.LostSureWin })
	return max(row, 0), row >= 0
}
