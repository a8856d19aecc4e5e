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

// A gradedGame is a finished game with the coach's review of it.
type gradedGame struct {
	game   store.Game
	review coach.Review
}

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
	var done []gradedGame
	for _, g := range games {
		if slices.ContainsFunc(grades, func(r store.Result) bool { return r.Game == g.ID }) {
			continue
		}
		review, graded, err := a.grade(ctx, g)
		if err != nil {
			return errors.Join(err, a.saveGrades(context.WithoutCancel(ctx), done))
		}
		if graded {
			done = append(done, gradedGame{g, review})
		}
		if untilMistake && len(findMistakes(g, review)) > 0 {
			break
		}
	}
	return a.saveGrades(context.WithoutCancel(ctx), done)
}

// saveGrades files grades in one transaction, each with its mistakes unless it is on file already.
func (a *Account) saveGrades(ctx context.Context, games []gradedGame) error {
	if len(games) == 0 {
		return nil
	}
	return a.update(ctx, func(tx store.Tx, _ time.Time) error {
		for _, g := range games {
			if err := g.save(tx); err != nil {
				return err
			}
		}
		return nil
	})
}

func (g gradedGame) save(tx store.Tx) error {
	grade := history.Grade{Skill: g.review.Skill()}
	for _, move := range g.review.Own() {
		if move.Habit != "" {
			grade.Faults = append(grade.Faults, history.Fault{Habit: string(move.Habit), Loss: 100 - move.Skill()})
		}
	}
	added, err := tx.AddGrade(g.game.Player, g.game.ID, grade)
	if err != nil || !added {
		return err
	}
	return tx.AddMistakes(g.game.Player, findMistakes(g.game, g.review))
}

func (a *Account) saveMistakes(ctx context.Context, mistakes []history.Mistake) error {
	if len(mistakes) == 0 {
		return nil
	}
	return a.update(ctx, func(tx store.Tx, _ time.Time) error { return tx.AddMistakes(a.id, mistakes) })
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
		return a.saveMistakes(ctx, findMistakes(g, review))
	}
	if r, err := v.ResultOf(a.id, g.ID); err != nil || r.Grade != nil {
		return err
	}
	return a.saveGrades(ctx, []gradedGame{{g, review}})
}
