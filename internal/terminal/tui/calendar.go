// This file is the screen that chooses a daily from a calendar.

package tui

import (
	"context"
	"fmt"
	"image"
	"slices"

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
	s.fetch()
	m.open(s)
}

func (s *calendarScreen) fetch() {
	player, date, now := s.m.Player, s.chosen, s.m.Now()
	s.calendar.start(s.m, func(ctx context.Context) (play.Calendar, error) { return play.NewCalendar(ctx, player, date, now) }, nil)
}

func (s *calendarScreen) close() { s.calendar.cancel() }

// day is the chosen day, once its month has come.
func (s *calendarScreen) day() (day play.CalendarDay, found bool) {
	days := s.calendar.value.Days
	i := slices.IndexFunc(days, func(day play.CalendarDay) bool { return day.Date == s.chosen })
	if i < 0 {
		return day, false
	}
	return days[i], true
}

// move goes so many days on, as far as there are dailies.
func (s *calendarScreen) move(days int) {
	s.chosen = min(max(s.chosen.AddDays(days), play.FirstDaily), play.Today(s.m.Now()))
	if _, found := s.day(); !found {
		s.fetch()
	}
}

func (s *calendarScreen) keys() []key {
	const week = 7
	step := func(days int) func() { return func() { s.move(days) } }
	keys := append(s.calendar.retryKey(s.fetch),
		key{names: "left", label: s.m.Either("←↑↓→", "Arrows"), does: "choose a day", do: step(-1)}, key{names: "right", do: step(1)},
		key{names: "up wheelup", do: step(-week)}, key{names: "down wheeldown", do: step(week)},
		key{names: "pgup", label: "PgUp", does: "earlier", do: step(-4 * week)}, key{names: "pgdown", do: step(4 * week)},
	)
	if day, found := s.day(); found && day.Exists {
		keys = append(keys, key{names: "enter", label: "Enter", does: "play", do: func() { s.play(day) }})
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
		day, found := s.day()
		if !found {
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
