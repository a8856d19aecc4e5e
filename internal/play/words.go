package play

import (
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
)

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
