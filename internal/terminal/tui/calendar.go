// This file is the screen that chooses a daily from a calendar.

package tui

import (
	"context"
	"fmt"
	"image"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A calendarScreen chooses a daily by its date.
type calendarScreen struct {
	m        *model
	chosen   play.Date
	calendar lookup[play.Calendar] // of the chosen date's month
}

func (m *model) openCalendar() {
	s := &calendarScreen{m: m, chosen: play.Today(m.Now())}
	m.open(s)
	s.fetch()
}

func (s *calendarScreen) fetch() {
	date, now := s.chosen, s.m.Now()
	s.calendar.start(s.m, func(ctx context.Context) (play.Calendar, error) {
		return play.NewCalendar(ctx, s.m.Player.Dailies, date, now)
	}, nil)
}

// day is the chosen day, which exists once its month has come.
func (s *calendarScreen) day() play.CalendarDay { return s.calendar.value.Day(s.chosen) }

// move goes so many days on, as far as there are dailies.
func (s *calendarScreen) move(days int) {
	s.chosen = min(max(s.chosen.AddDays(days), play.FirstDaily), play.Today(s.m.Now()))
	if !s.day().Exists {
		s.fetch()
	}
}

func (s *calendarScreen) keys() []key {
	const week = 7
	step := func(days int) func() { return func() { s.move(days) } }
	keys := append(s.calendar.retryKey(),
		key{names: "left", label: s.m.Either("←↑↓→", "Arrows"), does: "choose a day", do: step(-1)}, key{names: "right", do: step(1)},
		key{names: "up wheelup", do: step(-week)}, key{names: "down wheeldown", do: step(week)},
		key{names: "pgup", label: "PgUp", does: "earlier", do: step(-4 * week)}, key{names: "pgdown", do: step(4 * week)},
	)
	if day := s.day(); day.Exists {
		keys = append(keys, key{names: "enter", does: "play", do: func() { s.play(day) }})
	}
	return keys
}

func (s *calendarScreen) play(day play.CalendarDay) {
	setup := day.Setup()
	s.chosen, setup.Reuse = day.Date, true
	s.m.startGame(setup)
}

func (s *calendarScreen) draw(width, height int) block {
	m, calendar := s.m, s.calendar.value
	return m.frame("dailies", width, height, func(height int) block {
		day := s.day()
		if !s.calendar.ready {
			return s.calendar.placeholder(m.theme, "Fetching your dailies...", width)
		}
		month := text(report.Calendar(m.theme.Painter, calendar, s.chosen))
		for i, day := range calendar.Days {
			cell := calendar.Offset() + i
			x, y := cell%7*report.CalendarCell, report.CalendarHeader+cell/7
			if day.Exists {
				month.clickAreas = append(month.clickAreas, clickArea{area: image.Rect(x, y, x+report.CalendarCell, y+1), click: func() { s.play(day) }})
			}
		}
		about := wrap(fmt.Sprintf("Daily #%d, %s: %s.", day.Date.Number(), day.Date, words.DayResult(day)), width, m.Bold)
		if day.Setup().Practice {
			about = stack(about, wrap(words.Task(play.Game{Kind: game.PastDaily}), width, plain))
		}
		if day.StillCounts() {
			about = stack(about, wrap(words.StillCounts(day.Date), width, plain))
		}
		return arrange(height, section{month, vital}, section{text(report.CalendarLegend(m.theme.Painter)), nice}, section{about, vital})
	})
}
