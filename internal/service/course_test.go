package service_test

import (
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/course"
	"codebreaker.example/codebreaker.git/internal/play"
)

func (p player) lessons() []string {
	p.Helper()
	done, err := p.account().Lessons(p.Context())
	p.ok(err)
	return done
}

func TestLessonsGoThroughExportAndMerge(t *testing.T) {
	eachStore(t, func(w *world) {
		phone, laptop, elsewhere := w.register(), w.register(), w.register()
		last, _ := course.Find("games")
		w.ok(phone.account().FinishLessons(w.Context(), "build", "answers", "no-such-lesson", last.ID))
		w.ok(laptop.account().FinishLessons(w.Context(), "answers", "fit"))
		w.ok(laptop.account().BeginLesson(w.Context(), last))

		elsewhere.importFile(laptop.export())
		w.equal("imported", elsewhere.lessons(), []string{"answers", "fit"})
		laptop.merge(phone)
		w.equal("merged", laptop.lessons(), []string{"answers", "fit", "build", "games"})
		w.equal("records", w.rows("lessons"), 7)
	})
}

func TestALessonTurnsTheCheckOnOnlyOnce(t *testing.T) {
	eachStore(t, func(w *world) {
		a := w.register().account()
		lesson, _ := course.Find("build")
		for _, want := range []bool{true, false} {
			w.ok(a.FinishLesson(w.Context(), lesson))
			on, err := a.Check(w.Context())
			w.ok(err)
			w.equal("the check is on", on, want)
			w.ok(a.SetCheck(w.Context(), false))
		}
	})
}

func TestAGameIsPlayedForALessonFromItsBeginningToItsEnd(t *testing.T) {
	eachStore(t, func(w *world) {
		p := w.register()
		lesson, _ := course.Find("games")
		belongs := func(g play.Game) bool {
			_, found, err := p.account().LessonOf(w.Context(), g)
			w.ok(err)
			return found
		}
		before := p.win(p.classic(), 3)
		w.wait(time.Minute)
		w.ok(p.account().BeginLesson(w.Context(), lesson))
		during := p.win(p.classic(), 3)
		chosen := p.start(play.Setup{Rules: during.Rules, Secret: new("CAFE")})
		w.equal("before, during, and with a chosen secret", []bool{belongs(before), belongs(during), belongs(chosen)}, []bool{false, true, false})
		w.ok(p.account().FinishLesson(w.Context(), lesson))
		w.equal("once it is done", belongs(during), false)
	})
}
