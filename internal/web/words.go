package web

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
)

// capital starts one of the game's own phrases with a capital letter.
func capital(phrase any) string {
	text := fmt.Sprint(phrase)
	first := min(1, len(text))
	return strings.ToUpper(text[:first]) + text[first:]
}

// grouped writes a count with commas: "1,296".
func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// signed writes a term of a sum: "+ 0.25", "− 1.10".
func signed(term float64) string {
	if term <= -0.005 {
		return fmt.Sprintf("− %.2f", -term)
	}
	return fmt.Sprintf("+ %.2f", math.Abs(term))
}

// span lists the numbers from first to last.
func span(first, last int) (numbers []int) {
	for n := first; n <= last; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

// when dates a moment by the player's own clock: "today", "yesterday", "3 Jan".
func when(then, now time.Time) string {
	switch then = then.In(now.Location()); play.Today(then) {
	case play.Today(now):
		return "today"
	case play.Today(now.AddDate(0, 0, -1)):
		return "yesterday"
	default:
		return then.Format("2 Jan")
	}
}
