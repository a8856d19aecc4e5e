package words

import (
	"strings"
	"time"
)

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
