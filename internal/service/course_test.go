package service_test

import (
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/course"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

func (p player) lessons() []string {
	p.Helper()
	done, err := p.account().Lessons(p.Context())
	p.ok(err)
	return done
}

func (p player) finishLessons(ids ...string) {
	p.Helper()
	for _, id := range ids {
		p.ok(p.account().FinishLesson(p.Context(), course.Lesson{ID: id}))
	}
}

func TestLessonsGoThroughExportAndMerge(t *testing.T) {
	eachStore(t, func(w *world) {
		phone, laptop, elsewhere := w.register(), w.register(), w.register()
		last, _ := course.Find("games")
		phone.finishLessons("build", "answers", "no-such-lesson", last.ID)
		laptop.finishLessons("answers", "fit")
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

// soundGame wins in guesses that all fit.
var soundGame = []game.Code{"AABB", "CCDB", "CFCB"}

func TestTheLastLessonFollowsFromResultsWhereverTheyWerePlayed(t *testing.T) {
	eachStore(t, func(w *world) {
		phone, laptop := w.register(), w.register()
		lesson, _ := course.Find("games")
		fault := func(p player, g play.Game) game.Text {
			try, err := p.account().LessonTry(w.Context(), g)
			w.ok(err)
			w.equal("it counts just where it has no fault", try.Counts, try.Fault == "")
			return try.Fault
		}
		w.ok(phone.account().BeginLesson(w.Context(), lesson))
		w.equal("a sound game's fault", fault(phone, phone.playOut(soundGame...)), game.Text(""))
		w.equal("lessons after one game", phone.lessons(), []string(nil))
		w.wait(service.DefaultKeep) // it expires
		w.ok(phone.account().SetCheck(w.Context(), true))
		checked := phone.classic()
		w.ok(errOf(w.db.Exec(`UPDATE games SET secret = 'CFCB' WHERE id = ` + checked.ID)))
		checked = phone.guess(checked, soundGame[0])
		w.refused(phone.account().CheckGuess(w.Context(), checked, "AAAA"), game.BreaksClue, "")
		checked = phone.guess(phone.guess(checked, soundGame[1]), soundGame[2])
		w.equal("a checked game's fault", fault(phone, checked), game.Text("The check stopped a guess."))
		phone.playOut(soundGame...)

		laptop.importFile(phone.export())
		laptop.importFile(manyGames(120))
		tries, err := laptop.account().LessonGames(w.Context(), lesson)
		w.ok(err)
		w.equal("games, and those that count", []int{len(tries), tries.Counted()}, []int{3, 2})
		w.wait(time.Minute)
		last := laptop.playOut(soundGame...)
		w.equal("lessons", laptop.lessons(), []string{lesson.ID})
		w.equal("the fault of the game that finished it", fault(laptop, last), game.Text(""))
	})
}

func TestNoLessonIsSuggestedOnceTheLastIsDone(t *testing.T) {
	p := newWorld(t, storetest.SQLite(t)).register()
	g := p.win(p.start(play.Setup{Rules: game.Super()}), 5)
	for _, want := range []bool{true, false} {
		suggestion, err := p.account().Suggest(p.Context(), g, play.Ending{Habit: coach.IgnoredClue}, "2027-01-31")
		p.ok(err)
		p.equal("a lesson is suggested", suggestion.Lesson != nil, want)
		p.finishLessons("games")
	}
}
