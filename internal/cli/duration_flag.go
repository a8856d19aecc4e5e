package cli

import (
	"fmt"
	"strings"
	"time"
)

// A durationFlag is a flag for a duration, which may also be whole days: "30d".
type durationFlag struct{ time.Duration }

func (*durationFlag) Type() string { return "duration" }

func (f *durationFlag) Set(text string) (err error) {
	const maxDigits = 5 // more days would overflow
	if days, ok := strings.CutSuffix(text, "d"); ok && len(days) <= maxDigits && strings.Trim(days, "0123456789") == "" {
		f.Duration, err = time.ParseDuration(days + "h")
		f.Duration *= 24
	} else {
		f.Duration, err = time.ParseDuration(text)
	}
	if err != nil {
		return fmt.Errorf("%q is not a duration such as 30d, 12h or 1h30m", text)
	}
	return nil
}
