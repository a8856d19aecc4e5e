package play

import (
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
)

// DailyWait words the time until the daily after one, by the clock of the time's own zone. It is empty once that is open.
func DailyWait(played Date, now time.Time) string {
	if played < Today(now) {
		return ""
	}
	return Spell(max(time.Minute, UntilTomorrow(now).Round(time.Minute)))
}

// Spell words a span of time by its two largest units: "30 days", "5 hours 12 minutes".
func Spell(span time.Duration) string {
	var words []string
	for _, unit := range []struct {
		name string
		size time.Duration
	}{{"day", 24 * time.Hour}, {"hour", time.Hour}, {"minute", time.Minute}, {"second", time.Second}} {
		n, last := int(span/unit.size), len(words) == 1
		if span %= unit.size; n > 0 {
			words = append(words, game.Count(n, unit.name, unit.name+"s"))
		}
		if last {
			break
		}
	}
	if len(words) == 0 {
		return "less than a second"
	}
	return strings.Join(words, " ")
}
