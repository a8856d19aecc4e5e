package service

import (
	"context"
	"errors"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// grade has the coach review a finished game. It reports false for one with no guess of the player's, or too large a board.
func (a *Account) grade(ctx context.Context, g store.Game) (review coach.Review, graded bool, err error) {
	review, err = withCoach(ctx, a, func(ctx context.Context) (coach.Review, error) { return coach.Grade(ctx, g.State, g.Given) })
	if errors.Is(err, coach.TooLarge) {
		return coach.Review{}, false, nil
	}
	return review, err == nil && review.Graded(), err
}

// gradeNewest grades those of the newest [play.SkillGames] games of a category that have no grade,
// or only as far as the first that has a mistake. If it is cancelled, it keeps the grades that it has made.
func (a *Account) gradeNewest(ctx context.Context, category string, untilMistake bool) error {
	v, now := a.view(ctx)
	games, err := v.ProgressGames(a.id, now, category, play.SkillGames)
	if err != nil {
		return err
	}
	grades, err := v.Grades(a.id, category, play.MaxProgressGames)
	if err != nil {
		return err
	}
	for _, g := range games {
		if slices.ContainsFunc(grades, func(r store.Result) bool { return r.Game == g.ID }) {
			continue
		}
		review, graded, err := a.grade(ctx, g)
		if graded {
			err = a.saveGrade(ctx, g, review)
		}
		if err != nil || untilMistake && len(findMistakes(g, review)) > 0 {
			return err
		}
	}
	return nil
}

// saveGrade files a game's grade with its mistakes, unless it has one. It does so even if the caller has left.
func (a *Account) saveGrade(ctx context.Context, g store.Game, review coach.Review) error {
	grade := history.Grade{Skill: review.Skill()}
	for _, move := range review.Own() {
		if move.Habit != "" {
			grade.Faults = append(grade.Faults, history.Fault{Habit: string(move.Habit), Loss: 100 - move.Skill()})
		}
	}
	return a.update(context.WithoutCancel(ctx), func(tx store.Tx, _ time.Time) error {
		added, err := tx.AddGrade(a.id, g.ID, grade)
		if err != nil || !added {
			return err
		}
		return tx.AddMistakes(a.id, findMistakes(g, review))
	})
}

// recordReview keeps what a review has shown: a game's grade, or the mistakes of one that can have no grade.
func (a *Account) recordReview(ctx context.Context, id string, review coach.Review) error {
	v, now := a.view(ctx)
	g, err := a.find(v, now, id)
	switch {
	case err != nil:
		return err
	case !g.Kind.Counts():
		return nil
	case !g.ShowsProgress():
		if mistakes := findMistakes(g, review); len(mistakes) > 0 {
			return a.update(ctx, func(tx store.Tx, _ time.Time) error { return tx.AddMistakes(a.id, mistakes) })
		}
		return nil
	}
	if r, err := v.ResultOf(a.id, g.ID); err != nil || r.Grade != nil {
		return err
	}
	return a.saveGrade(ctx, g, review)
}
