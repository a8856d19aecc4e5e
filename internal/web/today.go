package web

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A todayPage is the home page of someone who has played.
type todayPage struct {
	Now   time.Time
	Tasks []task
}

// A task is one thing to do today, which starts in one tap.
type task struct {
	ID, Title, Detail string
	Path              string
	Post              bool // Path starts a game
	Done              bool
}

// AllDone reports whether nothing is left for today.
func (p todayPage) AllDone() bool {
	return !slices.ContainsFunc(p.Tasks, func(t task) bool { return !t.Done })
}

// home is the welcome page until a visitor has played a game or done a lesson.
func (v *visit) home() error {
	if v.player == nil {
		return v.welcome()
	}
	has, err := v.player.Holdings(v.ctx)
	if err != nil {
		return err
	}
	if has.Challenges = 0; has == (play.Holdings{}) {
		return v.welcome()
	}
	page := todayPage{Now: v.now()}
	today := play.Today(page.Now)
	code, codeErr := v.dailyCodeTask(today)
	puzzle, puzzleErr := v.dailyPuzzleTask(today)
	next, nextErr := v.nextTask(today)
	unfinished, err := v.player.Games(v.ctx, play.Query{Status: game.InProgress, LastPlayed: true, NoDrills: true})
	if err := errors.Join(codeErr, puzzleErr, nextErr, err); err != nil {
		return err
	}
	page.Tasks = []task{code, puzzle, next}
	for _, g := range unfinished.Games {
		if g.Date != today && (g.Kind != game.Ladder || rungPath(g.Rung()) != next.Path) { // or it has a task already
			resume := task{ID: "resume", Title: "Resume your game", Detail: words.Capital(g.Title()), Path: g.Path()}
			page.Tasks = slices.Insert(page.Tasks, 0, resume)
			break
		}
	}
	return v.show("today", page)
}

func (v *visit) dailyCodeTask(today play.Date) (task, error) {
	day, _, dayErr := dailyCode.findDay(v, today)
	streak, err := play.NewStreak(v.ctx, v.player, v.now())
	t := task{ID: "daily", Title: "Daily code", Path: play.DailyPath, Done: streak.PlayedToday}
	t.Detail = cmp.Or(words.Streak(streak, v.now()), "One code for everyone, played once.")
	t.Post = !t.Done && streak.Missed == "" // the daily's page offers the missed one
	if t.Done {
		t.Detail = fmt.Sprintf("You %s. %s", words.DayResult(day), words.Streak(streak, v.now()))
	}
	return t, errors.Join(dayErr, err)
}

func (v *visit) dailyPuzzleTask(today play.Date) (task, error) {
	try, _, err := dailyPuzzle.findDay(v, today)
	done := try.Status == game.Won || try.Status == game.Lost
	detail := fmt.Sprintf("%s: %s.", words.LevelName(play.DailyPuzzleLevel(today)), words.PuzzleDayResult(try))
	return task{ID: "daily-puzzle", Title: "Daily puzzle", Detail: detail, Path: play.DailyPuzzlePath, Post: !done, Done: done}, err
}

// nextTask is the lesson under way, or a drill, or else the next rung.
func (v *visit) nextTask(today play.Date) (task, error) {
	done, doneErr := v.lessonsDone()
	if lesson, resume := v.nextLesson(done); lesson != nil && request.CookieValue(v.r, lessonCookie) != "" {
		return task{ID: "next", Title: fmt.Sprint("Lesson ", lesson.Number()), Detail: lesson.Title, Path: cmp.Or(resume, lesson.Path())}, doneErr
	}
	progress, progressErr := v.progressSection("", quickGrading)
	totals, totalsErr := v.totals()
	err := errors.Join(doneErr, progressErr, totalsErr)
	wasToday := func(then time.Time) bool { return play.Today(then.In(v.now().Location())) == today }
	switch rung := play.NextRung(totals.Ladder()); {
	case progress.Mistakes > 0:
		detail := words.MistakesWaiting(progress.Mistakes)
		return task{ID: "next", Title: "A drill", Detail: detail, Path: "/drills", Post: true, Done: wasToday(totals.LastDrill)}, err
	case rung.Won || wasToday(totals.LastRungWon):
		detail := fmt.Sprintf("You have won %s.", words.Count(len(totals.RungsWon), "rung", "rungs"))
		return task{ID: "next", Title: "The ladder", Detail: detail, Path: play.LadderPath, Done: true}, err
	default:
		detail := fmt.Sprintf("%s, in %s.", words.BoardName(rung.Rules), words.Guesses(rung.Rules.MaxGuesses))
		return task{ID: "next", Title: fmt.Sprint("The ladder, rung ", rung.Number), Detail: detail, Path: rungPath(rung.Rung), Post: true}, err
	}
}

func rungPath(rung game.Rung) string { return play.LadderPath + "?rung=" + strconv.Itoa(rung.Number) }
