package play

import "time"

// A Date is a day of the calendar, in no time zone: "2027-01-31". Dates sort as their text does.
type Date string

// FirstDaily is the date of daily #1.
const FirstDaily Date = "2026-12-01"

// The clocks of the Earth run from 12 hours behind UTC to 14 ahead.
const (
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
	return 1 + int(d.midnight().Sub(FirstDaily.midnight())/(24*time.Hour))
}

// AddDays gives the date so many days later, or earlier where negative.
func (d Date) AddDays(days int) Date { return Today(d.midnight().AddDate(0, 0, days)) }

// Format writes the date as [time.Time.Format] does.
func (d Date) Format(layout string) string { return d.midnight().Format(layout) }

// midnight is the zero time if d is no date.
func (d Date) midnight() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d))
	return t
}

// OpenDates are the first and the last date that is today somewhere on Earth.
func OpenDates(now time.Time) (first, last Date) {
	return Today(now.UTC().Add(westmost)), Today(now.UTC().Add(eastmost))
}

// Valid reports whether d is a date.
func (d Date) Valid() bool { return !d.midnight().IsZero() }

// Check gives an [InvalidRequest] refusal unless d is a date.
func (d Date) Check() error {
	if !d.Valid() {
		return InvalidRequest.Because("A daily's date is a year, a month and a day, such as %s.", FirstDaily)
	}
	return nil
}

// CheckPast gives an [InvalidRequest] refusal unless d had a daily and is over everywhere on Earth.
func (d Date) CheckPast(now time.Time) error {
	switch firstOpen, _ := OpenDates(now); {
	case !d.Valid():
		return d.Check()
	case d < FirstDaily:
		return InvalidRequest.Because("There was no daily on %s: the first was on %s.", d, FirstDaily)
	case d >= firstOpen:
		return InvalidRequest.Because("A daily opens for practice once its date is over everywhere on Earth. The latest is %s.", firstOpen.AddDays(-1))
	}
	return nil
}
