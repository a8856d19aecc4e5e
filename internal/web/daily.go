package web

import (
	"cmp"
	"errors"
	"html/template"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

var dailyFuncs = template.FuncMap{
	"levelName":       words.LevelName,
	"puzzleLevel":     play.DailyPuzzleLevel,
	"puzzleDayResult": words.PuzzleDayResult,
	"dayResult":       words.DayResult,
	"nextDaily":       words.NextDaily,
	"streak":          words.Streak,
	"stillCounts":     words.StillCounts,
}

type dailyPage struct {
	Path     string
	Now      time.Time
	Today    play.CalendarDay
	Game     *play.Game // today's, unless it has not been begun or has expired
	Pegboard pegboard
	Streak   play.Streak
	Calendar play.Calendar
}

// showDaily shows today's daily as it stands for the player, and a month of earlier ones.
func (v *visit) showDaily() (err error) {
	page := dailyPage{Path: play.DailyPath, Now: v.now(), Pegboard: drawPegboard(game.State{Rules: play.DailyRules()}, "")}
	today := play.Today(page.Now)
	page.Today, page.Game, err = v.findDay(today)
	if err != nil {
		return err
	}
	page.Calendar, err = v.calendar(cmp.Or(play.Date(v.field("month")), today))
	if err != nil {
		return err
	}
	if v.player != nil {
		page.Streak, err = play.NewStreak(v.ctx, v.player, page.Now)
	}
	if err != nil {
		return err
	}
	return v.show("daily", page)
}

func (v *visit) showDailyPuzzle() (err error) {
	page := dailyPage{Path: play.DailyPuzzlePath, Now: v.now(), Pegboard: drawPegboard(game.State{Rules: play.DailyRules()}, "")}
	var list play.DailyLister
	if v.player != nil {
		list = v.player.DailyPuzzles
	}
	today := play.Today(page.Now)
	thisMonth, err := play.NewCalendar(v.ctx, list, today, page.Now)
	if err != nil {
		return err
	}
	page.Today = thisMonth.Day(today)
	page.Calendar, err = play.NewCalendar(v.ctx, list, cmp.Or(play.Date(v.field("month")), today), page.Now)
	if err != nil {
		return err
	}
	return v.show("daily-puzzle", page)
}

// startDailyPuzzle leads to the player's game at the puzzle of the form's date, or of today.
func (v *visit) startDailyPuzzle() error {
	return v.start(play.Setup{Puzzle: &play.Puzzle{Date: cmp.Or(play.Date(v.field("date")), play.Today(v.now()))}})
}

func (v *visit) calendar(date play.Date) (play.Calendar, error) {
	if v.player == nil {
		return play.NewCalendar(v.ctx, nil, date, v.now())
	}
	return play.NewCalendar(v.ctx, v.player.Dailies, date, v.now())
}

// findDay gives a day of the calendar, with the player's game at it if that is still kept.
func (v *visit) findDay(date play.Date) (play.CalendarDay, *play.Game, error) {
	calendar, err := v.calendar(date)
	day := calendar.Day(date)
	if err != nil || day.GameID == "" {
		return day, nil, err
	}
	g, err := v.player.Game(v.ctx, day.GameID)
	if errors.Is(err, play.NotFound) {
		return day, nil, nil
	}
	return day, &g, err
}

// startDaily goes by the player's own clock. Without the script there is no zone to go by, so the form has a date.
func (v *visit) startDaily() error {
	return v.start(play.Setup{Daily: cmp.Or(play.Date(v.field("date")), play.Today(v.now()))})
}

// openDay leads to the player's game at a day of the calendar, and starts one if there is none.
func (v *visit) openDay() error {
	day, g, err := v.findDay(play.Date(v.field("date")))
	switch {
	case err != nil:
		return err
	case g != nil:
		return v.goTo(gamePath(g.ID))
	default:
		return v.start(day.Setup())
	}
}
