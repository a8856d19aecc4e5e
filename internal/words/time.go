package words

import (
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
)

// DailyWait words the time until the daily after one, by the clock of the time's own zone. It is empty once that is open.
func DailyWait(played play.Date, now time.Time) string {
	if played < play.Today(now) {
		return ""
	}
	return Duration(max(time.Minute, play.UntilTomorrow(now).Round(time.Minute)))
}

// NextDailyIn puts a [DailyWait] in a sentence.
func NextDailyIn(wait string) string { return "The next daily is in " + wait + "." }

// Duration words a span of time by its two largest units: "30 days", "5 hours 12 minutes".
func Duration(span time.Duration) string {
	var parts []string
	for _, unit := range []struct {
		name string
		size time.Duration
	}{{"day", 24 * time.Hour}, {"hour", time.Hour}, {"minute", time.Minute}, {"second", time.Second}} {
		n, last := int(span/unit.size), len(parts) == 1
		span %= unit.size
		if n > 0 {
			parts = append(parts, Count(n, unit.name, unit.name+"s"))
		}
		if last {
			break
		}
	}
	if len(parts) == 0 {
		return "less than a second"
	}
	return strings.Join(parts, " ")
}
