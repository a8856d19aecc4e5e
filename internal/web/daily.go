package web

import (
	"cmp"
	"errors"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

type dailyPage struct {
	daily
	Now      time.Time
	Today    play.CalendarDay
	Game     *play.Game // today's, unless it has not been begun or has expired
	Rules    game.Rules
	Streak   play.Streak
	Calendar play.Calendar
}

// A daily is the daily code or the daily puzzle.
type daily struct {
	Path   string
	Puzzle bool
}

var (
	dailyCode   = daily{Path: play.DailyPath}
	dailyPuzzle = daily{Path: play.DailyPuzzlePath, Puzzle: true}
)

// show shows today as it stands for the player, and a month of earlier days.
func (d daily) show(v *visit) (err error) {
	page := dailyPage{daily: d, Now: v.now(), Rules: play.DailyRules()}
	page.Today, page.Game, err = d.findDay(v, play.Today(page.Now))
	if err == nil {
		page.Calendar, err = d.calendar(v, v.dateField("month"))
	}
	if err == nil && v.player != nil {
		page.Streak, err = play.NewStreak(v.ctx, v.player, page.Now)
	}
	if err != nil {
		return err
	}
	return v.show("daily", page)
}

func (d daily) calendar(v *visit, date play.Date) (play.Calendar, error) {
	var list play.DailyLister
	if v.player != nil {
		list = v.player.Dailies
		if d.Puzzle {
			list = v.player.DailyPuzzles
		}
	}
	return play.NewCalendar(v.ctx, list, date, v.now())
}

// findDay gives a day of the calendar, with the player's game at it if that is still kept.
func (d daily) findDay(v *visit, date play.Date) (play.CalendarDay, *play.Game, error) {
	calendar, err := d.calendar(v, date)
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

// open leads to the player's game at the form's date, and starts one if there is none.
func (d daily) open(v *visit) error {
	day, g, err := d.findDay(v, v.dateField("date"))
	switch {
	case err != nil:
		return err
	case g != nil:
		return v.goTo(g.Path())
	case d.Puzzle:
		return v.start(play.Setup{Puzzle: &play.Puzzle{Date: day.Date}})
	default:
		return v.start(day.Setup())
	}
}

// startDaily never starts practice. Without the script there is no zone to go by, so the form has a date.
func (v *visit) startDaily() error { return v.start(play.Setup{Daily: v.dateField("date")}) }

// dateField is today on the player's own clock, unless the form gives a date.
func (v *visit) dateField(name string) play.Date {
	return cmp.Or(play.Date(v.field(name)), play.Today(v.now()))
}
