package words

import (
	"fmt"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
)

// NextDaily says when there is a daily to play, by the clock of now's zone.
func NextDaily(s play.Streak, now time.Time) string {
	if !s.PlayedToday {
		return "Today's daily is open."
	}
	return "The next daily is in " + wait(play.UntilTomorrow(now)) + "."
}

// Streak says how long a streak is, and what will become of it. It is empty for none.
func Streak(s play.Streak, now time.Time) string {
	days := Count(s.Days, "day", "days")
	switch {
	case s.Days == 0:
		return ""
	case s.Rejoined > 0:
		return fmt.Sprintf("You missed %s, but its code still counts for %s. Win it to make your streak %d days.",
			s.Missed.Format("Monday"), wait(s.Missed.ClosesAt().Sub(now)), s.Rejoined)
	case s.Missed != "":
		return fmt.Sprintf("You missed %s, but its code still counts for %s. Win it to keep your streak of %s. Without it, today starts a new one.",
			s.Missed.Format("Monday"), wait(s.Missed.ClosesAt().Sub(now)), days)
	case s.PlayedToday:
		return fmt.Sprintf("Your streak is %s.", days)
	default:
		return fmt.Sprintf("Your streak is %s. Win today to make it %d.", days, s.Days+1)
	}
}

// StillCounts says that a daily of an earlier date is no practice.
func StillCounts(date play.Date) string {
	return date.Format("Monday") + "'s code still counts: you have one try, as on the day."
}

func wait(span time.Duration) string { return Duration(max(time.Minute, span.Round(time.Minute))) }
