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

// LessonOf finds the lesson that a game is played for: one that the player began before the game, and has not done yet.
func (a *Account) LessonOf(ctx context.Context, g play.Game) (course.Lesson, bool, error) {
	records, err := a.service.store.View(ctx).Lessons(a.id)
	for _, record := range records {
		if lesson, _ := course.Find(record.ID); lesson.Takes(g) && !record.Done && !g.CreatedAt.Before(record.BegunAt) {
			return lesson, true, err
		}
	}
	return course.Lesson{}, false, err
}
