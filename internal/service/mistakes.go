package service

import (
	"context"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// findMistakes gives the positions of a game in which its player gave much away.
func findMistakes(g store.Game, review coach.Review) []history.Mistake {
	var mistakes []history.Mistake
	for row, move := range review.Moves {
		if move.Verdict != coach.Mistake && move.Verdict != coach.Blunder || !review.Teaches(move) {
			continue
		}
		position := game.Game{State: game.State{Rules: g.Rules, Clues: g.Clues[:row]}, Secret: g.Secret}
		mistakes = append(mistakes, history.NewMistake(position, string(move.Habit), g.UpdatedAt))
	}
	return mistakes
}

// waitingMistakes lists the mistakes that are still to be served back, in order.
// It first judges the drills that have been answered since it last looked, so that the coach is not on a guess's path.
func (a *Account) waitingMistakes(ctx context.Context) ([]history.Mistake, error) {
	v, now := a.view(ctx)
	drills, err := v.UnjudgedDrills(a.id, now)
	if err != nil {
		return nil, err
	}
	for _, drill := range drills {
		review, _, err := a.grade(ctx, drill)
		if err == nil {
			err = a.saveJudgement(ctx, drill.ID, play.DoneWell(drill.Visible(), review))
		}
		if err != nil {
			return nil, err
		}
	}
	return v.Mistakes(a.id)
}

// saveJudgement notes whether a game passed as a drill, or for the course. It does so even if the caller has left.
func (a *Account) saveJudgement(ctx context.Context, id store.GameID, passed bool) error {
	return a.update(context.WithoutCancel(ctx), func(tx store.Tx, _ time.Time) error { return tx.SaveJudgement(a.id, id, passed) })
}

// showing picks the mistakes that show a habit, or all of them where it is empty.
func showing(mistakes []history.Mistake, habit string) []history.Mistake {
	return slices.DeleteFunc(slices.Clone(mistakes), func(m history.Mistake) bool { return habit != "" && m.Habit != habit })
}

// practiceAt picks the mistakes that continue practice at a habit on a board, or all of them where the habit is empty.
func practiceAt(mistakes []history.Mistake, habit string, board game.Rules) []history.Mistake {
	return slices.DeleteFunc(showing(mistakes, habit), func(m history.Mistake) bool { return habit != "" && m.Rules.Name() != board.Name() })
}
