package service

import (
	"context"
	"errors"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// findMistakes gives the positions of a game in which its player gave much away.
func findMistakes(g store.Game, review coach.Review) []store.Mistake {
	var mistakes []store.Mistake
	for row, move := range review.Moves {
		if move.Verdict != coach.Mistake && move.Verdict != coach.Blunder || !review.Teaches(move) {
			continue
		}
		position := game.Game{State: game.State{Rules: g.Rules, Clues: g.Clues[:row]}, Secret: g.Secret}
		if row == 0 {
			position.Secret = g.Rules.CodeAt(0) // a board has one opening position, whatever its secret
		}
		mistakes = append(mistakes, store.Mistake{Game: position, Habit: string(move.Habit), MadeAt: g.UpdatedAt})
	}
	return mistakes
}

// waitingMistakes lists the mistakes that are still to be served back, in order.
// It first judges the drills that have been answered since it last looked, so that the coach is not on a guess's path.
func (a *Account) waitingMistakes(ctx context.Context) (waiting []store.Mistake, err error) {
	mistakes, err := a.service.store.View(ctx).Mistakes(a.id)
	if err != nil {
		return nil, err
	}
	for _, m := range mistakes {
		retired, err := a.judgeDrill(ctx, m)
		if err != nil {
			return nil, err
		}
		if !retired {
			waiting = append(waiting, m)
		}
	}
	return waiting, nil
}

// judgeDrill retires a mistake if its latest drill is over and was done well.
func (a *Account) judgeDrill(ctx context.Context, m store.Mistake) (retired bool, err error) {
	if m.Drill == 0 || m.Judged {
		return false, nil
	}
	v, now := a.view(ctx)
	drill, err := v.Game(a.id, now, m.Drill)
	if errors.Is(err, store.ErrMissing) {
		return false, nil
	}
	if err != nil || !drill.Over() {
		return false, err
	}
	review, _, err := a.grade(ctx, drill)
	if err != nil {
		return false, err
	}
	var retiredAt time.Time
	if play.DoneWell(toPlayGame(drill), review) {
		retiredAt = drill.UpdatedAt
	}
	return !retiredAt.IsZero(), a.update(ctx, func(tx store.Tx, _ time.Time) error { return tx.MarkJudged(a.id, drill.ID, retiredAt) })
}

// showing picks the mistakes that show a habit, or all of them where it is empty.
func showing(mistakes []store.Mistake, habit string) []store.Mistake {
	return slices.DeleteFunc(slices.Clone(mistakes), func(m store.Mistake) bool { return habit != "" && m.Habit != habit })
}

// practiceAt picks the mistakes that continue practice at a habit on a board, or all of them where the habit is empty.
func practiceAt(mistakes []store.Mistake, habit string, board game.Rules) []store.Mistake {
	return slices.DeleteFunc(showing(mistakes, habit), func(m store.Mistake) bool { return habit != "" && m.Rules.Name() != board.Name() })
}
