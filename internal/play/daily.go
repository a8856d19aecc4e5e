package play

import (
	"context"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/store"
)

// A Date is a day of the calendar, in no time zone: "2027-01-31". Dates sort as their text does.
type Date string

const (
	firstDaily Date = "2026-12-01"

	// The clocks of the Earth run from 12 hours behind UTC to 14 ahead.
	westmost = -12 * time.Hour
	eastmost = 14 * time.Hour
)

// Today is the date on the clock of a time's own zone.
func Today(now time.Time) Date { return Date(now.Format(time.DateOnly)) }

// UntilTomorrow is the time left until the date changes in a time's own zone.
func UntilTomorrow(now time.Time) time.Duration {
	year, month, day := now.Date()
	tomorrow := time.Date(year, month, day+1, 0, 0, 0, 0, now.Location())
	if Today(tomorrow) == Today(now) { // the clocks skip this midnight
		_, tomorrow = tomorrow.ZoneBounds()
	}
	return tomorrow.Sub(now)
}

// Number is the daily's number. It counts days in UTC, where none is short or long.
func (d Date) Number() int {
	return 1 + int(d.midnight().Sub(firstDaily.midnight())/(24*time.Hour))
}

// midnight is the zero time if d is no date.
func (d Date) midnight() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d))
	return t
}

// openDates are the first and the last date that is today somewhere on Earth.
func openDates(now time.Time) (first, last Date) {
	return Today(now.UTC().Add(westmost)), Today(now.UTC().Add(eastmost))
}

func (a *Account) startDaily(ctx context.Context, date Date) (Game, bool, error) {
	if date.midnight().IsZero() {
		return Game{}, false, InvalidRequest.Because("A daily's date is a year, a month and a day, such as %s.", Today(a.service.Now()))
	}
	proposedKey, err := a.service.token(keyBits)
	if err != nil {
		return Game{}, false, err
	}
	return a.startPuzzle(ctx, store.DailyPuzzle(string(date)), func(tx store.Tx, now time.Time) (store.Game, store.Attempt, error) {
		if first, last := openDates(now); date < first || date > last {
			return store.Game{}, store.Attempt{}, InvalidRequest.Because(
				"It is not %s anywhere on Earth: the dailies open now are those from %s to %s.", date, first, last)
		}
		key, err := tx.DailyKey(proposedKey)
		rules := game.Classic()
		secret := rules.SeededCode(key + ":" + string(date))
		return store.Game{Game: game.New(rules, secret)}, store.Attempt{Counted: true}, err
	})
}

// dailyStreak counts the dailies won on dates in a row, up to the latest finished.
// It lasts as long as the next date's daily can still be begun.
func dailyStreak(latestFirst []store.Attempt, now time.Time) int {
	first, _ := openDates(now)
	streak, next := 0, first.Number()
	for _, attempt := range latestFirst {
		date := Date(attempt.Puzzle.Daily())
		if date == "" || attempt.Status == game.InProgress {
			continue
		}
		if attempt.Status == game.Lost || date.Number() < next-1 {
			break
		}
		streak, next = streak+1, date.Number()
	}
	return streak
}
