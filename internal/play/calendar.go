package play

import (
	"context"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
)

// DailyRules is the board of every daily.
func DailyRules() game.Rules { return game.Classic() }

// A DailyResult is how a player's try at one daily stands. It outlasts its game.
type DailyResult struct {
	Date     Date        `json:"date" example:"2027-01-31"`
	Status   game.Status `json:"status" enum:"in_progress,won,lost"`
	Guesses  int         `json:"guesses" example:"5" doc:"Once it is over"`
	Practice bool        `json:"practice" doc:"It was played only after its day"`
	GameID   string      `json:"game" example:"42" doc:"The game's id. The game may have expired since"`
}

// A Calendar is one month of dailies.
type Calendar struct {
	Month          time.Time // its first midnight, in UTC
	Days           []CalendarDay
	Previous, Next Date // the first days of the months on each side; empty where that month has no dailies
}

// A CalendarDay is a date, with the player's result at its daily.
type CalendarDay struct {
	DailyResult // its Status is empty if it has not been played
	Today       bool
	Exists      bool // it has a daily, and has begun where the player is
	Past        bool // it is over everywhere on Earth, so its daily is open only as practice
}

// A DailyLister is [Player.Dailies], or the same for daily puzzles.
type DailyLister func(ctx context.Context, from, to Date) ([]DailyResult, error)

// NewCalendar lays out the month of a date, as it stands on the clock of now's zone. With a nil list, nothing has been played.
// A date outside the months that have dailies gives the nearest of them.
func NewCalendar(ctx context.Context, list DailyLister, date Date, now time.Time) (Calendar, error) {
	if err := date.Check(); err != nil {
		return Calendar{}, err
	}
	today := Today(now)
	firstOpen, _ := OpenDates(now)
	start := min(max(date, FirstDaily), today).midnight()
	start = start.AddDate(0, 0, 1-start.Day())
	first, last := Today(start), Today(start.AddDate(0, 1, -1))

	c := Calendar{Month: start}
	if first > FirstDaily {
		c.Previous = Today(start.AddDate(0, -1, 0))
	}
	if last < today {
		c.Next = last.AddDays(1)
	}
	played := map[Date]DailyResult{}
	if list != nil {
		results, err := list(ctx, first, last)
		if err != nil {
			return Calendar{}, err
		}
		for _, result := range results {
			played[result.Date] = result
		}
	}
	for day := first; day <= last; day = day.AddDays(1) {
		result := played[day]
		result.Date = day
		c.Days = append(c.Days, CalendarDay{result, day == today, day >= FirstDaily && day <= today, day < firstOpen})
	}
	return c, nil
}

// Day finds a date. One that is not in the month is a day that has not been played.
func (c Calendar) Day(date Date) CalendarDay {
	for _, day := range c.Days {
		if day.Date == date {
			return day
		}
	}
	return CalendarDay{DailyResult: DailyResult{Date: date}, Past: date < FirstDaily}
}

// Offset is the number of empty cells before the first day, in weeks that start on Monday.
func (c Calendar) Offset() int { return (int(c.Month.Weekday()) + 6) % 7 }

// StillCounts reports whether the day is over where the player is, but its daily is still theirs to win or lose.
func (d CalendarDay) StillCounts() bool {
	return d.Exists && !d.Today && !d.Setup().Practice && (d.Status == "" || d.Status == game.InProgress)
}

// Setup describes the game that choosing the day starts: its daily while that is open or in progress, and practice after.
func (d CalendarDay) Setup() Setup {
	return Setup{Daily: d.Date, Practice: d.Practice || d.Past && d.Status != game.InProgress}
}
