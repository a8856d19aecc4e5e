package web_test

import (
	"net/http"
	"testing"
	"time"
)

// winDailies wins the dailies of so many days in a row, up to the clock's.
func (v *visitor) winDailies(days int) {
	v.advanceClock(time.Duration(-days) * 24 * time.Hour)
	for range days {
		v.advanceClock(24 * time.Hour)
		v.finish(v.key(), v.post("/daily", "").address, 2)
	}
}

func TestTheDailySaysWhatWillBecomeOfAStreak(t *testing.T) {
	v := newSite(t).player()
	v.setCookie(zoneCookie, "Europe/Rome")
	v.setClock("2027-01-30T18:00:00Z")
	v.winDailies(5)
	for _, moment := range []struct {
		clock      string
		want, lack []string
	}{
		{"2027-01-30T23:59:00+01:00", []string{"Your streak is 5 days.", "next daily is in 1 minute"}, []string{"Win today"}},
		{"2027-01-31T00:00:00+01:00", []string{"Win today to make it 6"}, []string{"missed", "still counts"}},
		{"2027-02-01T00:00:00+01:00", []string{"You missed Sunday", "for 13 hours", "February 2027", `id="missed"`}, []string{"Win today"}},
		{"2027-02-01T11:59:00Z", []string{"You missed Sunday", "for 1 minute"}, nil},
		{"2027-02-01T12:00:00Z", nil, []string{"streak of", "Your streak", "still counts"}},
	} {
		v.setClock(moment.clock)
		v.get("/daily").want(http.StatusOK, moment.want...).lacks(moment.lack...)
	}
}

func TestYesterdayCountsUntilNoonUTCAndIsThenPractice(t *testing.T) {
	v := newSite(t).player()
	v.setClock("2027-01-30T18:00:00Z")
	v.winDailies(2)
	v.setClock("2027-02-01T09:00:00Z")
	v.get("/daily?month=2027-01-31").want(http.StatusOK, "31 January: not played, and it still counts")
	yesterday := v.post("/daily/calendar", "date=2027-01-31").want(http.StatusOK, "Sunday's code still counts", "ends any daily streak").address
	v.get(v.finish(v.key(), yesterday, 3)).want(http.StatusOK, "Daily streak: 3 days", "Today's daily is open")
	v.winDailies(1)
	v.get(yesterday).want(http.StatusOK, "Daily streak: 4 days", "The next daily is in 15 hours").lacks("is open")

	v.setClock("2027-02-03T12:00:00Z")
	practice := v.post("/daily/calendar", "date=2027-02-02").want(http.StatusOK, "This is practice").address
	v.get(v.finish(v.key(), practice, 3)).want(http.StatusOK, `id="suggested" href="/daily?month=2027-02-02#calendar"`)
}

func TestAfterTodaysWinYesterdayStillSavesTheStreak(t *testing.T) {
	v := newSite(t).player()
	v.setClock("2027-01-30T18:00:00Z")
	v.winDailies(5)
	v.setClock("2027-02-01T09:00:00Z")
	v.winDailies(1)
	v.get("/daily").want(http.StatusOK, "You missed Sunday", "Win it to make your streak 7 days.", `id="missed"`)
	v.finish(v.key(), v.post("/daily/calendar", "date=2027-01-31").address, 3)
	v.get("/daily").want(http.StatusOK, "Your streak is 7 days.").lacks("missed")
}

func TestNobodyIsWarnedOfLosingAStreakThatTheyLack(t *testing.T) {
	v := newSite(t).player()
	v.setClock("2027-02-02T09:00:00Z")
	v.get("/daily").want(http.StatusOK, "Monday's code still counts").lacks("ends a streak", "missed")
	v.winDailies(1)
	v.get("/daily").want(http.StatusOK, "Your streak is 1 day.").lacks("missed")
}
