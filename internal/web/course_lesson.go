package web

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/course"
	"codebreaker.example/codebreaker.git/internal/request"
)

// lessonCookie holds the ID of the lesson last worked on and the query of its next exercise, so that even a visitor with no key can go on.
const (
	lessonCookie     = "codebreaker_lesson"
	lessonCookieLife = 30 * 24 * time.Hour
)

// A lessonPage is one moment of a lesson: a scene of an exercise, the games played for it, or its end.
// An exercise's state is all in the address, so it needs no player and survives a reload.
type lessonPage struct {
	course.Lesson
	Turn      course.Turn
	StepsDone int  // of its exercises or games
	Check     bool // "Check my guess" is on

	Scene  *scene
	Editor editor
	Answer answerForm // one that was refused

	Tries course.Tries

	Done bool
	Next *course.Lesson // once it is done; nil when they all are
}

// withLesson gives a handler a lesson, with the turn that the address names. Where it names none, the lesson starts.
func withLesson(lesson course.Lesson, handle func(*visit, lessonPage) error) handler {
	return func(v *visit) (err error) {
		page := lessonPage{Lesson: lesson, Turn: course.Turn{Answers: v.r.URL.Query()["answer"]}}
		page.Turn.Exercise, _ = strconv.Atoi(v.field("exercise"))
		page.Turn.Seed, err = strconv.ParseUint(v.field("seed"), 10, 64)
		if err != nil {
			page.Turn = course.Turn{Seed: uint64(v.site.service.NewRand().Uint32())} // short enough for an address
		}
		return handle(v, page)
	}
}

func (v *visit) showLesson(page lessonPage) error {
	switch {
	case page.Games > 0:
		return v.showLessonGames(page)
	case page.Over(page.Turn):
		return v.showLessonEnd(page)
	default:
		return v.showScene(page, nil)
	}
}

func (v *visit) showScene(page lessonPage, refusal error) error {
	s, err := v.site.service.PlayLesson(v.ctx, page.Lesson, page.Turn)
	if err != nil {
		return err
	}
	page.Scene, page.Answer = drawScene(s), answerForm(v.r.PostForm)
	page.Editor = editor{Rules: s.Rules, Label: "Your guess", Entry: v.r.PostForm.Get("code"), Refusal: refusal}
	page.StepsDone = page.Turn.Next(s.Verdict).Exercise - 1
	return v.showRefused("lesson", page, refusal)
}

// moveInLesson takes an answer, or starts a game for a lesson that takes games.
func (v *visit) moveInLesson(page lessonPage) error {
	if page.Games > 0 {
		return v.startLessonGame(page.Lesson)
	}
	if page.Turn.Exercise == 0 { // the address has lost its exercise
		return v.goTo(page.Path())
	}
	form := v.r.PostForm
	turn := page.Turn.Answer(strings.Join(slices.Concat(form["code"], form["choice"], form["exact"], form["near"]), ","))
	s, err := v.site.service.PlayLesson(v.ctx, page.Lesson, turn)
	if refused(err) {
		return v.showScene(page, err)
	}
	if err != nil {
		return err
	}
	if next := turn.Next(s.Verdict); page.Over(next) {
		if err := v.enroll(); err != nil {
			return err
		}
		if err := v.player.FinishLesson(v.ctx, page.Lesson); err != nil {
			return err
		}
	} else {
		request.SetCookie(v.w, v.r, lessonCookie, page.ID+"?"+turnQuery(next).Encode(), lessonCookieLife)
	}
	return v.goTo(page.address(turn))
}

func (v *visit) startLessonGame(lesson course.Lesson) error {
	if err := v.enroll(); err != nil {
		return err
	}
	if err := v.player.BeginLesson(v.ctx, lesson); err != nil {
		return err
	}
	if v.field("check") == "off" {
		if err := v.player.SetCheck(v.ctx, false); err != nil {
			return err
		}
	}
	request.SetCookie(v.w, v.r, lessonCookie, lesson.ID, lessonCookieLife)
	return v.start(lesson.Setup())
}

func (v *visit) showLessonGames(page lessonPage) (err error) {
	if v.player != nil {
		if page.Tries, err = v.player.LessonGames(v.ctx, page.Lesson); err != nil {
			return err
		}
	}
	return v.showLessonEnd(page)
}

// showLessonEnd shows that a lesson is done, or else what it still takes.
func (v *visit) showLessonEnd(page lessonPage) error {
	done, err := v.lessonsDone()
	if err == nil && v.player != nil {
		page.Check, err = v.player.Check(v.ctx)
	}
	if err != nil {
		return err
	}
	page.Done = slices.Contains(done, page.ID)
	switch {
	case page.Done:
		page.Next, page.StepsDone = course.Next(page.Number(), done), page.Steps()
	case page.Games > 0:
		page.StepsDone = page.Tries.Counted()
	default:
		return v.goTo(page.Path())
	}
	return v.show("lesson", page)
}

func turnQuery(t course.Turn) url.Values {
	return url.Values{"exercise": {strconv.Itoa(t.Exercise)}, "seed": {strconv.FormatUint(t.Seed, 10)}, "answer": t.Answers}
}

func (p lessonPage) address(t course.Turn) string { return p.Path() + "?" + turnQuery(t).Encode() }

// Steps counts the lesson's exercises or games.
func (p lessonPage) Steps() int { return len(p.Exercises) + p.Games }

// Address is that of the page as it stands.
func (p lessonPage) Address() string { return p.address(p.Turn) }

// Onward are the fields that lead on from a scene that takes no answer.
func (p lessonPage) Onward() url.Values { return turnQuery(p.Turn.Next(p.Scene.Verdict)) }
