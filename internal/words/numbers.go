package words

import (
	"fmt"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

// Number writes a count for a sentence: "1,296".
func Number(n int) string { return humanize.Comma(int64(n)) }

// Count puts a number before its noun: "1 guess", "8 guesses".
func Count(n int, one, many string) string { return english.Plural(n, one, many) }

// Percent writes a share from 0 to 1. It never rounds to 0% or 100%, which would promise too much.
func Percent(share float64) string {
	switch {
	case share > 0 && share < 0.01:
		return "under 1%"
	case share > 0.99 && share < 1:
		return "over 99%"
	default:
		return fmt.Sprintf("%.0f%%", 100*share)
	}
}

// Decimal writes a mean number of guesses: "4.34".
func Decimal(guesses float64) string { return fmt.Sprintf("%.2f", guesses) }
