package service

import (
	"context"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/course"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// Lessons lists the IDs of the lessons that the player has done, in the course's order.
func (a *Account) Lessons(ctx context.Context) (done []string, err error) {
	records, err := a.service.store.View(ctx).Lessons(a.id)
	for _, lesson := range course.Lessons() {
		if slices.ContainsFunc(records, func(r store.Lesson) bool { return r.ID == lesson.ID && r.Done }) {
			done = append(done, lesson.ID)
		}
	}
	return done, err
}

// FinishLessons notes lessons as done. It passes over an ID that the course lacks.
func (a *Account) FinishLessons(ctx context.Context, ids ...string) error {
	return a.update(ctx, func(tx store.Tx, now time.Time) error {
		for _, lesson := range course.Lessons() {
			if !slices.Contains(ids, lesson.ID) {
				continue
			}
			if err := tx.AddLesson(a.id, store.Lesson{ID: lesson.ID, BegunAt: now, Done: true}); err != nil {
				return err
			}
		}
		return nil
	})
}

// LessonOf finds the lesson that a game is played for: one that the player began before its last move, and has not done yet.
func (a *Account) LessonOf(ctx context.Context, g play.Game) (course.Lesson, bool, error) {
	records, err := a.service.store.View(ctx).Lessons(a.id)
	for _, record := range records {
		if playedFor(record, g) {
			lesson, found := course.Find(record.ID)
			return lesson, found, err
		}
	}
	return course.Lesson{}, false, err
}

func playedFor(record store.Lesson, g play.Game) bool {
	lesson, _ := course.Find(record.ID)
	return lesson.Takes(g) && !record.Done && !g.UpdatedAt.Before(record.BegunAt)
}

// FinishLesson notes a lesson as done. The first time, it turns on "Check my guess" if the lesson does that.
func (a *Account) FinishLesson(ctx context.Context, lesson course.Lesson) error {
	done, err := a.Lessons(ctx)
	if err != nil || slices.Contains(done, lesson.ID) {
		return err
	}
	if lesson.Check {
		if err := a.SetCheck(ctx, true); err != nil {
			return err
		}
	}
	return a.FinishLessons(ctx, lesson.ID)
}

// BeginLesson makes the player's games from now on count for a lesson.
func (a *Account) BeginLesson(ctx context.Context, lesson course.Lesson) error {
	return a.update(ctx, func(tx store.Tx, now time.Time) error {
		return tx.AddLesson(a.id, store.Lesson{ID: lesson.ID, BegunAt: now})
	})
}

// LessonGames judges the games that were played for a lesson, newest first, and finishes the lesson once enough of them count.
// It looks among the player's newest [play.MaxLimit] games.
func (a *Account) LessonGames(ctx context.Context, lesson course.Lesson) (tries course.Tries, err error) {
	records, err := a.service.store.View(ctx).Lessons(a.id)
	i := slices.IndexFunc(records, func(r store.Lesson) bool { return r.ID == lesson.ID })
	if err != nil || i < 0 || records[i].Done {
		return nil, err
	}
	page, err := a.Games(ctx, play.Query{Limit: play.MaxLimit})
	if err != nil {
		return nil, err
	}
	for _, g := range page.Games {
		if !playedFor(records[i], g) {
			continue
		}
		help, err := a.Help(ctx, g.ID)
		if err != nil {
			return nil, err
		}
		try, err := withCoach(ctx, a, func(ctx context.Context) (course.Try, error) { return course.JudgeGame(ctx, g, help) })
		if err != nil {
			return nil, err
		}
		tries = append(tries, try)
	}
	if tries.Counted() >= lesson.Games {
		err = a.FinishLesson(ctx, lesson)
	}
	return tries, err
}

// PlayLesson is [course.Lesson.Play] under the service's limit on analysis. It needs no player.
func (s *Service) PlayLesson(ctx context.Context, lesson course.Lesson, turn course.Turn) (course.Scene, error) {
	return withCoach(ctx, s.anonymous(), func(ctx context.Context) (course.Scene, error) { return lesson.Play(ctx, turn) })
}

// NewLessonSeed draws the seed of a lesson's exercises.
func (s *Service) NewLessonSeed() (uint64, error) {
	r, err := s.newRand()
	if err != nil {
		return 0, err
	}
	return uint64(r.Uint32()), nil // short enough for an address
}
