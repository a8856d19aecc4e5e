package service

import (
	"cmp"
	"context"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/course"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// course reads how far the player has got with the course, as it is on file.
func (a *Account) course(v store.View) (history.Course, error) {
	records, err := v.Lessons(a.id)
	check, checkErr := v.CheckGuesses(a.id)
	c := history.Course{LessonsBegun: map[string]time.Time{}, CheckGuesses: check}
	for _, lesson := range course.Lessons() {
		if i := slices.IndexFunc(records, func(r store.Lesson) bool { return r.ID == lesson.ID }); i >= 0 && records[i].Done {
			c.Lessons = append(c.Lessons, lesson.ID)
		} else if i >= 0 {
			c.LessonsBegun[lesson.ID] = records[i].BegunAt
		}
	}
	return c, cmp.Or(err, ignoreMissing(checkErr))
}

// addCourse adds to how far the player has got, and counts the lessons done that it was given. It passes over any that the course lacks.
func (a *Account) addCourse(tx store.Tx, c history.Course) (done int, err error) {
	for _, lesson := range course.Lessons() {
		if slices.Contains(c.Lessons, lesson.ID) {
			done++
			err = cmp.Or(err, tx.AddLesson(a.id, store.Lesson{ID: lesson.ID, BegunAt: a.service.Now(), Done: true}))
		} else if begun := c.LessonsBegun[lesson.ID]; history.Storable(begun) {
			err = cmp.Or(err, tx.AddLesson(a.id, store.Lesson{ID: lesson.ID, BegunAt: begun}))
		}
	}
	if c.CheckGuesses {
		err = cmp.Or(err, tx.SetCheckGuesses(a.id, true))
	}
	return done, err
}

func (a *Account) saveCourse(ctx context.Context, c history.Course) error {
	return a.update(ctx, func(tx store.Tx, _ time.Time) error {
		_, err := a.addCourse(tx, c)
		return err
	})
}

// Lessons lists the IDs of the lessons that the player has done, in the course's order.
// It first judges any games that have been played for one since it last looked.
func (a *Account) Lessons(ctx context.Context) ([]string, error) {
	v, _ := a.view(ctx)
	c, err := a.course(v)
	if err != nil || len(c.LessonsBegun) == 0 {
		return c.Lessons, err
	}
	for id, begun := range c.LessonsBegun {
		lesson, _ := course.Find(id)
		if _, err := a.judgeForLesson(ctx, lesson, begun, 0); err != nil {
			return nil, err
		}
	}
	c, err = a.course(v)
	return c.Lessons, err
}

// FinishLesson notes a lesson as done. The first time, it turns on "Check my guess" if the lesson does that.
func (a *Account) FinishLesson(ctx context.Context, lesson course.Lesson) error {
	c, err := a.course(a.service.store.View(ctx))
	if err != nil || slices.Contains(c.Lessons, lesson.ID) {
		return err
	}
	return a.saveCourse(ctx, history.Course{Lessons: []string{lesson.ID}, CheckGuesses: lesson.Check})
}

// BeginLesson makes the games that the player finishes from now on count for a lesson.
func (a *Account) BeginLesson(ctx context.Context, lesson course.Lesson) error {
	return a.saveCourse(ctx, history.Course{LessonsBegun: map[string]time.Time{lesson.ID: a.service.Now()}})
}

// LessonOf finds the lesson that a game is played for: one that the player began before its last move, and has not done yet.
// The game that finished a lesson stays part of it until the player finishes another.
func (a *Account) LessonOf(ctx context.Context, g play.Game) (course.Lesson, bool, error) {
	v, _ := a.view(ctx)
	records, err := v.Lessons(a.id)
	for _, record := range records {
		lesson, _ := course.Find(record.ID)
		if !lesson.Takes(g) || g.UpdatedAt.Before(record.BegunAt) {
			continue
		}
		last, err := v.Results(a.id, g.Kind, record.BegunAt, 1)
		return lesson, !record.Done || len(last) > 0 && last[0].ID == g.ID && last[0].Passed, err
	}
	return course.Lesson{}, false, err
}

// LessonTry says whether a game counted towards the lesson that it was played for, and if not, why. It is nil if there is no such lesson.
func (a *Account) LessonTry(ctx context.Context, g play.Game) (*course.Try, error) {
	if _, found, err := a.LessonOf(ctx, g); !found || err != nil {
		return nil, err
	}
	r, err := a.service.store.View(ctx).ResultOf(a.id, parseID(g.ID))
	if ignoreMissing(err) != nil {
		return nil, err
	}
	try, err := a.judgeGame(ctx, g, r)
	return &try, err
}

func (a *Account) judgeGame(ctx context.Context, g play.Game, r store.Result) (course.Try, error) {
	return withCoach(ctx, a, func(ctx context.Context) (course.Try, error) {
		return course.JudgeGame(ctx, g, play.Help{Checked: r.Checked})
	})
}

// LessonGames lists the games of a lesson that is not done, newest first: those in progress, those that count, and the latest that do not.
func (a *Account) LessonGames(ctx context.Context, lesson course.Lesson) (tries course.Tries, err error) {
	const explained = 10
	v, now := a.view(ctx)
	c, err := a.course(v)
	begun, found := c.LessonsBegun[lesson.ID]
	if err != nil || !found {
		return nil, err
	}
	unfinished, err := v.UnfinishedGames(a.id, now)
	for _, g := range unfinished {
		if lesson.Takes(g.Visible()) && !g.UpdatedAt.Before(begun) {
			tries = append(tries, course.Try{Game: g.Visible()})
		}
	}
	finished, judgeErr := a.judgeForLesson(ctx, lesson, begun, explained)
	return append(tries, finished...), cmp.Or(err, judgeErr)
}

// judgeForLesson judges the results since a lesson was begun, and finishes it once enough of them count.
// It gives those that count, among so many of the newest that do not.
func (a *Account) judgeForLesson(ctx context.Context, lesson course.Lesson, begun time.Time, explained int) (tries course.Tries, err error) {
	const maxResults = 1000
	v, now := a.view(ctx)
	results, err := v.Results(a.id, game.Ranked, begun, maxResults)
	board := history.BoardOf(lesson.Setup().Rules)
	for _, r := range results {
		switch {
		case err != nil || r.Board != board || tries.Counted() >= lesson.Games:
		case r.Passed && !r.Checked:
			tries = append(tries, course.Try{Counts: true, WonIn: r.WonIn})
		case !r.Judged || len(tries) < explained:
			g, findErr := v.Game(a.id, now, r.Game)
			if err = ignoreMissing(findErr); findErr != nil {
				continue
			}
			var try course.Try
			if try, err = a.judgeGame(ctx, g.Visible(), r); err == nil && !r.Judged {
				err = a.saveJudgement(ctx, r.Game, try.Counts)
			}
			if try.Counts || len(tries) < explained {
				tries = append(tries, try)
			}
		}
	}
	if err == nil && tries.Counted() >= lesson.Games {
		err = a.FinishLesson(ctx, lesson)
	}
	return tries, err
}

// PlayLesson is [course.Lesson.Play] under the service's limit on analysis. It needs no player.
func (s *Service) PlayLesson(ctx context.Context, lesson course.Lesson, turn course.Turn) (course.Scene, error) {
	return withCoach(ctx, s.anonymous(), func(ctx context.Context) (course.Scene, error) { return lesson.Play(ctx, turn) })
}
